#!/usr/bin/env bash
# Install the package as users do, in empty environments outside the checkout, and try it there.
set -euo pipefail
checkout="$(cd "$(dirname "$0")/.." && pwd)"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

install() { python -m pip --python "$1/bin/python" install --quiet --no-compile "${@:2}"; }

try_predictors() (
  export PATH="$scratch/$1/bin:/usr/bin:/bin" NAMEBOOK_OFFLINE=1
  python -c 'import importlib.util as u; assert not any(map(u.find_spec, ["torch", "paddle", "sklearn"]))'
  namebook predict chinese-gender 張麗娟 | grep ',F,'
  namebook predict german-gender Freiheit --output nouns.xlsx
  namebook predict german-gender --input nouns.xlsx --output nouns.parquet
  namebook predict german-gender --input nouns.parquet | grep ',f,'
  namebook predict surname-origin Wiśniewski | grep ',polish,'
  namebook predict name-gender 'Andrea Rossi' | grep ',M,'
  namebook shares surname-origin Wiśniewski Kowalczyk | grep '^polish,'
  python -c 'import namebook; print(namebook.load("nationality").annotate(["Haruki Tanaka", None]))' | grep JP
  python -c 'import namebook; print(*namebook.NationalityPrediction().predict("Haruki Tanaka", k=1))' | grep JP
  python -c 'import namebook; namebook.train([a + b for a in "bdfgklmnprst" for b in ("ia", "on")], [*"fm"] * 12).save("mine.npz")'
  python -c 'import namebook; print(*namebook.load("mine.npz").predict("Maria"))' | grep -x f
)

create() { "$CONDA_TOOL" create --quiet --prefix "$scratch/$1" --channel conda-forge "python=$2" >/dev/null; }

create latest "$(cat "$checkout/.python-version")"
python -m pip --python latest/bin/python wheel --quiet --wheel-dir wheels "$checkout" hatchling
mv wheels/namebook-*.whl .
wheel="$(echo "$scratch"/namebook-*.whl)"

for source in "$wheel" "git+file://$checkout"; do
  echo "With the newest Python and dependencies: $source"
  latest/bin/python -m venv --clear --without-pip newest
  install newest --no-index --find-links wheels "$source"
  try_predictors newest
done

echo "With the oldest Python and dependencies that pyproject.toml allows"
read -r oldest_python oldest_dependencies < <(python -c '
import sys, tomllib
project = tomllib.load(sys.stdin.buffer)["project"]
print(project["requires-python"].strip(">="), *(d.replace(">=", "==") for d in project["dependencies"]))
' <"$checkout/pyproject.toml")
create oldest "$oldest_python"
install oldest "$wheel" $oldest_dependencies
try_predictors oldest

echo "With the extra for the book: one chapter runs, and one says what it needs"
(cd "$checkout" && python -m tools.reader_folder "$scratch/notebooks")
install newest "${wheel}[book]"
run_chapter() (
  export PATH="$scratch/newest/bin:/usr/bin:/bin" NAMEBOOK_CHECKS=strict
  export NAMEBOOK_CACHE="${NAMEBOOK_CACHE:-$checkout/data/cache}"
  jupyter execute --inplace "notebooks/$1.ipynb"
)
run_chapter 03-logistic-regression
if grep '"name": "stderr"' notebooks/03-logistic-regression.ipynb; then exit 1; fi
{ run_chapter 07-german-models 2>&1 || true; } | grep 'pip install torch'
