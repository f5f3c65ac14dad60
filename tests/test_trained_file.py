"""The file that a trained predictor saves."""

import pickle
import zipfile

import numpy as np
import pytest

import namebook
from namebook.predictors.tasks import weights_path
from namebook.predictors.weights_file import write_weights

NAMES = [
    f"{first}{second}{end}" for first in "bdfgk" for second in "aeio" for end in ("nia", "ndo")
]


@pytest.fixture(scope="module")
def model():
    return namebook.train(NAMES, ["f", "m"] * 20)


def assert_refused(file):
    with pytest.raises(ValueError, match="is damaged, or is not a predictor") as raised:
        namebook.load(file)
    assert str(file) in str(raised.value) and "\n" not in str(raised.value)


@pytest.mark.parametrize("name", ["mine.npz", "mine", "new/mine.model"])
def test_it_is_saved_under_the_name_given_and_answers_the_same(model, tmp_path, name):
    model.save(str(tmp_path / name))
    loaded = namebook.load(str(tmp_path / name))
    assert loaded.annotate(NAMES, top=2).equals(model.annotate(NAMES, top=2))
    assert str(loaded.report) == str(model.report)
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [tmp_path / name]


def test_it_holds_no_names_and_no_pickles(model, tmp_path):
    model.save(tmp_path / "mine.npz")
    with np.load(tmp_path / "mine.npz", allow_pickle=False) as arrays:
        content = b"".join(array.tobytes() for array in arrays.values())
    assert not any(name.encode(way) in content for name in NAMES for way in ("utf-8", "utf-32-le"))


def test_what_is_neither_task_nor_file(tmp_path):
    for wrong in ["nationalty", tmp_path / "absent.npz", tmp_path, "", "a" * 5_000]:
        with pytest.raises(ValueError, match=r"Unknown task .* or name a file"):
            namebook.load(wrong)


def test_files_that_are_not_ours(tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "list.csv").write_text("name,label\n")
    (tmp_path / "pickled").write_bytes(pickle.dumps({"format": 2}))
    np.save(tmp_path / "array.npy", np.eye(3))
    np.savez(tmp_path / "arrays.npz", table=np.eye(3))
    np.savez(tmp_path / "objects.npz", format=2, table=np.array([{}]))
    np.savez(tmp_path / "old.npz", format=1)
    with zipfile.ZipFile(tmp_path / "book.xlsx", "w") as archive:
        archive.writestr("format", "2")
    for file in [*tmp_path.iterdir(), weights_path("german-gender")]:
        assert_refused(file)


def test_arrays_that_do_not_fit_together(model, tmp_path):
    weights, changes = model.weights, []
    for name, array in weights.items():
        changes += [{name: array[None]}, {name: array.astype("S")}]
        if array.ndim and name != "alphabet":
            changes += [{name: array[:-1]}, {name: array[..., :0]}]
        if array.dtype.kind == "f":
            changes += [{name: array * np.float32(np.nan)}, {name: array + np.float32(1e30)}]
    changes += [{"longest": np.array(size)} for size in (-1, 0, 2**40)]
    changes += [{"alphabet": np.uint32([0x110000])}, {"prior": np.array([1.0, 0.0])}]
    changes += [{"classes": np.array(["m", "m"])}, {"by_word": np.array(True)}]
    changes += [{"any_string": np.array(False)}, {"report": np.frombuffer(b"{}", np.uint8)}]
    lacking = [{k: v for k, v in weights.items() if k != name} for name in weights]
    for changed in [{**weights, **change} for change in changes] + lacking:
        write_weights(changed, tmp_path / "changed.npz")
        assert_refused(tmp_path / "changed.npz")


def test_a_damaged_byte_is_refused_or_does_no_harm(model, tmp_path):
    model.save(file := tmp_path / "mine.npz")
    whole, expected, refused = file.read_bytes(), model.predict_proba(NAMES), 0
    for at in np.random.default_rng(0).integers(len(whole), size=60):
        file.write_bytes(whole[:at])
        assert_refused(file)
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            assert (namebook.load(file).predict_proba(NAMES) == expected).all()
        except ValueError:
            assert_refused(file)
            refused += 1
    assert refused > 30
