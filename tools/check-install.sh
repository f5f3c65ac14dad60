#!/usr/bin/env bash
# Install a wheel, and then the last commit by its git address, each in an empty environment outside
# the checkout and with no index, and run every predictor there.
set -euo pipefail
checkout="$(cd "$(dirname "$0")/.." && pwd)"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

python -m pip wheel --quiet --wheel-dir wheels "$checkout" hatchling
mv wheels/namebook-*.whl .

for source in namebook-*.whl "git+file://$checkout"; do
  python -m venv --clear --without-pip empty
  python -m pip --python empty/bin/python install --quiet --no-compile --no-index --find-links wheels "$source"
  (
    export PATH="$scratch/empty/bin:/usr/bin:/bin" NAMEBOOK_OFFLINE=1
    python -c 'import importlib.util as u; assert not any(map(u.find_spec, ["torch", "paddle", "sklearn"]))'
    namebook predict chinese-gender 張麗娟 | grep ',F,'
    namebook predict german-gender Freiheit --output nouns.xlsx
    namebook predict german-gender --input nouns.xlsx | grep ',f,'
    namebook predict surname-origin Wiśniewski | grep ',polish,'
    namebook shares surname-origin Wiśniewski Kowalczyk | grep '^polish,'
    python -c 'import namebook; print(*namebook.NationalityPrediction().predict("Haruki Tanaka", k=1))' | grep JP
  )
done
