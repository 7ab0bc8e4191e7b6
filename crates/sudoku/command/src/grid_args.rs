//! The flags that choose a grid, and what they make of the rules that come with a puzzle.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use blinken_host::eprintln;
use blinken_sudoku::{Alphabet, Geometry, Puzzle, Rule};
use blinken_sudoku_formats::read;
use blinken_sudoku_formats::read::{Found, Notes, Puzzles, ReadError};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::gate::{Gate, Purpose};

/// Puzzles and faults, in the order of their inputs.
pub trait Readings: Iterator<Item = Result<Found, ReadError>> + Send + 'static {}

impl<T: Iterator<Item = Result<Found, ReadError>> + Send + 'static> Readings for T {}

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Grid")]
pub struct GeometryArgs {
    /// Cells in a row [default: as the input or the layout says, else 9]
    #[arg(long, value_name = "N", value_parser = sizes())]
    pub size: Option<usize>,
    /// Rules beside the rows, columns and regions
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    pub rules: Vec<Rule>,
    /// Jigsaw regions in place of boxes: one symbol a cell, or a file that holds them
    #[arg(long, value_name = "LAYOUT", value_hint = clap::ValueHint::FilePath, value_parser = |input: &str| read::layout(input).map_err(|error| format!("{error:#}")))]
    pub regions: Option<String>,
    /// Take the size, regions and rules, but no givens, from this link, JSON or file
    #[arg(long, value_name = "INPUT")]
    puzzle: Option<PathBuf>,
    /// That puzzle's geometry and notes, since a pipe can be read only once. Clones share them.
    #[arg(skip)]
    of_puzzle: Arc<OnceLock<(Geometry, Notes)>>,
    /// The symbols of a 12x12 or 16x16 puzzle whose givens leave them in doubt
    #[arg(long, ignore_case = true)]
    symbols: Option<Symbols>,
    #[command(flatten)]
    pub gate: Gate,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Symbols {
    /// 0 to F, or to B
    #[value(name = "from-0")]
    FromZero,
    /// 1 to G, or to C
    #[value(name = "from-1")]
    FromOne,
}

fn sizes() -> impl TypedValueParser<Value = usize> {
    let names = Geometry::SIZES.map(|size| &*size.to_string().leak());
    PossibleValuesParser::new(names).try_map(|size| size.parse())
}

impl GeometryArgs {
    const USUAL_SIZE: usize = 9;

    /// The size that the flags fix, if they do. A layout or `--puzzle` that is illegal is refused here.
    pub fn fixed_size(&self) -> Result<Option<usize>> {
        let fixed = self.size.is_some() || self.regions.is_some() || self.puzzle.is_some();
        fixed.then(|| Ok(self.geometry()?.size())).transpose()
    }

    /// The geometry where no input gives a size.
    pub fn geometry(&self) -> Result<Geometry> {
        let of_layout = self.regions.as_deref().and_then(Geometry::size_of_layout);
        self.of_size(self.size.or(of_layout).unwrap_or(Self::USUAL_SIZE))
    }

    /// `--puzzle` overrides the size.
    pub fn of_size(&self, size: usize) -> Result<Geometry> {
        self.added_to(match (&self.puzzle, self.of_puzzle.get()) {
            (None, _) => Geometry::classic(size)?,
            (Some(_), Some((geometry, _))) => geometry.clone(),
            (Some(input), None) => {
                let rules = self.rules_in(input).context("--puzzle")?;
                self.of_puzzle.get_or_init(|| rules).0.clone()
            }
        })
    }

    /// The geometry of one of [`Self::puzzles`].
    pub fn of(&self, puzzle: &Puzzle) -> Result<Geometry> {
        let own = puzzle.own_geometry().cloned();
        own.map_or_else(|| self.of_size(puzzle.size()), Ok)
    }

    /// What `--puzzle` holds beside its rules, once its geometry has been asked for.
    pub fn notes(&self) -> Notes {
        self.of_puzzle
            .get()
            .map(|it| it.1.clone())
            .unwrap_or_default()
    }

    /// The puzzles of every input in turn, for a command that needs all their rules.
    pub fn puzzles(&self, inputs: &[PathBuf]) -> Result<impl Readings + use<>> {
        self.puzzles_for(Purpose::Other, inputs)
    }

    /// The puzzles that pass the gate, and the faults. Each input is opened when it is reached.
    pub fn puzzles_for(
        &self,
        purpose: Purpose,
        inputs: &[PathBuf],
    ) -> Result<impl Readings + use<>> {
        let (flags, size, flagged) = (self.clone(), self.fixed_size()?, self.geometry()?);
        let open = move |input| Puzzles::open(input, size);
        let pass = move |item: Result<Found, ReadError>| match item {
            Err(fault) if flags.gate.overlooks(&fault.late_rules, &flagged) => None,
            Err(fault) => Some(Err(fault)),
            Ok(mut found) => Some(match flags.admit(&mut found, purpose) {
                Ok(()) => Ok(found),
                Err(cause) => Err(found.place.error(cause)),
            }),
        };
        Ok(Vec::from(inputs)
            .into_iter()
            .flat_map(open)
            .filter_map(pass))
    }

