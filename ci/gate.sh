#!/usr/bin/env bash
# jig's gate for a push or a pull request, on any CI system. Run it in the project, once its linters are installed.
#
#     gate.sh [BASE]
#
# Exits 0 when every step is clean, 1 when any found a fault, and otherwise 2 when any could not grade.
exec node "$(dirname "${BASH_SOURCE[0]}")/../bin/jig" ci -- "${1:-}"
