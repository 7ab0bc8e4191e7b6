//! A search as a person sees it: in the terminal, on a page and as a waveform.

mod captions;
pub mod moment;
mod page;
mod terminal;
pub mod waveform;
