"""Run only the code that a chapter's page shows, and print the heavy libraries that it loaded."""

import sys
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell

from tools.pages import Code, parts_of

HEAVY = ("torch", "paddle", "fasttext", "transformers")

if __name__ == "__main__":
    shell = InteractiveShell.instance()
    for part in parts_of(Path(sys.argv[1])):
        if isinstance(part, Code) and part.is_on_page:
            shell.ex(shell.transform_cell(part.source))
    print("Loaded:", *(library for library in HEAVY if library in sys.modules))
