"""The name-gender predictor, on names as users bring them."""

import numpy as np
import pytest

import namebook
from namebook.cleaning import person_names
from namebook.cleaning.name_slots import FORMS, SLOTS, read_slots
from namebook.predictors.tasks import weights_path
from namebook.text import spell

WOMEN = """Mary; Fatima; Priya; Olga; Hanako; Ngozi; Andrea Schmidt; Simone Weber; Jean Wilson
Nowak, Anna; Prof. Anna Nowak (skier); NOWAK Anna; KOWALSKA ANNA MARIA; Nagy Katalin; Kelly Thomas
María José García López; Anne-Marie van der Berg; Marie Pierre; M&uuml;ller, Sabine; Anna K.
Jung Eun Lee; Lee Ji-young; Jiyeong Yi; Kim Mi-kyung; Gim Migyeong; Nguyễn Thị Hoa; Harpreet Kaur
Иванова Анна Петровна; Саша Петрова; 김지영; فاطمة علي; Ελένη Παπαδοπούλου; 山田花子; 佐藤 美咲
王秀英; 張麗娟; Xiuying Wang; WANG Li-Juan; A. Nováková; Ivanova EV; S. Jónsdóttir"""
MEN = """John; Mohammed; Rajesh; Dmitri; Hiroshi; Chinedu; Andrea Rossi; Simone Bianchi; Jean Dupont
Rossi, Paolo, Ph.D.; J. Robert Oppenheimer; KOWALSKI JAN ADAM; Nagy László; Thomas Kelly
José María García López; Jean-Marie Martin; Paolo Rossi Junior; Pedro Rosa; Nowak Jan et al
Sang Hoon Lee; Park Sung-ho; Seongho Bak; Nguyễn Văn Hùng
Владимир Соколов; Саша Петров; 김민준; محمد علي; Γιώργος Παπαδόπουλος; 山田太郎; דוד כהן; राजेश शर्मा
王志强; Zhiqiang Wang; Chen, Chih-Chiang; D. Ivanov"""
REFUSED = {
    "no given name": "J. Smith; Smith, J.; Carter GE; J. M. García; Mrs Wang; Dr. Müller; Wang X; "
    "M. Thomas; Martin, J.-P.; J. van der Berg; J. García López; 王教授; 李太太",
    "only initials or titles": "J. K.; Doctor",
    "several names": "Smith, J. and Wang, Xiaoming; Anna Nowak & Jan Novak; 王伟、李娜; "
    "Anna Nowak, Jan Novak",
    "not a name": "Samsung Electronics; Rossi Holdings LLC; Unknown; aaaaaaa; 不详",
}


def listed(text):
    return text.replace("\n", "; ").split("; ")


@pytest.fixture(scope="module")
def model():
    return namebook.load("name-gender")


@pytest.mark.parametrize(("names", "label"), [(WOMEN, "F"), (MEN, "M")], ids="FM")
def test_names_in_every_form(model, names, label):
    names = listed(names)
    assert [n for n, found in zip(names, model.predict(names), strict=True) if found != label] == []


@pytest.mark.parametrize("why", REFUSED)
def test_what_has_no_one_given_name_gets_no_label(model, why):
    names = listed(REFUSED[why])
    found = model.annotate(names).set_axis(names)
    assert found.status.to_dict() == dict.fromkeys(names, why) and found.label.isna().all()


def test_firms_and_phrases_are_never_ok(model):
    cells = [
        "Deutsche Bank",
        "北京大学",
        "Customer Support",
        "please call me back tomorrow",
        "qwrtzp",
    ]
    assert "ok" not in model.annotate(cells).status.tolist()


def test_names_of_mixed_origin_or_in_other_scripts_are_not_doubted(model):
    assert set(model.annotate(["Linda Wang", "דוד כהן", "Иван Петров"]).status) == {"ok"}


def test_a_title_or_a_middle_initial_changes_nothing(model):
    stated = model.predict_proba(
        ["Robin Weber", "Dr. Robin Weber", "Robin J. Weber", "ROBIN WEBER"]
    )
    assert np.ptp(stated, axis=0).max() < 1e-5


def test_a_lone_word_is_a_given_name(model):
    names = ["Thomas", "Martin", "Kelly", "Rose", "Wei", "Li", "Jo"]
    assert not model.annotate(names).label.isna().any()
    assert model.predict(names[:4]).tolist() == list("MMFF")


def test_chinese_characters_get_the_chinese_predictors_answers(model):
    names = ["王伟", "欧阳秀英", "秀英", "張麗娟", "李 娜", "王秀英教授", "陈文静"]
    expected = namebook.load("chinese-gender").predict_proba(names)
    assert model.predict_proba(names) == pytest.approx(expected, abs=0.01)


def test_the_weights_are_small_and_hold_no_names(model):
    assert weights_path("name-gender").stat().st_size <= 8e6
    texts = {name for name, part in model.weights.items() if part.dtype.kind == "U"}
    kinds = {name.removeprefix("chinese/") for name in texts}
    assert kinds == {"classes", "training_digest", "syllables", "spellings"}


@pytest.mark.parametrize(
    ("name", "slots", "kind", "hyphens"),
    [
        ("Anna", "anna|||", "PLAIN", (0, 0)),
        ("Lee, Jung-Eun", "jung|eun||lee", "ONE_GIVEN", (1, 0)),
        ("NOWAK Anna Maria", "anna|maria||nowak", "SEVERAL_GIVEN", (0, 0)),
        ("Ana Eva van der Berg-Roe", "ana|eva|van der berg|roe", "PLAIN", (0, 1)),
        ("Dr van Berg", "van|||berg", "TITLED", (0, 0)),
        ("J. Smith", "smith|||", "INITIALS_FIRST", (0, 0)),
        ("Smith JM", "smith|||", "INITIALS_LAST", (0, 0)),
        ("Smith, J. M.", "smith|||", "COMMA_INITIALS", (0, 0)),
    ],
)
def test_slots_and_forms(name, slots, kind, hyphens):
    found = read_slots(spell(["", name, "12"]))
    assert found.slots.tolist() == [""] * SLOTS + slots.split("|") + [""] * SLOTS
    filled = sum(map(bool, slots.split("|")))
    form = np.unravel_index(found.forms[1], FORMS)
    assert form == (getattr(person_names, kind), filled - 1, *hyphens)
