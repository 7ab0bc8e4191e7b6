# `make test` installs what is missing and runs every quick test. The other targets are slow runs.

export PATH := $(CURDIR)/.venv/bin:$(PATH)

WEB := tools/lint-web

.PHONY: test setup lint rtl picture hardest
.PHONY: proofs netlists faults count installed bitstreams aarch64-instructions

test: setup lint
	cargo test --locked --no-fail-fast

setup:
	sh .ci/setup

lint: $(WEB)/node_modules
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --no-default-features -- -D warnings
	shellcheck .ci/run .ci/setup tests/installed.sh tools/picture.sh
	clang-format --dry-run --Werror sim/*.cpp
	$(WEB)/node_modules/.bin/tsc --project $(WEB)
	$(WEB)/node_modules/.bin/eslint --config $(WEB)/eslint.config.js src

$(WEB)/node_modules: $(WEB)/package-lock.json | setup
	npm ci --silent --prefix $(WEB)

# Rewrites the emitted Verilog and the viewer layouts that the repository keeps.
rtl:
	BLINKEN_REWRITE=1 cargo test --test sudoku kept_

# Remakes the README's picture from a real trace.
picture: setup
	sh tools/picture.sh

# Forges the example hull that needs all 15 instructions again, and compares.
hardest:
	cargo test --release --test spring -- --ignored hardest

# Runs every formal proof, the slow ones too.
proofs: setup
	cargo test --release --test evidence -- --include-ignored proofs::

# Simulates what Yosys makes of each core beside the model, at 9x9 too.
netlists: setup
	cargo test --release --test evidence -- --include-ignored netlists::

# Injects faults into each core, and reports the share that `verify` catches.
faults: setup
	cargo test --release --test evidence -- --ignored --nocapture faults::

# Counts the empty 6x6 grid on two simulated cores.
count: setup
	cargo test --release --test sudoku -- --ignored six_by_six

# Installs from the last commit and from the packaged crate, and runs every engine from elsewhere.
installed: setup
	sh tests/installed.sh

# Builds every design that `blinken boards` lists, into build/, and prints the table of docs/boards.md.
bitstreams: setup
	cargo test --release --test boards -- --ignored --nocapture every_offered_pair

# Counts the instructions that the AArch64 solver executes on the README's puzzle.
aarch64-instructions: setup
	cargo test --release --lib -- --ignored --nocapture executed_instructions
