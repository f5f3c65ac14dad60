"""Give each chart on the site the narrow picture that `tools.execute` drew for phones."""

import base64
import re
from pathlib import Path

from namebook.report.overview import overview
from namebook.report.phone import for_phone
from tools.chapters import chapters
from tools.pages import Code, parts_of
from tools.scorecard import results

PHONE = "(max-width: 599px)"


def add_phone_figures(site: Path) -> None:
    for chapter in chapters():
        pictures = {
            part.options["label"]: output["metadata"]["phone"]
            for part in parts_of(chapter)
            if isinstance(part, Code)
            for output in part.outputs
            if "phone" in output.get("metadata", {})
        }
        add_to_page(site / "chapters" / f"{chapter.stem}.html", pictures)
    if any(site.glob("index_files/figure-html/fig-overview-*.png")):
        add_to_page(site / "index.html", {"fig-overview": for_phone(overview(results()))})


def add_to_page(page: Path, pictures: dict[str, str]) -> None:
    """`pictures` has a PNG in base 64 for each label. Doing it twice changes nothing."""
    if not (pictures and page.exists()):
        return
    html, folder = page.read_text(encoding="utf-8"), page.parent / "phone"
    folder.mkdir(exist_ok=True)
    for label, picture in pictures.items():
        (folder / f"{label}.png").write_bytes(base64.b64decode(picture))
        source = f'<source media="{PHONE}" srcset="phone/{label}.png 2x">'
        image = rf'(?<!2x">)<img src="[^"]*/{label}-output-[^>]*>'
        html = re.sub(image, rf"<picture>{source}\g<0></picture>", html)
    page.write_text(html, encoding="utf-8")
