//! `blinken doctor`.

use std::collections::BTreeSet;
use std::env::consts::{ARCH, OS};
use std::io::{self, Write};

use anyhow::{Result, ensure};
use blinken_command::{Exit, PortFlags};
use blinken_fpga::boards::{BOARDS, Board};
use blinken_fpga::{BRIEFLY, OPEN_FPGA_LOADER, Suite, check_loader, version};
use blinken_host::tools::Tool;
use blinken_link::host::network::is_network;
use blinken_sim::{COMPILER, IVERILOG, VERILATOR, VVP};
use clap::ValueHint;
use serialport::{SerialPortInfo, SerialPortType};

use super::check::Check;
use super::flags::board;
use super::{network_check, self_test};
use crate::cli::choice::Designs;

/// Say which tools are installed and how to get the others, list the serial ports, and test a board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  blinken doctor
  blinken doctor --board my.toml --json
  blinken doctor --on board
  blinken doctor --port /dev/ttyUSB0
  blinken doctor --port udp://192.168.1.50")]
pub struct Doctor {
    /// Check the build tools and the loader for this board alone, built in or a TOML file
    #[arg(long, value_parser = board(), value_hint = ValueHint::FilePath)]
    board: Option<Board>,
    /// Test a board, and print a report that suits a bug report; --port alone does so too
    #[arg(long, value_name = "ENGINE", value_parser = ["board"], ignore_case = true)]
    on: Option<String>,
    #[command(flatten)]
    port: PortFlags,
    /// Where to ask why a udp:// board does not answer [default: the only board's serial port]
    #[arg(long, value_name = "PATH", requires = "port")]
    serial: Option<String>,
    /// Print one JSON object for each job
    #[arg(long)]
    json: bool,
}

impl Doctor {
    pub fn run(self, designs: Designs) -> Result<Exit> {
        let say = |text: String| match self.json {
            true => Ok(()),
            false => writeln!(io::stdout(), "{text}"),
        };
        let report = |check: &Check| -> Result<()> {
            let text = match self.json {
                true => serde_json::to_string(check)?,
                false => check.to_string(),
            };
            Ok(writeln!(io::stdout(), "{text}")?)
        };
        let checks = self.tools(designs);
        checks.iter().try_for_each(report)?;
        if !self.json {
            say(format!(
                "\nThe other engines need no tool.\n{}\n{}",
                versions(&checks),
                ports()
            ))?;
        }
        let on_board = self.on.is_some() || self.port.names_a_port();
        let Some(port) = self.port.port(on_board, false)? else {
            return Ok(Exit::Positive);
        };
        say(format!("\n{}:", port.path))?;
        if is_network(&port.path) {
            let check = network_check::of(&port, self.serial.as_deref());
            report(&check)?;
            if !check.is_ready() {
                return Ok(Exit::Failed);
            }
        } else {
            ensure!(
                self.serial.is_none(),
                "--serial goes with --port udp://HOST"
            );
        }
        self_test::run(designs, &port, |check| report(&check))
    }

    fn tools(&self, designs: Designs) -> Vec<Check> {
        let of_tools = |purpose: &str, tools: &[Tool]| {
            Check::of_programs(purpose, tools.iter().map(|tool| tool.find()).collect())
        };
        let mut checks = vec![
            of_tools("--on verilator", &[VERILATOR, COMPILER]),
            of_tools("--on icarus", &[IVERILOG, VVP]),
        ];
        let own = designs.iter().flat_map(|design| design.tools());
        checks.extend(own.map(|(purpose, tools)| of_tools(purpose, tools)));

        let chosen = self.board.as_ref();
        let boards = chosen.map_or(&BOARDS[..], std::slice::from_ref);
        let mut families: Vec<_> = boards.iter().map(|board| board.chip.family).collect();
        families.dedup_by_key(|family| family.to_string());
        checks.extend(families.into_iter().map(|family| {
            let found = Suite::Auto.find(family, BRIEFLY);
            Check::of_programs(format!("build for {family}"), found.map(Vec::from))
        }));
        let tool = chosen.map_or(OPEN_FPGA_LOADER, |board| board.loader.tool());
        let loader = chosen.map_or(Ok(()), check_loader);
        let loader = loader.and_then(|()| Ok(vec![tool.find()?]));
        checks.push(Check::of_programs("flash", loader));
        checks
    }
}

/// Of blinken, and of the programs that make and load a bitstream.
fn versions(checks: &[Check]) -> String {
    let programs: BTreeSet<_> = checks.iter().flat_map(|check| &check.programs).collect();
    let mut text = format!("blinken {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION"));
    for program in programs {
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        let tells = ["yosys", "nextpnr", OPEN_FPGA_LOADER.program];
        if tells.iter().any(|word| name.contains(word)) {
            text += &match version(program, BRIEFLY) {
                Some(version) => format!(", {name} {version}"),
                None => format!(", {name} of unknown version"),
            };
        }
    }
    text
}

fn ports() -> String {
    let describe = |port: SerialPortInfo| match port.port_type {
        SerialPortType::UsbPort(usb) => {
            format!("{} (USB {:04x}:{:04x})", port.port_name, usb.vid, usb.pid)
        }
        _ => port.port_name,
    };
    let found = blinken_host::system::serial_ports();
    let mut names: Vec<_> = found.into_iter().map(describe).collect();
    names.sort();
    match names.as_slice() {
        [] => "No USB serial port is plugged in; `blinken virtual-board` simulates a board."
            .to_owned(),
        names => format!("Serial ports: {}", names.join(", ")),
    }
}
