"""What users get from the nationality and surname predictors when they set nothing."""

import itertools

import pytest

import namebook


@pytest.fixture(scope="module")
def nationality():
    return namebook.load("nationality")


@pytest.fixture(scope="module")
def surnames():
    return namebook.load("surname-origin")


def by_name(labels):
    return {name: label for label, names in labels.items() for name in names.split("|")}


COUNTRIES = {
    "US": "Michael Johnson|Abraham Lincoln",
    "FR": "Jean Martin",
    "IN": "Priya Sharma|राहुल शर्मा",
    "DE": "Hans Müller|Müller, K.",
    "EG": "Ahmed Hassan",
    "ES": "J. M. García",
    "PL": "KOWALSKI ANNA MARIA|Kowalski JM",
    "RU": "Olga Petrova|Владимир Соколов|Соколов Владимир Иванович",
    "UA": "Олександр Шевченко",
    "CN": "王伟|欧阳秀英",
    "JP": "山田太郎|佐藤健|たなか さくら",
    "KR": "김민준",
    "IR": "علی رضایی",
    "GR": "Γιώργος Παπαδόπουλος",
    "TH": "สมชาย ใจดี",
    "IL": "דוד כהן",
}
ORIGINS = {
    "turkish": "Yılmaz|Yilmaz",
    "south-asian": "Patel",
    "vietnamese": "Nguyen|Nguyen Van Thanh",
    "korean": "Kim|김민준",
    "ukrainian": "Shevchenko|Шевченко",
    "chinese": "Wang Xiaoming|王",
    "polish": "KOWALSKI ANNA MARIA|Kowalski JM|Anna Kowalska",
    "english": "Carter GE",
    "african": "Okonkwo",
    "lithuanian": "Kazlauskas",
}


def test_ordinary_names_get_the_ordinary_answer(nationality, surnames):
    for model, labels in [(nationality, by_name(COUNTRIES)), (surnames, by_name(ORIGINS))]:
        assert dict(zip(labels, model.predict(list(labels)), strict=True)) == labels


def test_an_arabic_name_is_placed_among_the_arab_countries(nationality):
    regions = nationality.annotate(["محمد علي", "فاطمة الزهراء", "عبد الله الحسيني"]).region
    assert set(regions) <= {"Western Asia", "Northern Africa"}


def test_the_surname_is_found_in_either_order(surnames):
    typed = ["KOWALSKI ANNA MARIA", "Anna Maria Kowalski", "Nagy István", "VAN DER BERG JAN"]
    assert surnames.annotate(typed).surname.tolist() == ["kowalski"] * 2 + ["nagy", "vanderberg"]


def test_two_people_are_told_from_one_with_two_surnames(nationality, surnames):
    for model in (nationality, surnames):
        rows = model.annotate(["Anna Nowak, Jan Novak", "García López, José María"])
        assert rows.status[0] == "several names" and rows.label.notna().tolist() == [False, True]


def test_what_is_no_name_is_never_ok(nationality, surnames):
    cells = "Samsung Electronics|Deutsche Bank|Human Resources|Customer Service|see above|asdfgh"
    cells += "|The quick brown fox jumps|Tata Consultancy|Unknown|Doctor|<div>|#REF!|aaaaaaaa"
    cells += "|221B Baker Street|350 Fifth Ave|12 rue de Rivoli|Berliner Straße 5|Avenida Paulista"
    for model in (nationality, surnames):
        rows = model.annotate(cells.split("|")).assign(cell=cells.split("|"))
        assert rows.cell[rows.status == "ok"].tolist() == []


def test_a_list_of_common_names_does_not_go_to_a_small_island(nationality):
    given = "Michael John David James Robert Mary Sarah William"
    family = "Smith Johnson Williams Brown Jones Miller Davis Wilson"
    names = [" ".join(pair) for pair in itertools.product(given.split(), family.split())]
    for repeats in (1, 100):
        assert nationality.shares(names * repeats).share[["US", "GB"]].sum() > 0.8
