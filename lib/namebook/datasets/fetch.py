"""Get a pinned file: from the cache, else `$NAMEBOOK_MIRROR`, else upstream."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

import pooch
import requests

from namebook.paths import cache_folder

CONNECT_SECONDS, READ_SECONDS = 4, 30


@dataclass(frozen=True)
class Source:
    """A file at `url`, or the wheel that pip finds for `requirement`."""

    url: str = ""
    requirement: str = ""
    sha256: str | None = None


class DataUnavailableError(OSError):
    """A file can't be had just now. Chapters and tests that need it may be skipped."""


class ChecksumError(ValueError):
    """A file is not the pinned one. This is never a reason to skip."""


SOURCES = {
    path: Source(**pin)
    for path, pin in tomllib.loads(
        files(__package__).joinpath("sources.toml").read_text(encoding="utf-8")
    ).items()
}


def fetch(path: str, unreachable: set[str] | None = None) -> Path:
    """The checked local copy of `path`.

    Callers that fetch many files share one `unreachable` set, to wait for a dead host only once.
    """
    source = SOURCES[path]
    cached = cache_folder() / path
    if cached.exists():
        _check(cached, source, f"{path} in the cache", f"Delete {cached} to fetch it again.")
        return cached

    cached.parent.mkdir(parents=True, exist_ok=True)
    mirror = os.environ.get("NAMEBOOK_MIRROR")
    with tempfile.TemporaryDirectory(dir=cached.parent, prefix=".partial-") as scratch:
        arriving = Path(scratch, cached.name)
        if mirror and (mirrored := Path(mirror, path).expanduser()).exists():
            shutil.copyfile(mirrored, arriving)
            _check(arriving, source, f"{path} in the mirror", f"Replace or delete {mirrored}.")
        else:
            _download(path, source, arriving, set() if unreachable is None else unreachable)
            _check(arriving, source, f"{path} as downloaded", "It was not kept.")
        arriving.replace(cached)
    return cached


def _check(file: Path, source: Source, what: str, advice: str) -> None:
    if source.sha256 and (found := pooch.file_hash(str(file))) != source.sha256:
        raise ChecksumError(f"{what} has SHA-256 {found}, not {source.sha256}. {advice}")


def _download(path: str, source: Source, target: Path, unreachable: set[str]) -> None:
    def unavailable(reason: str) -> DataUnavailableError:
        return DataUnavailableError(f"{path} is not in the cache or a mirror, and {reason}")

    host = urlsplit(source.url).netloc or "the package index"
    if os.environ.get("NAMEBOOK_OFFLINE") == "1":
        raise unavailable("NAMEBOOK_OFFLINE=1 forbids downloads")
    if host in unreachable:
        raise unavailable(f"{host} can't be reached")
    try:
        if source.requirement:
            _download_wheel(source.requirement, target)
        else:
            downloader = pooch.HTTPDownloader(timeout=(CONNECT_SECONDS, READ_SECONDS))
            downloader(source.url, str(target), None)
    except subprocess.CalledProcessError as error:
        raise unavailable(f"pip could not download {source.requirement}") from error
    except requests.HTTPError as error:
        raise unavailable(f"its download failed: {error}") from error
    except (requests.ConnectionError, requests.Timeout) as error:
        unreachable.add(host)
        raise unavailable(f"{host} can't be reached") from error
    except requests.RequestException as error:
        raise unavailable(f"its download from {host} was cut off") from error


def _download_wheel(requirement: str, target: Path) -> None:
    # Wheels only: pip would run the code of a source distribution to read its metadata.
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    patience = ["--retries=0", f"--timeout={READ_SECONDS}"]
    subprocess.run(
        [*pip, *patience, f"--dest={target.parent}", requirement], check=True, capture_output=True
    )
    (wheel,) = target.parent.glob("*.whl")
    wheel.replace(target)
