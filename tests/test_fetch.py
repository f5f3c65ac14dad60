import hashlib
import re
import socket
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from namebook.datasets.fetch import SOURCES, ChecksumError, DataUnavailableError, Source, fetch

BODY = b"name,label\n" * 1000
SHA256 = hashlib.sha256(BODY).hexdigest()
PATH = "toy/names.csv"
ROUTES = {"/whole": BODY, "/cut": BODY[:100], "/wrong": BODY.upper()}
ROUTES["/%E9%87%8C%20a/b.csv"] = BODY[::-1]
MEMBERS = ["whole", "里 a/b.csv"]


class Upstream(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path == "/gone":
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(BODY)))
        self.end_headers()
        self.wfile.write(ROUTES[self.path])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(empty_cache, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Upstream) as server:
        server.requests = []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def pin(server, monkeypatch):
    def pin(route, sha256=SHA256, port=server.server_port):
        monkeypatch.setitem(SOURCES, PATH, Source(f"http://127.0.0.1:{port}{route}", sha256=sha256))

    return pin


@pytest.fixture
def mirrored(tmp_path, monkeypatch, empty_cache):
    monkeypatch.setenv("NAMEBOOK_MIRROR", str(tmp_path / "mirror"))
    file = tmp_path / "mirror" / PATH
    file.parent.mkdir(parents=True)
    return file


def leftovers(cache):
    return [path for path in cache.rglob("*") if path.is_file() or path.name.startswith(".")]


def test_downloads_once(pin, server, empty_cache):
    pin("/whole")
    assert fetch(PATH).read_bytes() == fetch(PATH).read_bytes() == BODY
    assert server.requests == ["/whole"]
    assert leftovers(empty_cache) == [empty_cache / PATH]


@pytest.mark.parametrize(
    ("route", "sha256", "error", "cause"),
    [
        ("/cut", SHA256, DataUnavailableError, "cut off"),
        ("/cut", None, DataUnavailableError, "cut off"),
        ("/gone", SHA256, DataUnavailableError, "404"),
        ("/wrong", SHA256, ChecksumError, "SHA-256"),
    ],
)
def test_a_bad_download_is_named_and_not_kept(pin, empty_cache, route, sha256, error, cause):
    pin(route, sha256)
    with pytest.raises(error, match=f"{PATH}.*{cause}"):
        fetch(PATH)
    assert not leftovers(empty_cache)
    pin("/whole")
    assert fetch(PATH).read_bytes() == BODY


def test_an_unreachable_host_is_named_and_remembered(pin, empty_cache):
    unreachable = set()
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        port = not_listening.getsockname()[1]
        pin("/whole", port=port)
        with pytest.raises(DataUnavailableError, match=f"{PATH}.*can't be reached"):
            fetch(PATH, unreachable)
    assert unreachable == {f"127.0.0.1:{port}"}
    assert not leftovers(empty_cache)


def test_a_host_known_to_be_unreachable_is_not_waited_for(pin, server):
    pin("/whole")
    with pytest.raises(DataUnavailableError, match=PATH):
        fetch(PATH, {f"127.0.0.1:{server.server_port}"})
    assert not server.requests


def test_the_mirror_comes_before_upstream_and_the_cache_before_both(pin, server, mirrored):
    pin("/whole")
    mirrored.write_bytes(BODY)
    fetch(PATH)
    mirrored.write_bytes(b"changed")
    assert fetch(PATH).read_bytes() == BODY
    assert not server.requests


def test_a_file_that_the_mirror_lacks_comes_from_upstream(pin, mirrored):
    pin("/whole")
    assert fetch(PATH).read_bytes() == BODY


def test_a_wrong_file_in_the_mirror_is_an_error(pin, mirrored, empty_cache):
    pin("/whole")
    mirrored.write_bytes(b"other")
    with pytest.raises(ChecksumError, match=f"{PATH} in the mirror"):
        fetch(PATH)
    assert not leftovers(empty_cache)


