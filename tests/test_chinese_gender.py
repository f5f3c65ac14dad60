"""The shipped predictor, on names as users really type them."""

import pickle
import unicodedata

import numpy as np
import pandas as pd
import pytest

import namebook
from namebook.datasets.chinese_pool import pooled_names, romanised
from namebook.datasets.named_splits import pool_split
from namebook.predictors import columns

POOL = pytest.mark.files("name2gender/name.csv", "grantees/grantees.tsv", "wheels/namesex.whl")


@pytest.fixture(scope="module")
def model():
    return namebook.load("chinese-gender")


def split(model, name, **options):
    return tuple(model.annotate(name, **options).loc[0, ["surname", "given"]])


def test_plain_cases(model):
    assert model.classes_.tolist() == ["F", "M"]
    names = ["王秀英", "李娜", "张志强", "陈国栋", "Li Xiuying", "Zhiqiang Zhang"]
    assert model.predict(names).tolist() == list("FFMMFM")


@pytest.mark.parametrize(
    "forms",
    [
        [
            "秀英",
            "王秀英",
            "欧阳秀英",
            "陈林秀英",
            "歐陽秀英",
            "王秀英（教授）",
            "王秀英 Wang Xiuying",
        ],
        ["张丽娟", "張麗娟", "\ufeff张丽娟\r\n", "张\u200b丽娟", "=张丽娟"],
        ["李娜", "李 娜", "李\u3000娜", " 李娜 ", "\uf9e1娜"],
        ["Xiaoming Wang", "WANG Xiao-Ming", "xiǎomíng", unicodedata.normalize("NFD", "xiǎomíng")],
        [
            "Xiaoming",
            "Wang, Xiaoming",
            "Wang Xiao Ming",
            "wang2 xiao3ming2",
            "ＷＡＮＧ ＸＩＡＯＭＩＮＧ",
        ],
        ["Xiaoming", "Prof. Xiaoming Wang (chemist)", "Wangxiaoming", "Ouyang Xiaoming"],
        ["Lü", "Lv", "Lyu", "LǙ"],
        ["Lü Xiuying", "Lv Xiuying", "Xiuying Lyu", "Xiuying"],
        ["Li Xi'an", "Li Xi’an", "Xi-an Li"],
    ],
)
def test_forms_of_one_name_get_one_answer(model, forms):
    probabilities = model.predict_proba(forms)
    assert (probabilities == probabilities[0]).all()


@pytest.mark.parametrize(
    ("name", "surname", "given"),
    [
        ("欧阳秀英", "欧阳", "秀英"),
        ("诸葛亮", "诸葛", "亮"),
        ("朱文静", "朱", "文静"),
        ("張麗娟", "张", "丽娟"),
        ("王伟", "王", "伟"),
        ("丽", "", "丽"),
        ("文静", "", "文静"),
        ("Wei Zhang", "zhang", "wei"),
        ("Zhang Wei", "zhang", "wei"),
        ("Wei, Zhang", "wei", "zhang"),
        ("Xiuying Ouyang", "ouyang", "xiuying"),
        ("Lina", "", "lina"),
    ],
)
def test_the_split_is_shown(model, name, surname, given):
    assert split(model, name) == (surname, given)


def test_the_caller_may_state_the_type(model):
    assert split(model, "文静", name_type="full") == ("文", "静")
    assert split(model, "王伟", name_type="given") == ("", "王伟")
    assert split(model, "Zhang Wei", name_type="given") == ("", "zhangwei")
    assert model.annotate("王", name_type="full").status[0] == "no given name"
    with pytest.raises(ValueError, match="name_type"):
        model.predict("王伟", name_type="first")


def test_pinyin_is_less_sure_than_characters(model):
    names = ["丽娟", "婷婷", "志强", "建国", "秀兰", "海涛", "玉梅", "俊杰"]
    characters, pinyin = model.annotate(names), model.annotate(romanised(names))
    assert pinyin.probability.mean() < characters.probability.mean()
    assert (set(characters.script), set(pinyin.script)) == ({"characters"}, {"pinyin"})


def test_a_rare_character_does_not_silence_the_others(model):
    assert model.predict(["王𠀀婷", "王𠀀强", "王*婷"]).tolist() == ["F", "M", "F"]
    # 暂 has two sightings in the study's counts, both F.
    assert model.annotate("王暂").probability[0] < 0.95


