//! The commands for hardware.

pub mod build;
mod check;
pub mod doctor;
mod film;
mod flags;
pub mod flash;
mod led_view;
pub mod list;
mod network_check;
mod self_test;
pub mod virtual_board;

pub use flags::{TopFlags, board_or_generic};
