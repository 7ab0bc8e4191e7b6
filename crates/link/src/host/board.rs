//! Typed requests to a board, and typed replies back in their order.

use std::collections::VecDeque;

use anyhow::{Context, Result, anyhow};

use super::link::{Link, Unsound, unsound};

/// How one design's requests and replies are written as bytes.
pub trait Codec {
    type Request;
    type Reply: PartialEq;

    /// Appends the request to `bytes`.
    fn encode(&self, request: &Self::Request, bytes: &mut Vec<u8>);

    /// Reads the whole reply to `request`. One that cannot be right is [`unsound`].
    fn decode(&self, request: &Self::Request, link: &mut Link) -> Result<Self::Reply>;
}

/// A board that answers its design's requests.
///
/// Where the transport has no check of its own, each request goes alone and is repeated until its
/// replies agree.
pub struct Board<C: Codec> {
    link: Link,
    codec: C,
    unanswered: VecDeque<C::Request>,
    has_seen_damage: bool,
}

impl<C: Codec> Board<C> {
    pub fn new(link: Link, codec: C) -> Self {
        Self {
            link,
            codec,
            unanswered: VecDeque::new(),
            has_seen_damage: false,
        }
    }

    pub fn codec(&self) -> &C {
        &self.codec
    }

    pub fn path(&self) -> &str {
        self.link.path()
    }

    /// How many unanswered requests of this length keep the board busy.
    pub fn capacity(&self, request_bytes: usize) -> usize {
        match self.link.connection.is_checked {
            true => self.link.connection.queue_bytes / request_bytes + 1,
            false => 1,
        }
    }

    /// Never waits for the board, however many requests are unanswered.
    pub fn submit(&mut self, request: C::Request) -> Result<()> {
        if self.link.connection.is_checked {
            self.link.send(|bytes| self.codec.encode(&request, bytes))?;
        }
        self.unanswered.push_back(request);
        Ok(())
    }

    /// Waits for the reply to the oldest unanswered request.
    pub fn receive(&mut self) -> Result<C::Reply> {
        let request = self.unanswered.pop_front();
        let request = request.context("no request is on the board")?;
        match self.link.connection.is_checked {
            true => self.read_reply(&request).map_err(|it| self.explained(it)),
            false => self.ask_until_agreed(&request),
        }
    }

    /// Drops all unanswered requests, and cancels the board's work on them.
    pub fn abandon(&mut self) -> Result<()> {
        self.unanswered.clear();
        match self.link.is_idle() {
            true => Ok(()),
            false => self.link.restart(),
        }
    }

    fn read_reply(&mut self, request: &C::Request) -> Result<C::Reply> {
        let reply = self.codec.decode(request, &mut self.link)?;
        self.link.release()?;
        Ok(reply)
    }

    /// Two replies must agree, and four once the link has shown damage: two damaged requests can get
    /// the same wrong reply.
    fn ask_until_agreed(&mut self, request: &C::Request) -> Result<C::Reply> {
        const MOST_FAILURES: u32 = 100;
        let (mut replies, mut failures) = (Vec::new(), 0);
        loop {
            self.link.send(|bytes| self.codec.encode(request, bytes))?;
            let damage = match self.read_reply(request) {
                Ok(_) if !self.link.is_idle() => unsound("sent more or less than its reply"),
                Ok(reply) => {
                    let agreeing = replies.iter().filter(|it| **it == reply).count();
                    if agreeing >= if self.has_seen_damage { 3 } else { 1 } {
                        return Ok(reply);
                    }
                    replies.push(reply);
                    if agreeing > 0 || replies.len() == 1 {
                        continue;
                    }
                    unsound("gave two answers to one question")
                }
                Err(error) if error.is::<Unsound>() => error,
                Err(error) => return Err(error),
            };
            (self.has_seen_damage, failures) = (true, failures + 1);
            if failures == MOST_FAILURES {
                let error = self.explained(damage);
                return Err(error.context(format!("gave up after {failures} tries")));
            }
            self.link.restart()?;
        }
    }

    /// Adds the board and the likely cause to an [`unsound`] reply.
    fn explained(&self, error: anyhow::Error) -> anyhow::Error {
        let cause = match self.link.connection.is_checked {
            true => "its frames are sound, so its clock may be too fast for it",
            false => {
                "the link may damage or drop bytes, or another program is using the port; try \
                 another cable, or flash with a lower --baud"
            }
        };
        match error.downcast::<Unsound>() {
            Ok(deed) => anyhow!("the board on {} {deed}; {cause}", self.path()),
            Err(other) => other,
        }
    }
}
