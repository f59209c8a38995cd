//! Talks to the operating system. Both files offer the same few items.

#[cfg_attr(all(target_os = "linux", target_pointer_width = "64"), path = "linux.rs")]
#[cfg_attr(not(all(target_os = "linux", target_pointer_width = "64")), path = "portable.rs")]
mod system;

pub(crate) use system::{is_bad_access, set_stack, stack_ceiling, stack_link_flag, Process};
