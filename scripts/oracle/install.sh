#!/usr/bin/env bash
# Installs the real interpreters, and what the sandbox needs, under $ORACLES. Needs micromamba.
set -euo pipefail
: "${ORACLES:?Set ORACLES to a scratch folder.}"

PYTHONS=(3.9.23 3.10.22 3.11.17 3.12.15 3.13.16 3.14.8 3.15.1)
PACKAGES=(pytest=9.1.1 setuptools=84.0.0 hatchling=1.32.4 flit-core=4.0.2 poetry-core=2.5.0
  pdm-backend=2.4.9 editables=0.6)

create() {
  local folder="$ORACLES/$1"
  shift
  [ -d "$folder" ] || micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@"
}

# Python falls back on the prefix that it was built for, so that must be the simulated one.
for release in "${PYTHONS[@]}"; do
  create "py${release%.*}" --relocate-prefix /opt/python "python=$release"
done
create sandbox bubblewrap uv=0.12.21
create packages python=3.13 "${PACKAGES[@]}"
"$ORACLES/packages/bin/python" "$(dirname "$0")/pack_wheels.py" "$ORACLES/wheels"