def test_a_damaged_cache_is_an_error(pin):
    pin("/whole")
    fetch(PATH).write_bytes(b"damaged")
    with pytest.raises(ChecksumError, match=f"{PATH} in the cache.*Delete"):
        fetch(PATH)


def test_offline_uses_the_mirror_and_never_the_network(pin, server, mirrored, monkeypatch):
    pin("/whole")
    monkeypatch.setenv("NAMEBOOK_OFFLINE", "1")
    with pytest.raises(DataUnavailableError, match=f"{PATH}.*NAMEBOOK_OFFLINE"):
        fetch(PATH)
    mirrored.write_bytes(BODY)
    assert fetch(PATH).read_bytes() == BODY
    assert not server.requests


@pytest.mark.slow
def test_a_wheel_is_downloaded_and_checked(tmp_path, empty_cache, monkeypatch):
    wheel = tmp_path / "toy-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(
            "toy-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1.0"
        )
        archive.writestr("toy-1.0.dist-info/WHEEL", "Wheel-Version: 1.0")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    sha256 = hashlib.sha256(wheel.read_bytes()).hexdigest()
    monkeypatch.setitem(SOURCES, "good.whl", Source(requirement="toy==1.0", sha256=sha256))
    monkeypatch.setitem(SOURCES, "wrong.whl", Source(requirement="toy==1.0", sha256=SHA256))
    monkeypatch.setitem(SOURCES, "gone.whl", Source(requirement="toy==2.0", sha256=sha256))

    assert fetch("good.whl").read_bytes() == wheel.read_bytes()
    with pytest.raises(ChecksumError, match=r"wrong\.whl"):
        fetch("wrong.whl")
    with pytest.raises(DataUnavailableError, match=r"gone\.whl.*toy==2\.0"):
        fetch("gone.whl")
    assert leftovers(empty_cache) == [empty_cache / "good.whl"]


@pytest.fixture
def pin_bundle(server, monkeypatch):
    def pin(members):
        sha256 = hashlib.sha256(BODY + BODY[::-1]).hexdigest()
        source = Source(f"http://127.0.0.1:{server.server_port}/", members=members, sha256=sha256)
        monkeypatch.setitem(SOURCES, PATH, source)

    return pin


def test_a_bundle_is_downloaded_once_and_kept_as_one_zip(pin_bundle, server, empty_cache):
    pin_bundle(MEMBERS)
    fetch(PATH)
    with zipfile.ZipFile(fetch(PATH)) as bundle:
        assert [bundle.read(member) for member in MEMBERS] == [BODY, BODY[::-1]]
    assert len(server.requests) == 2 and leftovers(empty_cache) == [empty_cache / PATH]


@pytest.mark.parametrize(
    ("members", "error"),
    [
        (MEMBERS[::-1], ChecksumError),
        (["whole", "gone"], DataUnavailableError),
        (["whole", "cut"], DataUnavailableError),
    ],
)
def test_a_bad_bundle_is_not_kept(pin_bundle, empty_cache, members, error):
    pin_bundle(members)
    with pytest.raises(error, match=PATH):
        fetch(PATH)
    assert not leftovers(empty_cache)


def test_a_mirrors_bundle_is_checked_by_its_members_however_it_is_packed(pin_bundle, mirrored):
    pin_bundle(MEMBERS)
    mirrored.write_bytes(b"not a zip")
    with pytest.raises(ChecksumError, match="in the mirror"):
        fetch(PATH)
    with zipfile.ZipFile(mirrored, "w", zipfile.ZIP_STORED) as bundle:
        bundle.writestr(MEMBERS[1], BODY[::-1])
        bundle.writestr(MEMBERS[0], BODY)
    assert fetch(PATH).read_bytes() == mirrored.read_bytes()


def test_every_source_is_pinned():
    for path, source in SOURCES.items():
        assert re.search("/[0-9a-f]{40}/", source.url) or "==" in source.requirement
        assert source.sha256 or path in (
            "ccnc/ccnc.txt.zip",
            "deep-german/nouns.txt",
            "natpred/train_full.csv",
        )
