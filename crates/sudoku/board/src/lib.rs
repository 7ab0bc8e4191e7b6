//! The Sudoku solver on a board.

mod application;
pub mod choice;
mod core;
mod decoder;
mod demo;
mod fit;
mod language;
mod lights;
mod loader;
#[cfg(test)]
mod packed_tests;
mod packer;
mod panel;
pub mod protocol;
mod reporter;
mod screen;
#[cfg(test)]
mod tests;
mod unpacker;

pub use application::sudoku_board;
pub use demo::Showing;
pub use panel::PanelWiring;
