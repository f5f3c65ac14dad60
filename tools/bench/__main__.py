"""`make bench`: measure every speed that the manual states. Run it on a quiet machine."""

import sys

from namebook.datasets.fetch import ChecksumError, DataUnavailableError
from tools.bench import files, naive_bayes, neighbours, predictors, record, train

PARTS = {
    "predictors": lambda: predictors.tables(predictors.races()),
    "files": files.tables,
    "models": lambda: {"loops": naive_bayes.rows() + neighbours.rows()},
    "training": train.tables,
}

if __name__ == "__main__":
    if not set(chosen := sys.argv[1:] or list(PARTS)) <= PARTS.keys():
        sys.exit(f"Choose from these parts: {', '.join(PARTS)}.")
    try:
        for part in chosen:
            record.save(PARTS[part]())
    except (ChecksumError, DataUnavailableError) as error:
        sys.exit(f"The benchmark was not run: {error}")
    print(f"The figures are in {record.FIGURES}, and in the tables of {record.MANUAL}.")