@pytest.mark.parametrize(
    ("status", "names"),
    [
        ("empty", ["", "  ", "\u3000", None, np.nan, pd.NA, pd.NaT]),
        ("no letters", ["007", 7, 1.5, "😀", "???", "\ud800", "\ue000", "(王伟)"]),
        ("unsupported script", ["Иван", "김민준", "田中さくら", "محمد"]),
        ("not pinyin", ["John Smith", "Null", "None", "<script>", "Dr.", "Wang X*"]),
        ("unknown characters", ["王𠀀", "王**"]),
        ("too long", ["王" * 201, "a" * 1_000_000, "这是一个很长很长很长的句子而不是名字"]),
    ],
)
def test_what_is_no_name_gets_no_label_and_spoils_no_other_row(model, status, names):
    batch = ["李娜", *names, "张志强"]
    rows = model.annotate(batch)
    assert rows.status.tolist() == ["ok", *[status] * len(names), "ok"]
    assert model.predict(batch).tolist() == ["F", *[None] * len(names), "M"]
    assert rows[["label", "probability"]][1:-1].isna().all(axis=None)
    assert np.isnan(model.predict_proba(batch)[1:-1]).all()


def test_na_and_nan_are_names(model):
    assert model.annotate(["NA", "Nan"]).label.notna().all()


def test_an_ambiguous_name_keeps_its_label(model):
    rows = model.annotate(["Wei", "Yu", "Xin", "Hua", "Ying", "Gang"])
    assert rows.label.notna().all() and set(rows.status) == {"ok", "ambiguous"}
    assert ((rows.probability < 2 / 3) == (rows.status == "ambiguous")).all()


@pytest.mark.parametrize("container", [list, tuple, iter, np.array, pd.Series, pd.Index])
@pytest.mark.parametrize("names", [[], ["李娜", "", "张志强", "李娜", "Li Na"]])
def test_any_batch_gives_a_row_for_each_name(model, monkeypatch, container, names):
    monkeypatch.setattr(columns, "BATCH", 2)
    assert model.predict(container(names)).tolist() == [model.predict(name)[0] for name in names]
    assert model.predict_proba(container(names)).shape == (len(names), 2)
    assert model.annotate(container(names)).shape == (len(names), 6)


def test_a_series_keeps_its_index(model):
    names = pd.Series(["李娜", None, "张志强"], index=["007", "007", "x"], dtype="category")
    assert model.annotate(names).label.fillna("").to_dict() == {"007": "", "x": "M"}
    assert model.annotate(names).index.equals(names.index)


@pytest.mark.parametrize(
    "names",
    [b"Li Na", [b"Li Na"], [["李娜"]], np.array([["李", "娜"]]), pd.DataFrame([["李", "娜"]])],
)
def test_what_is_not_text_is_refused(model, names):
    with pytest.raises(TypeError, match="Expected"):
        model.predict(names)


@pytest.mark.parametrize("seed", range(3))
def test_any_string_gets_a_sound_row_whatever_its_neighbours(model, random_names, seed):
    names = random_names(300, seed, "王欧阳丽張𠀀anixǎ ,-()*.1ß㍿я😀\0", longest=8)
    rows = model.annotate(names)
    assert rows.label.notna().equals(rows.status.isin(["ok", "ambiguous"]))
    assert rows.probability.dropna().between(0.5, 1).all()
    pd.testing.assert_frame_equal(model.annotate(names[::-1])[::-1].reset_index(drop=True), rows)


def test_survives_pickling(model):
    assert pickle.loads(pickle.dumps(model)).annotate("Li Na").equals(model.annotate("Li Na"))


def test_an_unknown_task_lists_the_known_ones():
    with pytest.raises(ValueError, match="chinese-gender"):
        namebook.load("gender")


@POOL
def test_the_pool_has_its_sources_and_is_split_by_name():
    pool = pooled_names()
    train, dev, test = pool_split(pool)
    assert set(test.given).isdisjoint({*train.given, *dev.given})
    assert pool.source.value_counts()["Taiwan"] == 10_730
    assert 99_500 < pool.source.value_counts()["Grantees"] < 100_000
    assert set(pool.gender) == {"F", "M"}
