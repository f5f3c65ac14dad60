import csv
import gc
import io
import signal
import sys

import pytest

from namebook import cli


@pytest.fixture
def run(tmp_path, monkeypatch, capsysbinary):
    """Runs `namebook` in an empty folder. Gives its rows, or its one line of error.

    Afterwards `run.notes` has what it said on standard error, and `run.out` all that it printed.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "set_threshold", lambda *_: None)

    def namebook(*arguments, task="german-gender", piped=b"", command="predict"):
        monkeypatch.setattr(sys, "argv", ["namebook", command, *filter(None, [task]), *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
        try:
            cli.main()
        except SystemExit as stop:
            (line,) = capsysbinary.readouterr().err.decode().splitlines()
            assert stop.code
            return line
        namebook.out, namebook.notes = (each.decode() for each in capsysbinary.readouterr())
        return list(csv.reader(io.StringIO(namebook.out, newline="")))

    return namebook
