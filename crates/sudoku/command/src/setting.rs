//! `blinken sudoku solutions`, `candidates`, `near` and `minimize`.

use std::ops::ControlFlow;

use anyhow::Result;
use blinken_command::Exit;
use blinken_sudoku::{Mask, Puzzle, Status, draw};
use blinken_sudoku_engine::jobs;
use blinken_sudoku_engine::jobs::{Asker, MOST_COUNTED, unless_it_gave_up};
use blinken_sudoku_formats::read::Found;
use blinken_sudoku_formats::write;
use serde::Serialize;

use super::design_args::counts;
use super::job_engine::Needs;
use super::job_run::{JobArgs, Output};

pub const EXAMPLES: &str = "\
Examples:
  blinken sudoku solutions draft.txt --limit 10
  blinken sudoku candidates draft.txt
  blinken sudoku minimize grid.txt --seed 7 | blinken sudoku near -
  blinken sudoku near puzzles.txt --on board";

/// The fields that the JSON objects of all jobs have.
#[derive(Serialize)]
struct Subject {
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Status>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread: Vec<String>,
}

impl Subject {
    fn of(Found { puzzle, notes, .. }: &Found, asker: &Asker, status: Option<Status>) -> Self {
        Self {
            puzzle: puzzle.line(),
            status,
            link: write::link_if_needed(puzzle, asker.geometry(), notes),
            unread: notes.not_read(),
        }
    }

    fn with(&self, answer: impl Serialize) -> impl Serialize {
        #[derive(Serialize)]
        struct Record<'a, T> {
            #[serde(flatten)]
            subject: &'a Subject,
            #[serde(flatten)]
            answer: T,
        }
        Record {
            subject: self,
            answer,
        }
    }
}

#[derive(clap::Args)]
pub struct Solutions {
    /// Stop after the first N of each puzzle; 0 is no limit
    #[arg(long, value_name = "N", default_value = "0", value_parser = counts())]
    limit: u64,
    #[command(flatten)]
    job: JobArgs,
}

impl Solutions {
    pub fn run(self) -> Result<Exit> {
        #[derive(Serialize)]
        struct Answer {
            solution: String,
        }
        let limit = self.limit;
        let needs = Needs {
            wanted: limit,
            counted: (limit + 1).min(MOST_COUNTED),
            census: false,
        };
        self.job.run(needs, async |asker, found, output| {
            let Found { puzzle, place, .. } = found;
            let subject = Subject::of(found, asker, None);
            let mut printed = 0;
            let print = |run: Vec<Vec<Mask>>| {
                let mut text = String::new();
                for grid in run.iter().take((limit - printed) as usize) {
                    let solution = puzzle.alphabet.line(grid);
                    text += &match output.is_json {
                        true => serde_json::to_string(&subject.with(Answer { solution }))?,
                        false => solution,
                    };
                    text.push('\n');
                    printed += 1;
                }
                output.print(&text)?;
                Ok(if printed < limit {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                })
            };
            let whole = unless_it_gave_up(jobs::solutions(asker, puzzle, print).await)?;
            asker.turn().await;
            match whole {
                None => output.fall_short(
                    place,
                    Status::GaveUp,
                    &format!(" after {printed}; there may be more"),
                ),
                Some(()) if printed == 0 => output.fall_short(place, Status::None, ""),
                Some(()) => {}
            }
            Ok(())
        })
    }
}

