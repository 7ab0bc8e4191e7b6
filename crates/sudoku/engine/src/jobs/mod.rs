//! The setters' jobs, each as questions to an engine.
//!
//! A job only chooses what to ask next, and tallies the answers. What it returns follows from the
//! puzzle alone, so every engine gives the same.

mod asker;
mod candidates;
mod executor;
mod minimize;
mod near;
mod solutions;
#[cfg(test)]
mod tests;

pub use asker::{Asker, unless_it_gave_up};
pub use candidates::census;
pub use executor::{Executor, MOST_TASKS};
pub use minimize::{drop_spare, minimize};
pub use near::near;
pub use solutions::{MOST_COUNTED, solutions};
