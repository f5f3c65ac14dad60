import numpy as np
import pandas as pd
import pytest

from namebook.text import spell


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("size", [0, 1, 50])
def test_a_spelling_behaves_like_its_strings(random_names, seed, size):
    names = random_names(size, seed)
    spelling = spell(names)
    cuts = np.random.default_rng(seed).integers(0, 4, size)
    assert spelling.tolist() == names
    assert spelling.lengths.tolist() == [len(name) for name in names]
    assert spelling.point_at(1).tolist() == [ord(name[1:2] or "\0") for name in names]
    assert spelling.han_only().tolist() == [name.replace("a", "") for name in names]
    assert spelling.without_first(cuts).tolist() == [
        name[cut:] for name, cut in zip(names, cuts, strict=True)
    ]


@pytest.mark.parametrize("container", [list, tuple, iter, np.array, pd.Series, pd.Index])
def test_any_batch_will_do(container):
    assert spell(container(["王伟", "NA"])).tolist() == ["王伟", "NA"]


@pytest.mark.parametrize(
    ("names", "error", "message"),
    [
        ("王伟", TypeError, "not one str"),
        (pd.DataFrame({"name": ["王伟"]}), TypeError, "not one DataFrame"),
        (["王伟", None], TypeError, "item 1 is None"),
        (pd.Series(["王伟", None]), TypeError, "item 1 is nan"),
        (["王\0伟"], ValueError, "NUL"),
    ],
)
def test_bad_batches_are_refused(names, error, message):
    with pytest.raises(error, match=message):
        spell(names)
