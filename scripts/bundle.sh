#!/bin/sh
# Usage: scripts/bundle.sh [ID...]
# Writes target/submit/pID/main.rs for each problem named, or for all of them.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
exec cargo coach bundle "$@"
