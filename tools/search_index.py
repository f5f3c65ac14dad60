"""The site's search index, made from the pages as they are read.

Quarto's own leaves out what stands before a chapter's first heading, and is mostly code.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from bs4 import BeautifulSoup, Tag

NOT_PROSE = (
    "header, script, details, .sourceCode, .cell-output pre, .notebook-link, annotation, form"
)


def write_search_index(site: Path) -> None:
    pages = [*site.glob("*.html"), *sorted(site.glob("chapters/*.html"))]
    found = [
        entry
        for page in pages
        for entry in entries(page.read_text(encoding="utf-8"), page.relative_to(site).as_posix())
    ]
    (site / "search.json").write_text(json.dumps(found, ensure_ascii=False), encoding="utf-8")


def entries(page: str, address: str) -> Iterator[dict[str, str]]:
    """One for the page's opening, and one for each of its sections."""
    main = BeautifulSoup(page, "html.parser").select_one("main")
    if main is None:
        return
    title = _words(main.select_one("h1"))
    for part in main.select(NOT_PROSE):
        part.extract()
    sections = [section.extract() for section in main.select("section.level2")]
    yield _entry(address, title, "", main)
    for section in sections:
        heading = _words(section.select("h2")[0].extract())
        yield _entry(f"{address}#{section['id']}", title, heading, section)


def _entry(address: str, title: str, section: str, content: Tag) -> dict[str, str]:
    return {
        "objectID": address,
        "href": address,
        "title": title,
        "section": section,
        "text": _words(content),
    }


def _words(tag: Tag | None) -> str:
    return " ".join(tag.get_text().split()) if tag else ""
