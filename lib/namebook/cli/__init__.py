"""The `namebook` command, and its readers and writers of files."""

from namebook.cli.commands import main

__all__ = ["main"]
