//! Ways to see a run clock by clock.

mod layouts;
pub mod robot;
pub mod search;
pub mod vcd;
