#!/usr/bin/env bash
# Run a command in .conda/. `conda run` would do, but it holds back output until the command ends.
CONDA_PREFIX="$(cd "$(dirname "$0")/.." && pwd)/.conda"
export CONDA_PREFIX PATH="$CONDA_PREFIX/bin:$PATH"
# Keep the reader's own packages and kernels from shadowing the pinned ones.
export PYTHONNOUSERSITE=1 JUPYTER_PREFER_ENV_PATH=1 QUARTO_PYTHON="$CONDA_PREFIX/bin/python"
for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do
  . "$script"
done
exec "$@"
