# `make quick` is for after an edit, and `make test` for before a commit: it installs what is missing
# and runs every check but the slow ones. `make test-all` runs those too, and the later targets some.

export PATH := $(CURDIR)/.venv/bin:$(PATH)
# Every suite finds the simulators that another has built.
export BLINKEN_CACHE := $(CURDIR)/target/tmp

WEB := tools/lint-web
PYTHON := $(wildcard tools/*.py examples/cocotb/*.py tests/boards/*.py)
SUITES := $(patsubst tests/%/main.rs,test-%,$(wildcard tests/*/main.rs)) \
	$(patsubst tests/%.rs,test-%,$(wildcard tests/*.rs))

# Cargo picks its own number of jobs. The slow targets reuse what `make test` has compiled.
CARGO := MAKEFLAGS= cargo
TEST := $(CARGO) test --locked --no-fail-fast

# `make test TIMES=1` prints each test's seconds, which the test harness calls an unstable feature.
ifdef TIMES
TIMED := --config "target.'cfg(unix)'.runner='env RUSTC_BOOTSTRAP=1'" -- -Z unstable-options --report-time
endif

.PHONY: quick test test-all compile test-units test-examples $(SUITES)
.PHONY: cross cross-windows cross-macos setup lint lint-rust lint-library lint-others rtl picture demo hardest lower-bounds
.PHONY: sweeps proofs netlists faults link-faults host-speed damage count installed bitstreams aarch64-instructions

# These simulate for less time than an optimising C++ compiler would take.
quick test-units test-examples $(SUITES): export BLINKEN_CXXFLAGS := -O0
# These simulate for longer, but the mutants' C++ is too large for -O2.
test-all faults: export BLINKEN_CXXFLAGS := -O1

# The unit tests, and each Sudoku core beside its model.
quick: setup
	cargo fmt --check
	$(TEST) --lib --quiet
	$(TEST) --test sudoku --quiet -- lockstep::engines_stay_in_step emitted_variants kept_

# Two at a time, so that no core idles while one suite waits for its last test.
test:
	$(MAKE) --jobs 2 --keep-going --output-sync --no-print-directory \
		compile lint test-units $(SUITES) test-examples cross-windows

# After a stop, it goes on with the slow tests that have not passed yet.
test-all: setup lint-library
	MAKEFLAGS= sh tools/slow-tests.sh
	$(MAKE) test

compile:
	$(TEST) --all-targets --no-run

test-units: setup compile
	$(TEST) --lib $(TIMED)

test-examples: setup compile
	$(TEST) --bins --examples $(TIMED)
	$(TEST) --doc

$(SUITES): test-%: setup compile
	$(TEST) --test $* $(TIMED)

setup:
	sh .ci/setup

# Checks that blinken compiles for the other systems.
cross: cross-windows cross-macos

cross-windows:
	MAKEFLAGS= sh tools/cross-check.sh x86_64-pc-windows-msvc

cross-macos:
	MAKEFLAGS= sh tools/cross-check.sh aarch64-apple-darwin

lint: lint-rust lint-others

lint-rust:
	cargo fmt --check
	$(CARGO) clippy --locked --all-targets -- -D warnings

# The library alone, as a design that only wants the cores builds it.
lint-library:
	$(CARGO) clippy --locked --package blinken --no-default-features -- -D warnings

lint-others: setup $(WEB)/node_modules
	shellcheck .ci/run .ci/setup tests/installed.sh tools/*.sh
	clang-format --dry-run --Werror crates/sim/src/*.cpp tests/boards/*.cpp
	ruff format --no-cache --check $(PYTHON)
	ruff check --no-cache $(PYTHON)
	mypy --config-file tools/mypy.ini $(PYTHON)
	$(WEB)/node_modules/.bin/tsc --project $(WEB)
	$(WEB)/node_modules/.bin/eslint --config $(WEB)/eslint.config.js crates

$(WEB)/node_modules: $(WEB)/package-lock.json | setup
	npm ci --silent --prefix $(WEB)

# Rewrites the emitted Verilog, the constraints and the viewer layouts that the repository keeps.
rtl:
	BLINKEN_REWRITE=1 $(TEST) --test sudoku kept_

# Remakes the pictures of the replay page and of GTKWave from real traces.
picture: setup
	sh tools/picture.sh

# Remakes the moving picture of the demo, on Arto Inkala's AI Escargot, and the robot's still one.
# The slow clock only saves time.
ESCARGOT := 1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..
FILMED := cargo run --quiet -- virtual-board --board ulx3s-12f --video
demo: setup
	$(FILMED) sudoku --demo $(ESCARGOT) --clock 0.25 --baud 19200 --picture docs/demo.png --at 2.7 --frames 42
	$(FILMED) spring --picture docs/robot.png --at 3.9

# Forges the example hull that needs all 15 instructions again, and compares.
hardest:
	$(TEST) --test spring -- --ignored hardest

# Runs the slow tests that no target below claims.
CLAIMED := link_faults proofs:: netlists:: faults:: six_by_six hardest lower_bounds executed_instructions
sweeps: setup
	$(TEST) --tests -- --ignored $(CLAIMED:%=--skip %)

# Has Z3 confirm that forged hulls have no shorter program, and tries every length of WALK.
lower-bounds: setup
	$(TEST) --tests -- --ignored --nocapture lower_bounds

# Runs every formal proof, the slow ones too.
proofs: setup
	$(TEST) --test evidence -- --include-ignored proofs::

# Simulates what Yosys makes of each core, and of a board top of each FPGA family, beside the model.
netlists: setup
	$(TEST) --test evidence --test boards -- --include-ignored netlists::

# Injects faults into each core, and reports the share that `verify` catches.
faults: setup
	$(TEST) --test evidence -- --ignored --nocapture faults::

# Damaged and lost bytes between the real host and simulated board tops. BLINKEN_FAULTS sets how many.
link-faults: setup
	$(TEST) --lib -- --ignored --nocapture link_faults

# Times the host alone, against a stand-in that replays the answers to PUZZLES, a file of 9x9 lines.
host-speed:
	$(CARGO) build --release --locked
	python3 tools/host_speed.py target/release/blinken $(PUZZLES)

# Damages one line in each of 100,000 puzzle files, and demands the right puzzles or an error.
damage:
	$(TEST) --lib -- --ignored damage::

# Counts the empty 6x6 grid on two simulated cores.
count: setup
	$(TEST) --test sudoku -- --ignored six_by_six

# Installs from the last commit and from the packaged crates, and runs every engine from elsewhere.
installed: setup
	sh tests/installed.sh

# Builds every design that `blinken boards` lists, into build/, and prints the table of docs/boards.md.
# `make bitstreams ONLY=ulx3s` builds some.
bitstreams: setup
	$(TEST) --tests --no-run
	python3 tools/bitstreams.py target/debug/blinken

# Counts the instructions that the AArch64 solver executes on the README's puzzle.
aarch64-instructions: setup
	$(TEST) --lib -- --ignored --nocapture executed_instructions