    fn admit(&self, found: &mut Found, purpose: Purpose) -> Result<()> {
        self.settle_symbols(found)?;
        self.add_rules(&mut found.puzzle)?;
        if let Some((_, of_puzzle)) = self.of_puzzle.get() {
            let own = found.notes.original.take();
            found.notes.original = own.or_else(|| of_puzzle.original.clone());
        }
        // Most puzzles have no notes, and a geometry takes longer to make than they take to read.
        if found.notes.has_doubts() {
            let geometry = self.of(&found.puzzle)?;
            self.pass_gate(found, &geometry, purpose)?;
        }
        Ok(())
    }

    /// `solve` says with each answer what was not read. Any other command says it here.
    fn pass_gate(&self, found: &mut Found, geometry: &Geometry, purpose: Purpose) -> Result<()> {
        found
            .notes
            .unread
            .retain(|it| !it.is_explained_by(geometry));
        self.gate.before_search(found, geometry, purpose)?;
        let not_read = found.notes.not_read();
        if purpose == Purpose::Other && !not_read.is_empty() {
            eprintln!("note: {}: not read: {}", found.place, not_read.join(", "));
        }
        Ok(())
    }

    fn settle_symbols(&self, Found { puzzle, notes, .. }: &mut Found) -> Result<()> {
        let (size, symbol) = (puzzle.size(), |at: usize| Alphabet::FromOne.symbol(1 << at));
        let (all, highest) = (Puzzle::all_digits(size), 1_u16 << (size - 1));
        let is_open = size > 9
            && puzzle.alphabet == Alphabet::FromOne
            && notes.original.is_none()
            && !puzzle.has_pencil_marks()
            && !puzzle.masks.contains(&highest);
        match self.symbols {
            Some(Symbols::FromZero) if is_open => {
                puzzle.alphabet = Alphabet::Hexadecimal;
                let givens = puzzle.masks.iter_mut().filter(|it| **it != all);
                givens.for_each(|it| *it <<= 1);
            }
            Some(_) => {}
            None => ensure!(
                !notes.symbols_in_doubt,
                "the givens have neither 0 nor {}, so the symbols may run from 0 to {} or from 1 \
                 to {0}; say which with --symbols from-0 or --symbols from-1",
                symbol(size - 1),
                symbol(size - 2)
            ),
        }
        Ok(())
    }

    /// A puzzle keeps rules of its own only if the flags alone would give others.
    fn add_rules(&self, puzzle: &mut Puzzle) -> Result<()> {
        let Some(own) = puzzle.setting.take() else {
            return Ok(());
        };
        let geometry = self.added_to(Arc::unwrap_or_clone(own))?;
        match self.of_size(puzzle.size()) {
            Ok(flagged) if flagged == geometry => return Ok(()),
            Ok(flagged) => ensure!(
                self.puzzle.is_none(),
                "its rules ({geometry}) differ from those of --puzzle ({flagged})"
            ),
            // No flag gives a size such as 7.
            Err(_) => {}
        }
        puzzle.setting = Some(geometry.into());
        Ok(())
    }

    fn added_to(&self, own: Geometry) -> Result<Geometry> {
        ensure!(
            own.box_shape().0 > 1 || !self.rules.contains(&Rule::Windoku),
            "a grid {} cells wide has no boxes, and so no windows",
            own.size()
        );
        let ruled = self.rules.iter().copied().fold(own, Geometry::with_rule);
        let Some(layout) = &self.regions else {
            return Ok(ruled);
        };
        let jigsaw = ruled.clone().with_regions(layout)?;
        ensure!(
            !ruled.is_jigsaw() || ruled == jigsaw,
            "the puzzle has regions of its own, and --regions gives others"
        );
        Ok(jigsaw)
    }

    /// The one geometry that all the puzzles of an input have, and the first one's notes.
    fn rules_in(&self, input: &Path) -> Result<(Geometry, Notes)> {
        let mut first: Option<(Geometry, Notes)> = None;
        for found in Puzzles::open(input, self.size) {
            let mut found = found?;
            let own = found.puzzle.own_geometry().cloned();
            let own = own.map_or_else(|| Geometry::classic(found.puzzle.size()), Ok)?;
            let passed = self.pass_gate(&mut found, &self.added_to(own.clone())?, Purpose::Other);
            passed.map_err(|cause| found.place.error(cause))?;
            ensure!(
                first.get_or_insert_with(|| (own.clone(), found.notes)).0 == own,
                "{}: this puzzle's rules differ from the first's, and a circuit holds one set",
                found.place
            );
        }
        first.context("there is no puzzle")
    }
}
