//! The synthesizable designs.

pub mod spring;