pub fn candidates(args: JobArgs) -> Result<Exit> {
    #[derive(Serialize)]
    struct Answer {
        candidates: Option<Vec<String>>,
        forcing: Option<Vec<String>>,
    }
    args.run(Needs::CENSUS, async |asker, found, output| {
        let Found { puzzle, place, .. } = found;
        let census = unless_it_gave_up(jobs::census(asker, puzzle).await)?;
        asker.turn().await;
        let status = census.as_ref().map_or(Status::GaveUp, |it| it.status());
        if !status.is_positive() {
            output.fall_short(place, status, "");
        }
        if output.is_json {
            let cells =
                |masks: &[Mask]| masks.iter().map(|&it| puzzle.alphabet.digits(it)).collect();
            let answer = Answer {
                candidates: census.as_ref().map(|it| cells(&it.seen)),
                forcing: census.as_ref().map(|it| cells(&it.once())),
            };
            return output.print_json(&Subject::of(found, asker, Some(status)).with(answer));
        }
        let Some(census) = census.filter(|_| status.is_positive()) else {
            return Ok(());
        };
        let grid = draw::candidates(puzzle, &census, asker.geometry(), console::colors_enabled());
        let forcing: u32 = census.once().iter().map(|it| it.count_ones()).sum();
        output.print(&match (status, forcing) {
            (Status::Unique, _) => format!("{grid}unique\n"),
            (_, 1) => format!("{grid}multiple; the one digit marked * would make it unique\n"),
            (_, 0) => {
                format!("{grid}multiple, and no single further given would make it unique\n")
            }
            _ => {
                format!("{grid}multiple; any one of the {forcing} marked * would make it unique\n")
            }
        })
    })
}

pub fn near(args: JobArgs) -> Result<Exit> {
    #[derive(Serialize)]
    struct Answer {
        neighbours: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        neighbour_links: Vec<String>,
    }
    args.run(Needs::CENSUS, async |asker, found, output| {
        let Some(puzzle) = of_givens_alone(found, output) else {
            return Ok(());
        };
        let neighbours = unless_it_gave_up(jobs::near(asker, puzzle).await)?;
        asker.turn().await;
        let status = neighbours.is_none().then_some(Status::GaveUp);
        if let Some(status) = status {
            output.fall_short(
                &found.place,
                status,
                ", so none of its neighbours is listed",
            );
        }
        if !output.is_json {
            return output.print(&lines(neighbours.iter().flatten(), found, asker));
        }
        let link = |it| write::own_link(it, asker.geometry(), &found.notes);
        let links: Option<_> = neighbours.iter().flatten().map(link).collect();
        let answer = Answer {
            neighbours: neighbours.map(|all| all.iter().map(Puzzle::line).collect()),
            neighbour_links: links.unwrap_or_default(),
        };
        output.print_json(&Subject::of(found, asker, status).with(answer))
    })
}

#[derive(clap::Args)]
pub struct Minimize {
    /// Decides the order in which the givens are tried, and so which stay
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    job: JobArgs,
}

impl Minimize {
    pub fn run(self) -> Result<Exit> {
        #[derive(Serialize)]
        struct Answer {
            minimal: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            minimal_link: Option<String>,
        }
        let seed = self.seed;
        self.job
            .run(Needs::UNIQUENESS, async |asker, found, output| {
                let Some(puzzle) = of_givens_alone(found, output) else {
                    return Ok(());
                };
                let outcome = unless_it_gave_up(jobs::minimize(asker, puzzle, seed).await)?;
                let (status, minimal) = outcome.unwrap_or((Status::GaveUp, None));
                asker.turn().await;
                if minimal.is_none() {
                    output.fall_short(&found.place, status, ", so it is not minimized");
                }
                if !output.is_json {
                    return output.print(&lines(&minimal, found, asker));
                }
                let link = |it| write::own_link(it, asker.geometry(), &found.notes);
                let answer = Answer {
                    minimal: minimal.as_ref().map(Puzzle::line),
                    minimal_link: minimal.as_ref().and_then(link),
                };
                output.print_json(&Subject::of(found, asker, Some(status)).with(answer))
            })
    }
}

/// A printed puzzle has only givens, and would be another without its pencil marks.
fn of_givens_alone<'a>(
    Found { puzzle, place, .. }: &'a Found,
    output: &Output,
) -> Option<&'a Puzzle> {
    if puzzle.has_pencil_marks() {
        output.fault(format!(
            "{place}: it has pencil marks, and this job works on givens alone"
        ));
        return None;
    }
    Some(puzzle)
}

/// Puzzles that were made from the one that was `found`, each with its rules.
fn lines<'a>(
    puzzles: impl IntoIterator<Item = &'a Puzzle>,
    found: &Found,
    asker: &Asker,
) -> String {
    let line = |it| write::line(it, asker.geometry(), &found.notes) + "\n";
    puzzles.into_iter().map(line).collect()
}
