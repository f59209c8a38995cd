//! Talks to the operating system. The file for each system offers the same few items.

mod interrupt;

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod linux;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
use linux as system;

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
mod portable;
#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
use portable as system;

pub use interrupt::Hold;
pub use system::*;
