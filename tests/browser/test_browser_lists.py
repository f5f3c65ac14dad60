"""Whole lists, pasted or from a file, against the Python predictors."""

import csv
import io

import pandas as pd
import pytest
from faker import Faker
from playwright.sync_api import expect

import namebook

pytestmark = pytest.mark.slow
CLEAN = "id,name\n007,Tür\n008,\n009,Mädchen\n"
AS_SAVED = [
    CLEAN.encode(),
    CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
    CLEAN.replace(",", "\t").encode("utf-16"),
    ("My nouns\n\n" + CLEAN.replace("\n", ",\n") + "  \n").encode(),
    '"id","name"\n"007","Tür"\n008\n009,"Mädchen"\n\nTotal,3'.encode(),
]


def choose(page, content, name="list.csv"):
    page.locator("[name=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def labelled(page, link=".save-labels"):
    expect(page.locator(".columns")).to_be_visible()
    page.get_by_role("button", name="Label the list").click()
    expect(page.locator(".results")).to_be_visible()
    return saved(page, link)


def saved(page, link):
    text = page.locator(link).evaluate("async (link) => (await fetch(link.href)).text()")
    return list(csv.reader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("task", ["nationality", "name-gender"])
def test_a_long_list_gets_pythons_labels_and_shares_and_does_not_freeze(page, task):
    names = []
    for locale, size in {"pl_PL": 6_000, "de_DE": 3_000, "it_IT": 990}.items():
        people = Faker(locale)
        people.seed_instance(0)
        names += [people.name() for _ in range(size)]
    names += ["N/A"] * 10
    page.locator(f"input[value={task}]").check()
    page.evaluate("""() => {
        window.turns = 0;
        setInterval(() => (turns += !document.querySelector(".labelling").hidden));
    }""")
    choose(page, "\n".join(names).encode())
    _, *rows = labelled(page)
    assert page.evaluate("turns") > 2  # the page's own timer went on running meanwhile

    model = namebook.load(task)
    expected = model.annotate(names).fillna({"label": ""})
    assert [row[0] for row in rows] == names
    assert [row[1] for row in rows] == expected.label.tolist()
    assert [row[3] for row in rows] == expected.status.tolist()
    header, *rows = saved(page, ".save-shares")
    found = pd.DataFrame(rows, columns=header).set_index("label").apply(pd.to_numeric)
    expected = model.shares(names)[found.columns]
    gap = (found - expected).abs().dropna()
    assert gap.counted.max() == 0 and gap.share.max() < 0.001
    # Each side makes its own random draws, which move the end of an absent label's interval most.
    ends = gap[["low", "high"]].max(axis=1)
    assert ends[expected.share[gap.index] > 0.05].max() < 0.02 and ends.max() < 0.06


def test_a_file_as_people_save_it_reads_as_the_clean_one(page):
    for content in AS_SAVED:
        choose(page, content)
        expect(page.locator(".results")).to_be_hidden()
        assert [[*row[:3], row[4]] for row in labelled(page)] == [
            ["id", "name", "label", "status"],
            ["007", "Tür", "f", "ok"],
            ["008", "", "", "empty"],
            ["009", "Mädchen", "n", "ok"],
        ], content


def test_a_file_that_cant_be_read_gets_its_cause(page):
    for content, name, cause in [
        (b"PK\x03\x04\x00", "list.xlsx", "only CSV"),
        (b"", "list.csv", "is empty"),
        (b"id,name\n1,Haus,Hof\n", "list.csv", "Row 2 has more cells"),
        (CLEAN.encode("cp1252"), "list.csv", "not in UTF-8"),
    ]:
        choose(page, content, name)
        expect(page.locator(".report")).to_contain_text(cause)
    page.get_by_label("Its encoding").select_option("windows-1252")
    assert labelled(page)[1][:3] == ["007", "Tür", "f"]


def test_two_columns_are_joined_and_no_row_is_lost_to_a_stray_quote(page):
    page.get_by_label("Chinese gender").check()
    choose(page, b'Surname,Given name,label\nWang,Xiuying,"big\nLi,Qiang,x\n')
    header, *rows = labelled(page)
    assert header[3] == "predicted_label" and [row[3] for row in rows] == ["F", "M"]
    assert page.locator(".rows td").first.inner_text() == "Xiuying Wang"


def test_text_stays_text_on_the_page_and_in_a_spreadsheet(page):
    typed = ["Haus, das", "=1+1", "@SUM(A1)", "-5", "<img src=x onerror=alert(1)>", 'a;=b "c"']
    page.locator("#pasted").fill("\n".join(typed))
    _, *rows = labelled(page)
    assert [row[0] for row in rows] == [typed[0], "'=1+1", "'@SUM(A1)", *typed[3:]]
    assert page.locator(".rows td:first-child").all_inner_texts() == typed
    page.get_by_label("Chinese gender").check()
    expect(page.locator(".results")).to_be_hidden()
