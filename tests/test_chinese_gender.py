"""The shipped predictor, on names as users really type them."""

import pickle
import unicodedata

import numpy as np
import pandas as pd
import pytest

import namebook
from namebook.datasets.chinese_pool import candidate_names, pooled_names, romanised
from namebook.datasets.chinese_spellings import wade_giles
from namebook.datasets.named_splits import pool_split, widened_split
from namebook.predictors import columns
from namebook.predictors.chinese_gender import ChineseGender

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
        [
            "王秀英",
            "王秀英教授",
            "王秀英 女士",
            "王教授秀英",
            "Dr 王秀英",
            "王秀英副院長",
            "王秀英\n博士",
        ],
        [
            "Wei Zhang",
            "Wei A. Zhang",
            "Wei Zhang, M.D.",
            "Assoc. Prof. Wei Zhang PhD",
            "Zhang Wei et al.",
        ],
        ["Chen Xiaowen", "Chen, Hsiao-Wen", "Ch'en Hsiao-wen", "Hsiaowen Chen"],
        ["Kaiming Li", "Kai-Ming Lee", "Wong Kai-Ming", "K’ai-ming Tsai"],
        ["Junjie Zhang", "Chun-Chieh Chang"],
        ["Xiaochun Li", "Xiaochun Lee"],
        ["Yichen Wu", "I-Chen Wu"],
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
        ("Hsieh Su-wei", "xie", "suwei"),
        ("Ou Yang, Xiuying", "ouyang", "xiuying"),
        ("Wang Xiu'e", "wang", "xiue"),
        ("欧阳 秀英", "欧阳", "秀英"),
        ("李叔同", "李", "叔同"),
        ("小林", "", "小林"),
        ("Mrs Wang", "wang", ""),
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
        ("empty", ["", "  ", "\u3000", "\r\n", None, np.nan, pd.NA, pd.NaT]),
        ("no letters", ["007", 7, 1.5, "😀", "???", "\ud800", "\ue000", "(王伟)"]),
        ("unsupported script", ["Иван", "김민준", "田中さくら", "محمد"]),
        ("not pinyin", ["John Smith", "Null", "None", "<script>", "Wang X*", "Naoko Sato"]),
        ("only initials or titles", ["Dr.", "A. B.", "教授"]),
        ("no given name", ["Mrs Wang", "Mr and Mrs Lee", "Prof. Ouyang", "Wang et al.", "Dr 王"]),
        ("no given name", ["王教授", "李太太", "欧阳先生", "張老師", "老王", "小李", "王总"]),
        ("no given name", ["A. Wang", "Wang, X.", "Wang XM", "Y.-C. Chen", "Li E"]),
        (
            "several names",
            ["王秀英、张志强", "王秀英，张志强", "李娜 王伟", "李娜和王伟", "李娜\n王伟"],
        ),
        (
            "several names",
            ["Li Na; Wang Wei", "Li Na, Wang Wei", "Li Na and Wang Wei", "Wang X, Li Y"],
        ),
        ("several names", ["王先生 李太太", "Smith, J. and Wang, Xiaoming", "Li, Na, Wang, Wei"]),
        ("not a name", ["不详", "無", "姓名", "合计"]),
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
    assert model.annotate(["Na", "Nan"]).label.notna().all()


def test_what_only_spells_a_name_is_unlikely_but_keeps_its_label(model):
    foreign = ["Yusuke Kanai", "Linda Wang", "Anna", "Tina Chen", "Mike Lee", "Tanaka", "田中太郎"]
    rows = model.annotate([*foreign, "北京大学", "中国银行", "Wang", "王"])
    assert (rows.status == "unlikely name").all() and rows.label.notna().all()
    chinese = [
        "Lina Wang",
        "An-na Li",
        "Lin Da",
        "Wong Mei-Ling",
        "欧阳秀英",
        "诸葛亮",
        "王梓涵",
        "丽",
    ]
    assert "unlikely name" not in set(model.annotate(chinese).status)


def test_wade_giles():
    pinyin = ["lai", "hai", "xiao", "qian", "zhong", "guo", "ruo", "jie", "xue", "zi", "shi", "yi"]
    written = [
        "lai",
        "hai",
        "hsiao",
        "ch'ien",
        "chung",
        "kuo",
        "jo",
        "chieh",
        "hsueh",
        "tzu",
        "shih",
        "i",
    ]
    assert [*map(wade_giles, pinyin)] == written


def test_weights_without_the_later_arrays_still_answer(model):
    later = ("spellings", "scales", "leans", "least_odds", "most_foreign", "foreign_")
    older = {name: part for name, part in model.weights.items() if not name.startswith(later)}
    rows = ChineseGender(older).annotate(["王秀英", "Zhiqiang Zhang"])
    assert rows.label.tolist() == ["F", "M"] and set(rows.status) == {"ok"}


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
    names = random_names(300, seed, "王欧阳丽張𠀀老先生小anixtǎ ,;'-()*.1ß㍿я😀\0", longest=8)
    rows = model.annotate(names)
    assert rows.label.notna().equals(rows.status.isin(["ok", "ambiguous", "unlikely name"]))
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


@POOL
@pytest.mark.files("candidates/taiwan.zip")
def test_the_candidates_join_the_split_and_change_none_of_its_rows():
    pool, candidates = pooled_names(), candidate_names()
    assert 38_000 < len(candidates) < 39_000 and set(candidates.gender) == {"F", "M"}
    assert candidates.born.between(1920, 2000).all()
    train, dev, test = parts = widened_split(pool, candidates)
    assert set(test.given).isdisjoint({*train.given, *dev.given})
    assert pd.concat(parts).index.is_unique and sum(map(len, parts)) == len(pool) + len(candidates)
    for part, own in zip(parts, pool_split(pool), strict=True):
        assert part.index[part.source != "Candidates"].equals(own.index)
