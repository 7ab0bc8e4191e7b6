//! Boards through the command line: listing, building, flashing and the serial link.

mod bitstreams;
mod cells;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod ethernet;
mod faulty_links;
mod first_try;
mod lights;
mod netlists;
mod network;
mod own_boards;
mod own_designs;
mod rates;
mod virtual_boards;

use common::{INKALA, INKALA_SOLVED, assert_says, blinken, failure, json_lines, output, tool};
