"""The benchmarks. `timing.py` has what they share."""
