"""Run a command so that, whatever goes wrong, the user gets one line and no scratch file stays."""

import atexit
import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

import click

from namebook.cli.commands import commands

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Stopped(BaseException):
    """By a signal, whose number it holds."""


def main() -> None:
    # Imports and a workbook's cells make many objects, but no garbage worth the search for it.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    for stop in STOPS:
        if signal.getsignal(stop) != signal.SIG_IGN:  # as under nohup
            signal.signal(stop, _stop)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack a name's letters
    try:
        commands(standalone_mode=False)
    except Stopped as stopped:
        _fail("Stopped.", 128 + stopped.args[0])
    except click.exceptions.NoArgsIsHelpError as error:
        sys.exit(error.format_message())
    except click.ClickException as error:
        _fail(f"Error: {error.format_message()}", error.exit_code)
    except (ValueError, OverflowError) as error:
        _fail(f"Error: {error}")
    except OSError as error:
        with suppress(OSError):  # or Python would try again, as it exits, to write what is left
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _fail(f"Error: {error}")
    except MemoryError:
        _fail("Error: There is not enough memory. A CSV or Parquet file takes the least.")


def _stop(number: int, _: object) -> None:
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)  # a second one must not cut the clearing up short
    raise Stopped(number)


def _fail(message: str, code: int = 1) -> NoReturn:
    shown = "".join(sign if sign.isprintable() else " " for sign in message)
    with suppress(OSError):  # the terminal may be gone
        click.echo(" ".join(shown.split()), err=True)
    sys.exit(code)
