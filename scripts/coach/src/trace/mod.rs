//! The tracer.

pub mod diagnosis;
pub mod functions;
pub mod lexer;
pub mod log;
pub mod tree;
