"""Figures with sliders. `chapters/theme/play.js` draws them, from the numbers given here."""

import html
import json
from typing import Any

from IPython.display import Markdown


def playground(kind: str, **numbers: Any) -> Markdown:
    """Where the script does not run, as in Jupyter, a line says what is missing."""
    values = html.escape(json.dumps(numbers, separators=(",", ":")))
    return Markdown(
        f'<div class="play" data-kind="{kind}" data-values="{values}">\n\n'
        "*The web book has a figure with sliders here.*\n\n</div>"
    )
