"""Get a pinned file: from the cache, else `$NAMEBOOK_MIRROR`, else upstream."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote, urlsplit

import pooch
import requests

from namebook.paths import cache_folder, written_whole

CONNECT_SECONDS, READ_SECONDS = 4, 30


@dataclass(frozen=True)
class Source:
    """A file at `url`, the wheel that pip finds for `requirement`, or a bundle of `members`.

    A bundle's members each lie at `url` plus their name, and are kept as one zip. Its checksum is
    of their bytes, joined in order.
    """

    url: str = ""
    requirement: str = ""
    members: Sequence[str] = ()
    sha256: str | None = None


class DataUnavailableError(OSError):
    """A file can't be had just now. Chapters and tests that need it may be skipped."""

    reason = ""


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

    mirror = os.environ.get("NAMEBOOK_MIRROR")
    with written_whole(cached) as arriving:
        if mirror and (mirrored := Path(mirror, path).expanduser()).exists():
            shutil.copyfile(mirrored, arriving)
            _check(arriving, source, f"{path} in the mirror", f"Replace or delete {mirrored}.")
        else:
            _download(path, source, arriving, set() if unreachable is None else unreachable)
            _check(arriving, source, f"{path} as downloaded", "It was not kept.")
    return cached


def _check(file: Path, source: Source, what: str, advice: str) -> None:
    if source.sha256 and (found := _sha256(file, source)) != source.sha256:
        raise ChecksumError(f"{what} has SHA-256 {found}, not {source.sha256}. {advice}")


def _sha256(file: Path, source: Source) -> str:
    if not source.members:
        return pooch.file_hash(str(file))
    try:
        with zipfile.ZipFile(file) as bundle:
            return hashlib.sha256(b"".join(map(bundle.read, source.members))).hexdigest()
    except (zipfile.BadZipFile, zlib.error, KeyError):
        return "unknown (it is damaged, or lacks a member)"


def _download(path: str, source: Source, target: Path, unreachable: set[str]) -> None:
    def unavailable(reason: str) -> DataUnavailableError:
        error = DataUnavailableError(f"{path} is not in the cache or a mirror, and {reason}")
        error.reason = reason
        return error

    host = urlsplit(source.url).netloc or "the package index"
    if os.environ.get("NAMEBOOK_OFFLINE") == "1":
        raise unavailable("NAMEBOOK_OFFLINE=1 forbids downloads")
    if host in unreachable:
        raise unavailable(f"{host} can't be reached")
    try:
        if source.requirement:
            _download_wheel(source.requirement, target)
        elif source.members:
            _download_bundle(source, target)
        else:
            _download_file(source.url, target)
    except subprocess.CalledProcessError as error:
        raise unavailable(f"pip could not download {source.requirement}") from error
    except requests.HTTPError as error:
        code = getattr(error.response, "status_code", "")
        raise unavailable(f"{host} answered with error {code}") from error
    except (requests.ConnectionError, requests.Timeout) as error:
        unreachable.add(host)
        raise unavailable(f"{host} can't be reached") from error
    except requests.RequestException as error:
        raise unavailable(f"the download from {host} was cut off") from error


def _download_file(url: str, target: Path) -> None:
    pooch.HTTPDownloader(timeout=(CONNECT_SECONDS, READ_SECONDS))(url, str(target), None)


def _download_bundle(source: Source, target: Path) -> None:
    arriving = target.with_suffix(".member")
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as bundle:
        for member in source.members:
            _download_file(source.url + quote(member), arriving)
            bundle.write(arriving, member)


def _download_wheel(requirement: str, target: Path) -> None:
    # Wheels only: pip would run the code of a source distribution to read its metadata.
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    patience = ["--retries=0", f"--timeout={READ_SECONDS}"]
    subprocess.run(
        [*pip, *patience, f"--dest={target.parent}", requirement], check=True, capture_output=True
    )
    (wheel,) = target.parent.glob("*.whl")
    wheel.replace(target)
