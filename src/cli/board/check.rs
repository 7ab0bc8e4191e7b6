//! One line of `doctor`.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

#[derive(Serialize)]
pub struct Check {
    #[serde(rename = "job")]
    purpose: String,
    ready: bool,
    pub programs: Vec<PathBuf>,
    remedy: Option<String>,
    /// What a board answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(skip)]
    verdicts: [&'static str; 2],
}

impl Check {
    pub fn of_programs(purpose: impl Into<String>, found: Result<Vec<PathBuf>>) -> Self {
        Self {
            purpose: purpose.into(),
            ready: found.is_ok(),
            remedy: found.as_ref().err().map(ToString::to_string),
            programs: found.unwrap_or_default(),
            answer: None,
            verdicts: ["ready", "missing"],
        }
    }

    /// Something that a board could be used for, and that is not being tested.
    pub fn of_readiness(purpose: &str, outcome: Result<String>) -> Self {
        Self {
            verdicts: ["ready", "unready"],
            ..Self::tried(purpose, outcome)
        }
    }

    pub fn is_ready(&self) -> bool {
        self.ready
    }

    /// A step of a board's self-test.
    pub fn tried(purpose: &str, outcome: Result<String>) -> Self {
        Self {
            purpose: purpose.to_owned(),
            ready: outcome.is_ok(),
            programs: Vec::new(),
            remedy: outcome.as_ref().err().map(|error| format!("{error:#}")),
            answer: outcome.ok(),
            verdicts: ["passed", "failed"],
        }
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = self.programs.iter();
        let names: Vec<_> = names.filter_map(|it| it.file_name()?.to_str()).collect();
        let detail = self.remedy.clone().or(self.answer.clone());
        let state = match self.ready {
            true => console::style(self.verdicts[0]).green(),
            false => console::style(self.verdicts[1]).red(),
        };
        let detail = detail.unwrap_or(names.join(", "));
        write!(f, "{state:<7}  {:<30} {detail}", self.purpose)
    }
}
