# `make test` installs what is missing and runs every quick test. The other targets are slow runs.

export PATH := $(CURDIR)/.venv/bin:$(PATH)

BLINKEN := cargo run --quiet --release --

.PHONY: test setup lint rtl

test: setup lint
	cargo test --locked --no-fail-fast

setup:
	sh .ci/setup

lint: lint-web
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	shellcheck .ci/run .ci/setup tests/installed.sh tools/picture.sh
	clang-format --dry-run --Werror sim/*.cpp

# Rewrites the emitted Verilog and the viewer layouts that the repository keeps.
rtl:
	BLINKEN_REWRITE=1 cargo test --test sudoku kept_

.PHONY: count installed

# Counts the empty 6x6 grid on two simulated cores.
count: setup
	cargo test --release --test sudoku -- --ignored six_by_six

# Installs from the last commit and from the packaged crate, and runs every engine from elsewhere.
installed: setup
	sh tests/installed.sh

.PHONY: lint-web picture aarch64-instructions

WEB := tools/lint-web

# Checks the types and the style of the replay page's scripts.
lint-web: $(WEB)/node_modules
	$(WEB)/node_modules/.bin/tsc --project $(WEB)
	$(WEB)/node_modules/.bin/eslint --config $(WEB)/eslint.config.js src/trace/replay/page

$(WEB)/node_modules: $(WEB)/package-lock.json
	npm ci --silent --prefix $(WEB)

# Remakes the README's picture from a real trace.
picture: setup
	sh tools/picture.sh

# Counts the instructions that the AArch64 solver executes on the README's puzzle.
aarch64-instructions: setup
	cargo test --release --lib -- --ignored --nocapture executed_instructions

.PHONY: bitstreams

# Builds every design that `blinken boards` lists, into build/, and prints the table of docs/boards.md.
bitstreams: setup
	cargo test --release --test boards -- --ignored --nocapture every_offered_pair
