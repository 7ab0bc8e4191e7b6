//! Verilog compiled by Verilator into a cached shared library, and clocked in this process.

use std::ffi::c_void;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use blinken_hdl::Pinout;
use blinken_host::cache::cached;
use blinken_host::tools;
use blinken_host::tools::Tool;
use libloading::Library;

use super::Device;

pub const VERILATOR: Tool = Tool::new("verilator", "verilator").on_mac("brew install verilator");
pub const COMPILER: Tool = Tool::new("c++", "g++").on_mac("xcode-select --install");

const HARNESS: &str = include_str!("verilator_harness.cpp");
const VERILATOR_FLAGS: &str = "--cc --top-module harness --Mdir . -O3 --x-assign fast --x-initial fast \
    --no-timing -Wno-fatal -Wno-lint -Wno-style --output-split 0 --output-split-cfuncs 20000";
const COMPILER_FLAGS: &str = "-std=c++17 -O2 -fPIC -pthread -w";
const RUNTIME: &str = "#include \"verilated.cpp\"\n#include \"verilated_threads.cpp\"\n\
    double sc_time_stamp() { return 0; }\n";

const UNWRITABLE: &str = "cannot write the simulator's sources";

type Tick = unsafe extern "C" fn(*mut c_void, *const u64, *mut u64);
type Close = unsafe extern "C" fn(*mut c_void);

pub struct Verilator {
    device: *mut c_void,
    tick: Tick,
    close: Close,
    words: (usize, usize),
    /// Keeps the code behind the pointers loaded.
    _library: Library,
}

impl Verilator {
    pub fn new(verilog: &str, pinout: &Pinout) -> Result<Self> {
        let path = build(verilog)?;
        let unloadable = || {
            format!(
                "cannot load {}; delete its folder to build it again",
                path.display()
            )
        };
        // SAFETY: the library was built from `HARNESS`, which declares these three functions so.
        unsafe {
            let library = Library::new(&path).with_context(unloadable)?;
            let open = *library.get::<unsafe extern "C" fn() -> *mut c_void>(b"device_open")?;
            Ok(Self {
                tick: *library.get(b"device_tick")?,
                close: *library.get(b"device_close")?,
                device: open(),
                words: (pinout.inputs.len(), pinout.values().count()),
                _library: library,
            })
        }
    }
}

impl Device for Verilator {
    fn tick(&mut self, inputs: &[u64], values: &mut [u64]) -> Result<()> {
        assert_eq!((inputs.len(), values.len()), self.words);
        // SAFETY: the device is open, and the slices are as long as the harness's ports.
        unsafe { (self.tick)(self.device, inputs.as_ptr(), values.as_mut_ptr()) };
        Ok(())
    }
}

impl Drop for Verilator {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.close)(self.device) };
    }
}

fn build(verilog: &str) -> Result<PathBuf> {
    let version = tools::run(VERILATOR.command()?.arg("--version"))?;
    ensure!(
        !version.starts_with("Verilator 4"),
        "blinken needs Verilator 5, not {}",
        version.trim()
    );
    let target = std::env::consts::ARCH;
    let contents = [
        &version,
        target,
        VERILATOR_FLAGS,
        &compiler_flags().join(" "),
        RUNTIME,
        HARNESS,
        verilog,
    ];
    let folder = cached("verilator", &contents, |folder| {
        let _busy = tools::spinner("compiling the circuit with Verilator; later runs reuse it");
        // Verilator's own runtime is half of a small build, and the same for every circuit.
        let runtime = cached("verilator-runtime", &contents[..5], |folder| {
            fs::write(folder.join("runtime.cpp"), RUNTIME).context(UNWRITABLE)?;
            tools::run(compiler(folder)?.args(["-c", "runtime.cpp"])).map(drop)
        })?;
        let work = tempfile::tempdir_in(folder).context(UNWRITABLE)?;
        verilate(verilog, work.path())?;
        let link = ["-shared", "-o", "../device.so", "device.cpp"];
        tools::run(
            compiler(work.path())?
                .args(link)
                .arg(runtime.join("runtime.o")),
        )
        .map(drop)
    })?;
    Ok(folder.join("device.so"))
}

/// Leaves `device.cpp`, which includes all the C++. Verilator's makefiles are not used, because
/// they refuse a folder with a space in its path.
fn verilate(verilog: &str, folder: &Path) -> Result<()> {
    fs::write(folder.join("harness.v"), verilog).context(UNWRITABLE)?;
    let flags = VERILATOR_FLAGS.split_whitespace();
    tools::run(
        VERILATOR
            .command()?
            .current_dir(folder)
            .args(flags)
            .arg("harness.v"),
    )?;
    let mut source = HARNESS.to_owned();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().display().to_string();
        if name.ends_with(".cpp") {
            source += &format!("#include \"{name}\"\n");
        }
    }
    fs::write(folder.join("device.cpp"), source).context(UNWRITABLE)
}

fn compiler(folder: &Path) -> Result<Command> {
    let root = tools::run(VERILATOR.command()?.args(["--getenv", "VERILATOR_ROOT"]))?;
    let include = Path::new(root.trim()).join("include");
    let mut command = COMPILER.command()?;
    // So that its temporary files go with the folder, even if it is killed.
    command.env("TMPDIR", folder);
    command.current_dir(folder).args(compiler_flags());
    command
        .arg("-I")
        .arg(include.join("vltstd"))
        .arg("-I")
        .arg(include);
    Ok(command)
}

/// `BLINKEN_CXXFLAGS` comes last, so that its `-O0` wins.
fn compiler_flags() -> Vec<String> {
    // The rules are full of `a & !b`, which these extensions do in one instruction.
    let extensions = [
        #[cfg(target_arch = "x86_64")]
        (is_x86_feature_detected!("bmi1"), "-mbmi"),
        #[cfg(target_arch = "x86_64")]
        (is_x86_feature_detected!("bmi2"), "-mbmi2"),
    ];
    let usable = extensions
        .into_iter()
        .filter_map(|(present, flag): (bool, _)| present.then_some(flag));
    let chosen = std::env::var("BLINKEN_CXXFLAGS").unwrap_or_default();
    let flags = COMPILER_FLAGS.split_whitespace().chain(usable);
    flags
        .chain(chosen.split_whitespace())
        .map(str::to_owned)
        .collect()
}
