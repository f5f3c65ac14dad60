"""Load the conda environment's C++ runtime at start-up, so that import order does not matter.

A pip wheel such as Paddle's would otherwise load the system's older one, and conda's pyarrow and
SciPy then fail to import. Python finds this file through the editable install; wheels leave it out.
"""

import ctypes
import sys
from pathlib import Path

runtime = Path(sys.prefix, "lib", "libstdc++.so.6")
if runtime.exists():
    ctypes.CDLL(str(runtime))
