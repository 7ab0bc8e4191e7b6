//! The board's end of the link.
//!
//! ```text
//! pins <-> transport <-> streams <-> shell <-> a design's application
//! ```
//!
//! [`board_top`] joins them. A design supplies only its [`Application`] and its [`shell::Language`].

mod application;
pub mod ethernet;
mod fifo;
mod network;
mod ports;
mod serial;
pub mod shell;
mod streams;
mod top;

pub use application::{Application, ApplicationPort};
pub use ports::{Arguments, PhraseStream, TokenStream};
pub use serial::{FEWEST_CLOCKS_A_BIT, fastest_baud};
pub use top::board_top;
