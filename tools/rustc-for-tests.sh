#!/bin/sh
# Stands in for rustc under `make test`, because a Cargo profile cannot tell a package's targets apart.
# Only the library is optimised: the tests would take longer to optimise than they take to run.
case " $* " in
*" --crate-type lib "*) exec "$@" -C codegen-units=1 ;;
*) exec "$@" -C opt-level=0 ;;
esac
