"""Two published test sets for gender from names, with the answers that services gave then.

Both have a `name` and its `gender`, and a column for each service with F, M or nothing.
"""

import zipfile

import pandas as pd

from namebook.datasets.fetch import fetch

LABELS = {"f": "F", "m": "M", "female": "F", "male": "M"}
# Gender API and NameAPI were asked twice. As in the paper, the better way of each is kept.
AUTHOR_SERVICES = {
    "Gender API": "gender_api",
    "NamSor": "namsor",
    "genderize.io": "genderize_io",
    "NameAPI": "name_api_full",
}
PHYSICIAN_SERVICES = {"Gender API": "ga", "NamSor": "na", "genderize.io": "ge"}


def authors() -> pd.DataFrame:
    """Santamaría and Mihaljević's authors of known gender, and answers of 2018.

    A `name` is whole and in lower case. `given` has its first and middle names.
    """
    with zipfile.ZipFile(fetch("benchmarks/santamaria.zip")) as files:

        def read(member: str) -> pd.DataFrame:
            return pd.read_csv(files.open(member), dtype=str, keep_default_na=False)

        rows = read("raw_data/all.csv")
        answers = {
            service: read(f"{folder}/all_{folder}.csv")["gender_infered"].map(LABELS)
            for service, folder in AUTHOR_SERVICES.items()
        }
    people = {
        "name": rows["full_name"],
        "given": (rows["first_name"] + " " + rows["middle_name"]).str.strip(),
        "gender": rows["gender"].map(LABELS),
    }
    return pd.DataFrame(people | answers).dropna(subset="gender", ignore_index=True)


def physicians() -> pd.DataFrame:
    """Sebo's physicians in Switzerland, and answers of 2021. A `name` is the `given` name alone."""
    rows = pd.read_csv(fetch("benchmarks/sebo.csv"), dtype=str, keep_default_na=False)
    people = {"name": rows["fname"], "given": rows["fname"]}
    columns = {"gender": "real"} | PHYSICIAN_SERVICES
    labels = {title: rows[f"{column}_gender"].map(LABELS) for title, column in columns.items()}
    return pd.DataFrame(people | labels)
