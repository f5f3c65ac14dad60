"""Load the conda environment's C++ and OpenMP runtimes first, so that import order does not matter.

Imported first, Paddle's wheel would load the system's older C++ runtime, which breaks conda's
pyarrow and SciPy, and an OpenMP runtime of its own, which hangs beside torch's when Python exits.
Python finds this file through the editable install. Wheels leave it out.
"""

import ctypes
import sys
from pathlib import Path

for runtime in ("libstdc++.so.6", "libiomp5.so"):
    if Path(sys.prefix, "lib", runtime).exists():
        ctypes.CDLL(runtime)  # by bare name, so that a later request for that name gets this copy
