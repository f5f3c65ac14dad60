"""What the build adds to the pages: the search index, and citations that Jupyter can follow."""

import base64
import io
import re

import pandas as pd
from PIL import Image

from namebook.paths import ROOT
from namebook.report import confusions, dots, flow
from namebook.report.phone import for_phone
from tools.chapters import chapters
from tools.cross_references import linked
from tools.pages import Prose, numbered_pages, parts_of
from tools.phone_figures import add_to_page
from tools.search_index import entries

PAGE = """<nav>Menu</nav><main><header><h1>A title</h1></header>
<div class="lede">The opening.</div><div class="findings">A verdict.</div>
<section id="one" class="level2"><h2>First</h2><p>Some prose.</p>
<div class="sourceCode">import code</div><section class="level3">More.</section></section></main>"""


def test_search_finds_a_pages_opening_and_prose_but_not_its_code():
    found = [(each["href"], each["section"], each["text"]) for each in entries(PAGE, "a.html")]
    assert [(href, section, text.replace(" ", "")) for href, section, text in found] == [
        ("a.html", "", "Theopening.Averdict."),
        ("a.html#one", "First", "Someprose.More."),
    ]


def test_a_work_that_a_sentence_names_becomes_a_link():
    assert linked("@efron1979 wrote to a@b.org, `@x`.") == (
        "[Efron, 1979](https://doi.org/10.1214/aos/1176344552) wrote to a@b.org, `@x`."
    )


def test_every_citation_has_its_reference_and_the_other_way_round():
    listed = set(re.findall(r"^@\w+\{(.+),", (ROOT / "references.bib").read_text("utf-8"), re.M))
    parts = [part for page in numbered_pages() for part in parts_of(page)]
    text = " ".join(part.source if isinstance(part, Prose) else part.caption for part in parts)
    cited = set(re.findall(r"(?<!\w)@(?!sec-|tbl-|fig-)([\w-]*\w)", text))
    assert cited == listed


def test_every_chapter_ends_with_further_reading():
    for chapter in chapters():
        if chapter.stem[0].isdigit():
            assert "## Further reading" in chapter.read_text(encoding="utf-8"), chapter.stem


def test_on_a_phone_panels_stand_one_above_another():
    scores = pd.DataFrame(
        {"Lookup": [0.5, 0.6], "SVM": [0.7, 0.8]}, ["A rather long name for a row", "B"]
    )
    figure = dots({"Left": scores, "Right": scores})
    picture = Image.open(io.BytesIO(base64.b64decode(for_phone(figure))))
    upper, lower = (axes.get_position() for axes in figure.axes)
    assert picture.width < 2 * 440 and upper.y0 > lower.y1
    assert [len(axes.get_yticklabels()) for axes in figure.axes] == [2, 2]
    assert for_phone(confusions({"": scores})) == for_phone(flow({"Row": ["box"]})) == ""


def test_a_page_gets_each_phone_figure_once(tmp_path):
    images = [f'<img src="a_files/{label}-output-1.png" alt="x">' for label in ("fig-a", "fig-a-b")]
    (page := tmp_path / "a.html").write_text("".join(images))
    for _ in range(2):
        add_to_page(page, {"fig-a": base64.b64encode(b"PNG").decode()})
    assert page.read_text().count("<source") == 1
    assert page.read_text().endswith(f"{images[0]}</picture>{images[1]}")
    assert (tmp_path / "phone" / "fig-a.png").read_bytes() == b"PNG"
