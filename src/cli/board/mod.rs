//! The commands for hardware.

pub mod build;
mod check;
pub mod doctor;
#[cfg(unix)]
mod film;
mod flags;
pub mod flash;
#[cfg(unix)]
mod led_view;
pub mod list;
mod network_check;
mod self_test;
#[cfg(unix)]
pub mod virtual_board;

pub use flags::{TopFlags, board_or_generic};
