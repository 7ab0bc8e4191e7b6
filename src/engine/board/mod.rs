//! Boards as engines: the host's side of the serial protocol, and a simulated board to try it on.

mod harness;
mod link;
mod spring;
mod spring_search;
mod sudoku;
#[cfg(test)]
mod tests;
#[cfg(unix)]
mod virtual_board;

pub use harness::Picture;
pub use link::Port;
pub use spring::BoardRobot;
pub use spring_search::search_on_board;
pub use sudoku::{BoardSolver, cores_on, line_lengths};
#[cfg(unix)]
pub use virtual_board::{VirtualBoard, virtual_clock_hz};
