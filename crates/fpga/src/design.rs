//! A design as a board sees it, and which boards have room for it.

use std::fmt;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Result, bail};
use blinken_display::video::Scene;
use blinken_hdl::Circuit;
use blinken_link::top::Settings;
use serde_json::{Map, Value};

use crate::boards::{BOARDS, Board, Family, Resources};
use crate::framing::FULLEST_LINK;

/// What a board top takes, as `[logic cells, block RAMs]` on iCE40, ECP5 and Gowin.
///
/// It is an estimate, so that a hopeless build is refused at once. nextpnr has the last word.
pub type Cost = [[usize; 2]; 3];

/// For each row of a panel, the places of its LEDs in the chain.
pub type PanelLayout = Vec<Vec<usize>>;

type MakeTop = dyn Fn(&Settings) -> Result<Box<dyn Circuit>>;

/// One board top, and all that the tools must know of it.
#[derive(Clone)]
pub struct BoardDesign {
    /// The design's name on the command line.
    pub name: &'static str,
    /// Which of the design's circuits this is, if it has several.
    pub variant: Option<Variant>,
    pub cost: Cost,
    pub default_mhz: u32,
    pub cores: usize,
    /// It may exceed the chip's rating. Only for a design that the user has to ask for by name.
    pub may_use_whole_die: bool,
    /// What the top drives on the `panel` pin.
    pub panel: Option<PanelLayout>,
    /// What it shows on the board's video socket.
    pub video: Option<Rc<Scene>>,
    /// The cost counts the network port.
    pub ethernet: bool,
    /// What its LEDs mean, from the first.
    pub leds: &'static [&'static str],
    pub hints: FlowHints,
    /// What of the same design the board does take, for when this does not fit.
    pub fallback: Option<String>,
    pub top: Rc<MakeTop>,
}

/// What a board is asked to show while no host speaks to it.
#[derive(Clone, Debug, Default)]
pub struct Show {
    pub video: bool,
    /// It gets the network port too, for which a design that fills the chip must leave room.
    pub ethernet: bool,
    /// The demo's puzzles or hulls, and the robot's program for them.
    pub demo: Option<PathBuf>,
    pub script: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Variant {
    /// For messages and reports.
    pub full: String,
    /// For the table of `boards`, and as the fields of its JSON.
    pub brief: String,
    pub fields: Map<String, Value>,
}

/// What makes a design need other commands than the usual ones.
#[derive(Clone, Debug, Default)]
pub struct FlowHints {
    /// Logic runs through hundreds of cells before it meets a register.
    pub deep_logic: bool,
    /// Its wiring is too dense for the default placer.
    pub tangled: bool,
    /// A module of which there are many, named without the top's prefix.
    pub repeated_module: Option<String>,
}

impl BoardDesign {
    /// A design with one circuit, one core and no panel.
    pub fn new(
        name: &'static str,
        cost: Cost,
        default_mhz: u32,
        top: impl Fn(&Settings) -> Result<Box<dyn Circuit>> + 'static,
    ) -> Self {
        Self {
            name,
            variant: None,
            cost,
            default_mhz,
            cores: 1,
            may_use_whole_die: false,
            panel: None,
            video: None,
            ethernet: false,
            leds: &[],
            hints: FlowHints::default(),
            fallback: None,
            top: Rc::new(top),
        }
    }

    /// The clock that it gets unless a user names another.
    pub fn usual_mhz(&self, board: &Board) -> f64 {
        match board.has_pll() {
            true => self.default_mhz.into(),
            false => board.oscillator.mhz,
        }
    }

    /// The estimate for this board's family.
    pub fn needs(&self, board: &Board) -> Resources {
        let [luts, brams] = match board.chip.family {
            Family::Ice40 => self.cost[0],
            Family::Ecp5 => self.cost[1],
            Family::Gowin { .. } => self.cost[2],
        };
        Resources { luts, brams }
    }

    pub(super) fn room(&self, board: &Board) -> Resources {
        let die = board.chip.die.filter(|_| self.may_use_whole_die);
        die.unwrap_or(board.chip.capacity)
    }

    /// What a user must know of a design that fits only on the whole die.
    pub fn beyond_rating(&self, board: &Board) -> Option<String> {
        let (chip, rated) = (board.chip.name, board.chip.capacity.luts);
        (self.fits(board) && self.needs(board).luts > rated).then(|| {
            let die = self.room(board).luts;
            format!("the {chip} is rated for {rated} logic cells; this needs more, of the {die} that the open tools use")
        })
    }

    /// A flag that the board has no pins for, and the key that its file would need.
    fn lacking_pins(&self, board: &Board) -> Option<(&'static str, &'static str)> {
        let panel = self.panel.is_some() && board.pins.panel.is_none();
        let video = self.video.is_some() && board.pins.video.is_empty();
        let ethernet = self.ethernet && board.pins.phy.is_none();
        (panel.then_some(("panel", "pins.panel")))
            .or(video.then_some(("video", "pins.video")))
            .or(ethernet.then_some(("ethernet", "[ethernet]")))
    }

    pub fn fits(&self, board: &Board) -> bool {
        let (needs, has) = (self.needs(board), self.room(board));
        needs.luts <= has.luts && needs.brams <= has.brams && self.lacking_pins(board).is_none()
    }

    /// It stays within the chip's rating, with room for the fastest link and for routing at its
    /// usual clock.
    pub fn leaves_room(&self, board: &Board) -> bool {
        let (needs, has) = (self.needs(board), board.chip.capacity);
        5 * (needs.luts + FULLEST_LINK.luts) <= 4 * has.luts
            && needs.brams + FULLEST_LINK.brams <= has.brams
    }

    /// With `more` cells it takes over nine tenths of the board's logic.
    pub(super) fn crowds(&self, board: &Board, more: usize) -> bool {
        10 * (self.needs(board).luts + more) > 9 * self.room(board).luts
    }

    pub fn check_fit(&self, board: &Board) -> Result<()> {
        if self.fits(board) {
            return Ok(());
        }
        if let Some((flag, key)) = self.lacking_pins(board) {
            let others = BOARDS.iter().filter(|other| self.fits(other));
            let names: Vec<_> = others.map(|other| &*other.name).collect();
            bail!(
                "--{flag} needs a board whose file has {key}, and {} has not\n{}",
                board.file,
                elsewhere(&names)
            );
        }
        let (needs, has) = (self.needs(board), self.room(board));
        bail!(
            "{self} does not fit {}: it needs about {} logic cells and {} block RAMs, of {} and {}\n{}",
            board.name,
            needs.luts,
            needs.brams,
            has.luts,
            has.brams,
            self.alternatives(board)
        )
    }

    /// Where to go with a design that is too large for `board`.
    pub(super) fn alternatives(&self, board: &Board) -> String {
        let larger = BOARDS
            .iter()
            .filter(|other| self.fits(other) && other.chip.name != board.chip.name);
        let names: Vec<_> = larger.map(|other| &*other.name).collect();
        let elsewhere = elsewhere(&names);
        match &self.fallback {
            Some(fallback) => format!("{elsewhere}\n{} takes {fallback}", board.name),
            None => elsewhere,
        }
    }
}

fn elsewhere(boards: &[&str]) -> String {
    match boards {
        [] => "it fits no other board".to_owned(),
        names => format!("it fits {}", names.join(", ")),
    }
}

impl fmt::Display for BoardDesign {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.variant {
            Some(variant) => write!(f, "{} ({})", self.name, variant.full),
            None => f.write_str(self.name),
        }
    }
}
