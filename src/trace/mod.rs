//! Ways to see a run clock by clock.

mod layouts;
pub mod robot;
pub mod vcd;
pub mod search;
