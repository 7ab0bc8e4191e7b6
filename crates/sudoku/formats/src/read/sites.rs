//! Links, by their site and page. Nothing is ever fetched.

use anyhow::{Context, Result, ensure};
use blinken_sudoku::{Geometry, Rule};
use percent_encoding::percent_decode_str;

use super::cells::{on_one_line, symbols};
use super::codes::{pzpr, s9b, scf};
use super::fpuzzles::Original;
use super::notes::words;
use super::reading::{Outcome, Parsed};
use super::{iss, packed};

/// What a page's link holds.
#[derive(Clone, Copy)]
enum Page {
    /// An editor's JSON, packed.
    Packed,
    /// The Interactive Sudoku Solver's text in `q`.
    Iss,
    /// A grid with few rules or none, which this reads from what follows the mark.
    Grid(&'static str, fn(&str) -> Result<Parsed>),
    /// SudokuWiki's cells in `bd`, under the rule that the page stands for.
    Wiki(Option<Rule>),
    /// The same, with the regions in `jigmap`.
    WikiJigsaw,
    /// A puzzle in a format that is not read, and what to do about it.
    Foreign(&'static str),
    /// Only a puzzle's name on the site, and what to do about it.
    Short(&'static str),
}

const REDRAW: &str = "enter the puzzle at f-puzzles.com, and use the link that Export gives";
const ASK: &str = "use the long link, which has /fpuzzles or ?load= in it: the setter's source on \
                   f-puzzles.com gives it under Export";
const EXPORT: &str =
    "open it in a browser, and use the long link that Export gives, which has ?load= in it";

const PAD: &[&str] = &["sudokupad.app", "crackingthecryptic.com"];
const WIKI: &[&str] = &["sudokuwiki.org"];

/// A site's hosts, the format's name, what the rest of the link has in it, and the page. The first
/// row that fits decides.
#[rustfmt::skip]
const PAGES: &[(&[&str], &str, &[&str], Page)] = &[
    (&["f-puzzles.com"], "f-puzzles", &["load="], Page::Packed),
    (&["f-puzzles.com"], "f-puzzles", &["id="], Page::Short(EXPORT)),
    (PAD, "SudokuPad", &["fpuz"], Page::Packed),
    (PAD, "SudokuPad scl", &["scln4"], Page::Foreign(ASK)),
    (PAD, "SudokuPad ctc", &["ctcn4"], Page::Foreign(ASK)),
    (PAD, "SudokuPad scf", &["/scf"], Page::Grid("/scf", scf_in_path)),
    (PAD, "SudokuPad scf", &["=scf"], Page::Grid("=scf", scf_in_path)),
    (PAD, "SudokuPad", &["/"], Page::Short(ASK)),
    (WIKI, "SudokuWiki", &["/sudokux.", "bd="], Page::Wiki(Some(Rule::X))),
    (WIKI, "SudokuWiki", &["/windoku.", "bd="], Page::Wiki(Some(Rule::Windoku))),
    (WIKI, "SudokuWiki", &["/jigsaw.", "bd="], Page::WikiJigsaw),
    (WIKI, "SudokuWiki", &["/sudoku.", "bd="], Page::Wiki(None)),
    (WIKI, "SudokuWiki", &["/sudokumobile.", "bd="], Page::Wiki(None)),
    (WIKI, "SudokuWiki", &["/?bd="], Page::Wiki(None)),
    (WIKI, "SudokuWiki variant", &["bd="], Page::Foreign(REDRAW)),
    (&["sudokumaker.app"], "SudokuMaker", &["puzzle="], Page::Packed),
    (&["sigh.github.io"], iss::NAME, &["q="], Page::Iss),
    (&["puzz.link", "pzv.jp", "pzplus.tck.mn"], "puzz.link", &["?"], Page::Grid("?", |it| pzpr::read(&decoded(it)))),
    (&["lisudoku.xyz"], "lisudoku", &["import="], Page::Foreign(REDRAW)),
    (&["lisudoku.xyz"], "lisudoku", &["/p/"], Page::Short(REDRAW)),
    (&["github.io"], "Penpa+", &["/penpa-edit", "p="], Page::Foreign(REDRAW)),
];

/// A link to any other site is taken to hold a puzzle if it has a query, or a run of symbols this long.
const SHORTEST_PAYLOAD: usize = 24;

/// A packed grid leaves room in this for a title and settings.
const LONGEST_GRID: usize = 4096;

struct Link<'a> {
    host: &'a str,
    /// From the slash after the host.
    rest: &'a str,
}

fn parts_links(symbol: char) -> bool {
    symbol.is_whitespace() || "\"'<>()[]|,;".contains(symbol)
}

fn links(line: &str) -> impl Iterator<Item = Link<'_>> {
    let line = if line.contains('/') { line } else { "" };
    line.split(parts_links).filter_map(|word| {
        let address = word.split_once("://").map_or(word, |it| it.1);
        let (host, rest) = address.split_at(address.find('/')?);
        let (_, domain) = host.rsplit_once('.')?;
        let is_host = domain.len() > 1 && domain.chars().all(|it| it.is_ascii_alphabetic());
        is_host.then_some(Link { host, rest })
    })
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// SudokuPad's settings may follow it.
fn scf_in_path(text: &str) -> Result<Parsed> {
    scf::read(&decoded(text.split(['?', '&']).next().unwrap_or(text)))
}

impl Link<'_> {
    fn page(&self) -> Option<(&'static str, Page)> {
        let (host, rest) = (self.host.to_lowercase(), self.rest.to_lowercase());
        let (_, name, _, page) = PAGES.iter().find(|(hosts, _, marks, _)| {
            hosts.iter().any(|it| host.ends_with(it)) && marks.iter().all(|it| rest.contains(it))
        })?;
        (rest.len() > 1).then_some((name, *page))
    }

    fn parameter(&self, name: &str) -> Option<&str> {
        let mut pairs = self.rest.split(['?', '&', '#']);
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    fn wiki(&self, geometry: Geometry) -> Outcome {
        let cells = self.parameter("bd").unwrap_or_default();
        let mut parsed = match s9b::read(cells).pop() {
            Some(puzzle) => Parsed::from(puzzle?),
            None => on_one_line(&symbols(cells), Some(9))?,
        };
        if parsed.puzzle.size() != geometry.size() {
            return Err("bd does not hold a 9x9 grid".into());
        }
        if !geometry.is_classic() {
            parsed.notes.original = Some(Original::of(&geometry).into());
            parsed.puzzle.setting = Some(geometry.into());
        }
        Ok(parsed)
    }

    fn iss(&self, is_broken: bool) -> Result<Parsed> {
        ensure!(
            !is_broken,
            "a space or a comma cuts the link in two; remove it"
        );
        let text = self.parameter("q").context("the link has no q=")?;
        iss::read(&decoded(&text.replace('+', " ")))
    }

    /// A grid with no rules of its own is judged by the text around it, as a plain one is.
    fn grid(&self, mark: &str, read: fn(&str) -> Result<Parsed>) -> Result<Parsed> {
        let (_, text) = self.rest.split_once(mark).context(packed::DAMAGED)?;
        ensure!(
            text.len() <= LONGEST_GRID,
            "the link is longer than {LONGEST_GRID} bytes"
        );
        let mut parsed = read(text.split('#').next().unwrap_or(text))?;
        parsed.puzzle.setting.take_if(|it| it.is_classic());
        Ok(parsed)
    }

    /// `None` if the link's own text holds no puzzle. `has_items` says that some of the Interactive
    /// Sudoku Solver's text stands outside the line's links.
    fn read(&self, has_items: bool) -> Option<Outcome> {
        let (name, page) = self.page()?;
        let classic = Geometry::classic(9).ok()?;
        let outcome = match page {
            Page::Short(_) => return None,
            // A whole one is known by its signature, on any site.
            Page::Packed => Err(packed::DAMAGED.into()),
            Page::Iss => self.iss(has_items).map_err(|it| format!("{it:#}")),
            Page::Grid(mark, read) => self.grid(mark, read).map_err(|it| format!("{it:#}")),
            Page::Foreign(advice) => Err(format!("this kind of link is not read; {advice}")),
            Page::Wiki(rule) => self.wiki(rule.into_iter().fold(classic, Geometry::with_rule)),
            Page::WikiJigsaw => match self.parameter("jigmap").map(|it| classic.with_regions(it)) {
                Some(Ok(jigsaw)) => self.wiki(jigsaw),
                Some(Err(fault)) => Err(format!("jigmap: {fault}")),
                None => Err(
                    "the link names its regions by a number, and has no jigmap; give \
                             the cells after bd= with --regions"
                        .into(),
                ),
            },
        };
        Some(outcome.map_err(|cause| format!("{name}: {cause}")))
    }
}

/// The puzzles of a line's links to the sites that are known, or why they cannot be read.
pub fn read(line: &str) -> Vec<Outcome> {
    let is_item =
        |word: &str| !word.contains('/') && (iss::has_cell(word) || iss::starts_with_item(word));
    let has_items = line.contains("q=") && line.split(parts_links).any(is_item);
    links(line)
        .filter_map(|link| link.read(has_items))
        .collect()
}

/// Whether a link in the text holds a puzzle. Givens beside such a link lack its rules.
pub fn has_puzzle(text: &str) -> bool {
    let holds = |(_, page)| !matches!(page, Page::Short(_));
    packed::has_link(text) || links(text).any(|link| link.page().is_some_and(holds))
}

/// Why a line that gave no puzzle is an error: it links to one, and not as a source.
pub fn refusal(line: &str) -> Option<String> {
    let before = &line[..line.find('/')?];
    if words::words(before).any(|it| ["from", "source", "via", "by"].contains(&&*it)) {
        return None;
    }
    links(line).find_map(|link| match link.page() {
        Some((name, Page::Short(advice))) => Some(format!(
            "{name}: a short link holds no puzzle, and nothing is fetched; {advice}"
        )),
        _ => {
            let mut runs = link.rest.split(['/', '?', '&', '#', '=']);
            let is_payload =
                |run: &str| run.len() >= SHORTEST_PAYLOAD && run.matches('-').count() < 3;
            let host = link.host.escape_debug();
            (link.rest.contains('?') || runs.any(is_payload)).then(|| {
                format!("links to {host} are not read; if this is a source, start its line with #")
            })
        }
    })
}
