//! The serial port as a transport: in frames where the board has room for them, and else in bare lines.

mod frame;
mod framed;
mod greeting;
mod port;
mod rates;
mod unframed;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
pub use frame::on_the_wire;
use framed::Framed;
pub use greeting::{identify, network_status};
pub use port::open;
use unframed::Unframed;

use super::session;
use super::transport::{Connection, Port};

/// A serial port, or in a test a cable to a simulated board that keeps the board's time.
pub trait Wire {
    fn port(&self) -> &Port;

    fn baud(&self) -> u32;

    /// What has been written leaves at the old rate first, and what has not been read is dropped.
    fn set_baud(&mut self, baud: u32) -> Result<()>;

    fn write(&mut self, bytes: &[u8]) -> Result<()>;

    /// What has arrived; nothing, if `patience` has passed since the last byte written was due to leave.
    fn read(&mut self, patience: Duration) -> Result<Vec<u8>>;

    /// The time since it was opened.
    fn now(&self) -> Duration;

    /// From now on these bytes go out every few seconds between writes, whatever the caller is doing.
    fn keep_sending(&mut self, bytes: &'static [u8]);

    /// A byte has a start bit, eight data bits and a stop bit.
    fn time_of(&self, bytes: usize) -> Duration {
        Duration::from_secs(10 * bytes as u64) / self.baud()
    }
}

/// Cancels whatever the board was doing, and opens the best transport that both ends know.
pub fn connect(mut wire: Box<dyn Wire>) -> Result<Connection> {
    let (identity, path) = (identify(wire.as_mut())?, wire.port().path.clone());
    ensure!(
        identity.get("frames").is_some(),
        "the board on {path} was flashed by a blinken whose lines are unchecked, so one damaged byte \
         could give a wrong answer; flash it again"
    );
    if session::is_known_to(&identity) {
        return session::connect(Box::new(Framed::new(wire, &identity)), identity);
    }
    let buffer = identity.number("buffer");
    Ok(Connection {
        queue_bytes: buffer.with_context(|| {
            format!("the board on {path} names no possible buffer; flash it again")
        })?,
        transport: Box::new(Unframed::new(wire)),
        identity,
        path,
        is_checked: false,
        is_packed: false,
    })
}
