"""`make bench`: every speed that the manual states. Run it on a quiet machine."""

import sys

from namebook.datasets.fetch import ChecksumError, DataUnavailableError
from tools import bench_chinese_gender, bench_german_gender, bench_naive_bayes

if __name__ == "__main__":
    try:
        bench_naive_bayes.main()
        bench_chinese_gender.main()
        bench_german_gender.main()
    except (ChecksumError, DataUnavailableError) as error:
        sys.exit(f"The benchmark was not run: {error}")
