import zipfile

import pandas as pd
import pytest

from namebook.datasets.chinese import chinese_names, men_and_women, read_name2gender, with_undefined
from namebook.datasets.released import released_counts, released_surname_shares, released_weights
from namebook.datasets.surnames import (
    listed_surnames,
    mix_types,
    population_surnames,
    redraw_surnames,
)

CCNC = (
    "last name\tfirst name\tfull name\tgender\n"
    "欧阳\t秀英\t欧阳秀英\tF\n王\t伟\t王伟\tM\n李\t\t李\tM\n周\t晨𠮷\t周晨𠮷\tU\n"
)


def put_ccnc(cache, text):
    (cache / "ccnc").mkdir()
    with zipfile.ZipFile(cache / "ccnc/ccnc.txt.zip", "w") as archive:
        archive.writestr("__MACOSX/._ccnc.txt", b"\x00\x05")
        archive.writestr("ccnc.txt", text)


@pytest.mark.parametrize("text", [CCNC, "\ufeff" + CCNC.replace("\n", "\r\n")])
def test_ccnc_keeps_compound_surnames_and_its_own_u(empty_cache, text):
    put_ccnc(empty_cache, text)
    names = with_undefined(chinese_names("ccnc"))
    assert names.to_dict("list") == {
        "surname": ["欧阳", "王", "周"],
        "given": ["秀英", "伟", "晨𠮷"],
        "full": ["欧阳秀英", "王伟", "周晨𠮷"],
        "gender": ["F", "M", "U"],
        "label": ["F", "M", "U"],
    }
    assert men_and_women(names).given.tolist() == ["秀英", "伟"]


def test_an_unknown_label_is_an_error(empty_cache):
    put_ccnc(empty_cache, CCNC + "王\t芳\t王芳\t女\n")
    with pytest.raises(ValueError, match="王芳"):
        chinese_names("ccnc")


def test_an_unknown_corpus_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"name2gender.*ccnc"):
        chinese_names("other")


def test_name2gender_drops_blank_and_garbled_rows(tmp_path):
    file = tmp_path / "name.csv"
    file.write_bytes("王小明,男\r\n\r\n,女\r\n李,男\r\n张婉?,女\r\n赵𠮷,女\r\n".encode("gb18030"))
    assert read_name2gender(file).to_numpy().tolist() == [
        ["王", "小明", "王小明", "M"],
        ["赵", "𠮷", "赵𠮷", "F"],
    ]


@pytest.mark.parametrize(
    ("genders", "labels"), [("MMF", "UUU"), ("FFM", "UUU"), ("MMMF", "MMMF"), ("F", "F")]
)
def test_u_starts_at_exactly_a_third(genders, labels):
    names = pd.DataFrame({"given": ["晨"] * len(genders) + ["伟"], "gender": [*genders, "M"]})
    assert with_undefined(names).label.tolist() == [*labels, "M"]


def test_redrawn_surnames_follow_the_shares_and_keep_the_rest(corpus):
    redrawn = redraw_surnames(corpus, pd.Series({"李": 3, "欧阳": 1}))
    assert (redrawn.surname == "李").mean() == pytest.approx(0.75, abs=0.05)
    assert (redrawn.full == redrawn.surname + corpus.given).all()
    assert redrawn.gender.equals(corpus.gender)


def test_a_mix_has_exactly_the_share_asked_for(corpus):
    mix = mix_types(corpus, 0.25)
    assert (mix.typed == mix.full).sum() == 150
    assert (mix.typed == mix.given).sum() == 450


def test_population_surnames():
    shares = population_surnames()
    assert list(shares.index[:3]) == ["王", "李", "张"]
    assert shares.sum() == pytest.approx(1)


@pytest.mark.files("name2gender/name.csv", "ccnc/last_names.tsv")
def test_the_real_files():
    names = chinese_names()
    assert names.gender.value_counts().to_dict() == {"M": 206_535, "F": 145_232}
    assert len(set(listed_surnames())) == 1606


@pytest.mark.files(
    "gender-predictor/nb_given_counts.json",
    "gender-predictor/nb_full_counts.json",
    "gender-predictor/lr_given_chars.json",
    "gender-predictor/lr_given_weights.npy",
)
def test_the_released_parameters():
    assert released_counts().sum().to_dict() == {"M": 3_131_399, "F": 2_338_543, "U": 120_381}
    assert list(released_surname_shares().index[:3]) == ["王", "李", "张"]
    assert {row for row in released_weights().index if len(row) > 1} == {"bias", "unseen"}


def test_equally_common_surnames_keep_one_order_on_every_processor():
    from faker.providers.person.zh_CN import Provider

    listed = Provider.last_names
    assert population_surnames().index.tolist() == sorted(listed, key=lambda name: -listed[name])
