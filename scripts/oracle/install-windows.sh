#!/usr/bin/env bash
# Installs the Windows interpreters under $ORACLES. Needs micromamba; running them needs Wine.
set -euo pipefail
: "${ORACLES:?Set ORACLES to a scratch folder.}"

for release in 3.9.23 3.10.22 3.11.17 3.12.15 3.13.16 3.14.8; do
  folder="$ORACLES/win${release%.*}"
  [ -d "$folder" ] || micromamba create --quiet --yes --prefix "$folder" --channel conda-forge \
    --platform win-64 "python=$release"
  # Some releases get a `lib` beside `Lib`, which hides the standard library from Wine.
  rm -rf "$folder/lib"
done
[ -d "$ORACLES/wine" ] || WINEPREFIX="$ORACLES/wine" WINEDEBUG=-all wineboot --init
