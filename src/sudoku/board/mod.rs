//! The Sudoku solver on a board.

pub mod fit;
mod language;
mod lights;
mod loader;
mod panel;
pub mod protocol;
mod reporter;
#[cfg(test)]
mod tests;
mod top;

pub use panel::PanelWiring;
