"""Checks that hold a chapter's prose to its results.

In the book's build and tests, a check that fails is an error. A reader, who may have changed a
setting on purpose, is told which sentence is now untrue, and the notebook goes on.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from IPython.display import display

from namebook.report.tables import escape

SETTING = "NAMEBOOK_CHECKS"


@contextmanager
def the_text_says(quotation: str) -> Iterator[None]:
    """The block asserts what a sentence or a caption says. In `quotation`, … leaves words out."""
    try:
        yield
    except Exception as error:
        if is_strict():
            error.add_note(f"The text says: “{quotation}”")
            raise
        if isinstance(error, AssertionError):
            notice("No longer true", f"With these settings, the text is wrong to say “{quotation}”")
        else:
            notice("Not checked", f"With these settings, we can't tell whether “{quotation}”")


def soften_checks(when: bool) -> None:
    """For a setting that the prose does not describe: from here on, even the build goes on."""
    if when:
        os.environ.pop(SETTING, None)


def is_strict() -> bool:
    return os.environ.get(SETTING) == "strict"


def notice(head: str, text: str) -> None:
    shown = {"text/markdown": f"> ⚠ **{head}.** {escape(text)}", "text/plain": f"{head}. {text}"}
    display(shown, raw=True)
