import pandas as pd

from namebook.models.lookup import Lookup, Majority
from namebook.runs import Experiment, stored_run

TRAIN = pd.DataFrame({"given": list("aabbc"), "gender": list("MMFFM")})
TEST = pd.DataFrame({"given": list("abbc"), "gender": list("MFFF")})


def test_it_scores_compares_and_shares_its_runs_with_stored_run(tmp_path, monkeypatch):
    monkeypatch.setenv("NAMEBOOK_RUN_FOLDER", str(tmp_path))
    experiment = Experiment(names="given", labels="gender", train=TRAIN, scored={"test": TEST})
    lookup = experiment.run(Lookup())
    assert experiment.score(lookup).value == 3 / 4
    assert experiment.score(list("MMMM"), metric="balanced accuracy").value == 1 / 2
    assert experiment.lead(lookup, experiment.run(Majority())).value == 2 / 4

    women = experiment.but(train=(["b"], ["F"]))
    assert women.run(Majority()).predicted["test"].tolist() == list("FFFF")
    assert experiment.train is TRAIN

    monkeypatch.setenv("NAMEBOOK_RUNS", "stored")
    same = stored_run(Lookup(), (TRAIN.given, TRAIN.gender), {"test": (TEST.given, TEST.gender)})
    assert same.predicted["test"].tolist() == list("MFFM")
