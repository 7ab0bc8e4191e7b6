//! Reads scripts as people type and paste them.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};

use super::{
    Instruction, Mode, Operation, Program, QUOTES, Reading, Register, Source, excerpt,
    numbered_lines,
};

/// A program and the mode that it runs in. It prints as the puzzle's machine wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Script {
    pub program: Program,
    pub mode: Mode,
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for instruction in self.program.iter() {
            writeln!(f, "{instruction}")?;
        }
        writeln!(f, "{}", self.mode)
    }
}

/// Whether a command-line argument is a script rather than the name of a file.
pub fn looks_like_script(text: &str) -> bool {
    match words(text)[..] {
        [] => true,
        [only] => mode_named(only).is_some(),
        ref several => resembles_instruction(several),
    }
}

/// Reads a script. Its mode is `required`, or else its closing word, or else RUN.
pub fn read_script(text: &str, required: Option<Mode>) -> Result<Reading<Script>> {
    let mut reader = Reader::default();
    for (number, line) in numbered_lines(text) {
        reader
            .read_line(number, line)
            .with_context(|| format!("line {number}"))?;
    }
    reader.finish(required)
}

#[derive(Default)]
struct Reader {
    /// Each instruction with its line.
    instructions: Vec<(usize, Instruction)>,
    closing: Option<(usize, Mode)>,
    /// The first line of text above the script.
    title: Option<(usize, String)>,
}

impl Reader {
    fn has_begun(&self) -> bool {
        !self.instructions.is_empty() || self.closing.is_some()
    }

    fn read_line(&mut self, number: usize, line: &str) -> Result<()> {
        // A script pasted from a string literal has its line ends spelled out.
        let line = line.replace("\\n", ",");
        let words = words(without_comment(&line)?);
        if !self.has_begun() && !words.is_empty() && !resembles_statement(&words) {
            self.title.get_or_insert((number, excerpt(&line)));
            return Ok(());
        }
        let mut rest = &words[..];
        while let [first, ..] = rest {
            if let Some((closed_on, mode)) = self.closing {
                bail!(
                    "{} follows {mode}, which ends the script on line {closed_on}",
                    excerpt(first)
                );
            }
            if let Some(mode) = mode_named(first) {
                self.closing = Some((number, mode));
                rest = &rest[1..];
                continue;
            }
            self.instructions.push((number, instruction(rest)?));
            ensure!(
                self.instructions.len() <= Program::CAPACITY,
                "this is a 16th instruction, and the robot holds at most {}",
                Program::CAPACITY
            );
            rest = &rest[3..];
        }
        Ok(())
    }

    fn finish(self, required: Option<Mode>) -> Result<Reading<Script>> {
        if let (Some((line, text)), false) = (&self.title, self.has_begun()) {
            bail!("line {line}: {text} is not an instruction such as NOT A J");
        }
        if let (Some((line, closing)), Some(required)) = (self.closing, required) {
            ensure!(
                closing == required,
                "line {line}: the script ends in {closing}, but {required} was asked for"
            );
        }
        let closing = self.closing.map(|(_, mode)| mode);
        let mode = required.or(closing).unwrap_or(Mode::Run);
        for (line, instruction) in &self.instructions {
            ensure!(
                instruction.is_allowed_in(mode),
                "line {line}: {instruction} reads a sensor that only RUN has; WALK has A to D"
            );
        }
        let program = self.instructions.iter().map(|&(_, it)| it).collect();
        let note = |(line, text)| format!("line {line}: took {text} for a title");
        Ok(Reading {
            value: Script { program, mode },
            notes: self.title.map(note).into_iter().collect(),
        })
    }
}

/// Cuts at `#`, `//` or `--`, and at a semicolon unless another statement follows it.
fn without_comment(line: &str) -> Result<&str> {
    let marks = ["#", "//", "--"].iter().filter_map(|mark| line.find(mark));
    let line = &line[..marks.min().unwrap_or(line.len())];
    let mut end = 0;
    for (index, part) in line.split(';').enumerate() {
        let part_words = words(part);
        let is_cell =
            matches!(part_words[..], [word] if word.len() == 1 || operation_named(word).is_some());
        if index > 0 && !is_cell && !part_words.is_empty() && !resembles_statement(&part_words) {
            return Ok(&line[..end - 1]);
        }
        ensure!(
            index == 0 || !line[..end - 1].trim().is_empty() || instruction(&part_words).is_err(),
            "a semicolon before an instruction may be a comment or a separator; write # or remove it"
        );
        end += part.len() + 1;
    }
    Ok(line)
}

/// The words of a line, without list punctuation or a line number in front.
fn words(line: &str) -> Vec<&str> {
    let separates =
        |c: char| c.is_whitespace() || QUOTES.contains(&c) || ",;|[]()\u{feff}".contains(c);
    let is_number = |word: &&str| word.trim_end_matches(['.', ':']).parse::<u32>().is_ok();
    let words = line.split(separates).filter(|word| !word.is_empty());
    let mut words: Vec<_> = words.collect();
    if words.len() > 1 && is_number(&words[0]) {
        words.remove(0);
    }
    words
}

/// True also of a mistyped instruction, which must not pass for a title or a comment.
fn resembles_instruction(words: &[&str]) -> bool {
    let is_operand = |word: &&str| word.len() == 1 && word.chars().all(char::is_alphabetic);
    let has_operation = words
        .first()
        .is_some_and(|word| operation_named(word).is_some());
    let is_short = words.len() <= 3;
    has_operation && (is_short || is_operand(&words[1]))
        || is_short
            && words
                .last()
                .is_some_and(|word| register_named(word).is_some())
        || words
            .windows(3)
            .any(|three| three[1..].iter().all(is_operand) && register_named(three[2]).is_some())
}

fn resembles_statement(words: &[&str]) -> bool {
    matches!(words, [only] if mode_named(only).is_some()) || resembles_instruction(words)
}

/// The instruction that the first three words spell.
fn instruction(words: &[&str]) -> Result<Instruction> {
    let first = words.first().copied().unwrap_or_default();
    let operation = operation_named(first)
        .with_context(|| format!("{} is not AND, OR, NOT, WALK or RUN", excerpt(first)))?;
    let [_, source, target, ..] = words else {
        bail!("{first} needs a source and a target, as in {first} A J");
    };
    let source = source_named(source)
        .with_context(|| format!("{} is not a source; use A to I, T or J", excerpt(source)))?;
    match source_named(target) {
        Some(Source::Register(target)) => Ok(Instruction::new(operation, source, target)),
        Some(Source::Sensor(_)) => bail!("{target} is a sensor and cannot be written; use T or J"),
        None => bail!("{} is not a target; use T or J", excerpt(target)),
    }
}

fn position(word: &str, names: &[&str]) -> Option<usize> {
    names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(word))
}

fn mode_named(word: &str) -> Option<Mode> {
    position(word, &["WALK", "RUN"]).map(|index| [Mode::Walk, Mode::Run][index])
}

fn operation_named(word: &str) -> Option<Operation> {
    position(word, &["AND", "OR", "NOT"])
        .map(|index| [Operation::And, Operation::Or, Operation::Not][index])
}

fn register_named(word: &str) -> Option<Register> {
    position(word, &["T", "J"]).map(|index| [Register::T, Register::J][index])
}

fn source_named(word: &str) -> Option<Source> {
    position(word, &["A", "B", "C", "D", "E", "F", "G", "H", "I"])
        .map(Source::Sensor)
        .or_else(|| register_named(word).map(Source::Register))
}
