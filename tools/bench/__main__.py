"""`make bench`: every speed that the manual states. Run it on a quiet machine."""

import sys

from namebook.datasets.fetch import ChecksumError, DataUnavailableError
from tools.bench import chinese_gender, german_gender, naive_bayes, name_gender, neighbours, origins
from tools.bench.interfaces import print_interfaces
from tools.bench.timing import print_table

if __name__ == "__main__":
    try:
        naive_bayes.main()
        neighbours.main()
        races = chinese_gender.races() + german_gender.races() + origins.races()
        races += name_gender.races()
        print_table(lead for race in races for lead in race.leads)
        print_interfaces(races)
    except (ChecksumError, DataUnavailableError) as error:
        sys.exit(f"The benchmark was not run: {error}")
