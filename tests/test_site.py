"""What the build adds to the pages: the search index, and citations that Jupyter can follow."""

import re

from namebook.paths import ROOT
from tools.chapters import chapters
from tools.cross_references import linked
from tools.pages import Prose, numbered_pages, parts_of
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
