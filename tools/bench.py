"""`make bench`: every speed that the manual states. Run it on a quiet machine."""

import sys

from namebook.datasets.fetch import ChecksumError, DataUnavailableError
from tools import (
    bench_chinese_gender,
    bench_german_gender,
    bench_naive_bayes,
    bench_neighbours,
    bench_origins,
)
from tools.bench_interfaces import print_interfaces

if __name__ == "__main__":
    try:
        bench_naive_bayes.main()
        bench_neighbours.main()
        races = bench_chinese_gender.races() + bench_german_gender.races() + bench_origins.races()
        print_interfaces(races)
    except (ChecksumError, DataUnavailableError) as error:
        sys.exit(f"The benchmark was not run: {error}")
