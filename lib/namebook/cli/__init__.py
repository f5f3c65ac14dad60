"""The `namebook` command, and its readers and writers of files."""

from namebook.cli.program import main

__all__ = ["main"]
