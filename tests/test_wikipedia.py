"""The collector, on a loopback server that answers as the MediaWiki API's documentation says."""

import json
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from namebook.datasets import wikipedia
from namebook.datasets.fetch import DataUnavailableError
from namebook.datasets.natpred import read_titles

NAMESPACES = {"File": 6, "Template": 10, "Category": 14}
CATEGORIES = {
    "Turkish people": ["Ayşe Kaya", "List of Turks", "File:Flag.svg", "Template:Turks"],
    "Actors": ["Can Öz (actor)", "Ayşe Kaya", "Category:Turkish people", "Category:Mimes"],
    "Poets & writers": ["Can Öz (poet, born 1950)", "Lists of poets", "Category:Actors"],
    "Mimes": ["Nan", "Category:Mimes", "Category:Empty"],
    "Crowd": [f"Person {number:02}" for number in range(40)],
}
CATEGORIES["Turkish people"] += ["Category:Poets & writers", "Category:Actors"]
LAGGED = (200, {"Retry-After": "7"}, {"error": {"code": "maxlag", "info": "Waiting", "lag": 6}})
HANG_UP = None


class Wiki(BaseHTTPRequestHandler):
    """Gives its `troubles` first. After that, two members an answer, and none in the second."""

    def do_GET(self):
        query = dict(parse_qsl(urlsplit(self.path).query))
        self.server.asked.append(query | {"agent": self.headers["User-Agent"]})
        reply = self.server.troubles.pop(0) if self.server.troubles else (200, {}, listed(query))
        if reply is HANG_UP:
            return
        status, headers, body = reply
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *arguments):
        pass


def listed(query):
    asked = query["action"], query["list"], query["format"], query["cmtitle"].partition(":")[0]
    if asked != ("query", "categorymembers", "json", "Category"):
        return {"error": {"code": "invalidcategory"}}
    if ("cmcontinue" in query) != (query.get("continue") == "-||"):
        return {"error": {"code": "badcontinue"}}
    titles = CATEGORIES.get(query["cmtitle"].removeprefix("Category:"), [])
    parts = [titles[:2], [], *(titles[at : at + 2] for at in range(2, len(titles), 2))]
    at = int(query.get("cmcontinue", "page|0").removeprefix("page|"))
    members = [{"ns": NAMESPACES.get(t.partition(":")[0], 0), "title": t} for t in parts[at]]
    onward = {"continue": {"cmcontinue": f"page|{at + 1}", "continue": "-||"}}
    return {"query": {"categorymembers": members}} | (onward if at + 1 < len(parts) else {})


@pytest.fixture
def wiki(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Wiki) as server:
        server.asked, server.troubles, server.waits = [], [], []
        monkeypatch.setattr(wikipedia, "sleep", server.waits.append)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def collect(wiki):
    def collect(*categories, **options):
        options = {"country": "TR", "contact": "reader@example.org"} | options
        api = f"http://127.0.0.1:{wiki.server_port}/w/api.php"
        return wikipedia.wikipedia_people(*categories, api=api, **options)

    return collect


@pytest.mark.parametrize(
    ("depth", "names"),
    [
        (0, ["Ayşe Kaya"]),
        (1, ["Ayşe Kaya", "Can Öz", "Can Öz"]),  # two people of one name
        (2, ["Ayşe Kaya", "Can Öz", "Can Öz", "Nan"]),
        (50, ["Ayşe Kaya", "Can Öz", "Can Öz", "Nan"]),
    ],
)
def test_each_article_down_to_a_depth_counts_once(collect, wiki, depth, names):
    rows = collect("Turkish people", "Category:Turkish_people", depth=depth)
    assert rows.to_dict("list") == {"name": names, "country": ["TR"] * len(names)}
    begun = [query["cmtitle"] for query in wiki.asked if "continue" not in query]
    assert len(begun) == len(set(begun))


def test_the_rows_are_those_of_the_studys_files(collect, tmp_path):
    (tmp_path / "crawl.csv").write_text("name,nationality\nNan (mime),GK\n")
    assert collect("Mimes", country="GR").equals(read_titles(tmp_path / "crawl.csv"))


def test_a_large_category_gives_a_sample_from_all_its_length(collect):
    names = collect("Crowd", per_category=10).name
    assert names.nunique() == 10 and names.max() > "Person 20"
    assert names.equals(collect("Crowd", per_category=10).name)
    assert collect("Crowd").name.tolist() == CATEGORIES["Crowd"]


def test_every_request_is_polite(collect, wiki):
    collect("Turkish people")
    assert all(query["agent"].startswith("namebook (reader@example.org)") for query in wiki.asked)
    assert {(query["maxlag"], query["cmlimit"]) for query in wiki.asked} == {("5", "max")}
    assert wiki.waits == [wikipedia.PAUSE] * len(wiki.asked)


@pytest.mark.parametrize(
    ("trouble", "waits"),
    [
        (LAGGED, [7, 10]),
        ((200, {}, {"error": {"code": "ratelimited"}}), [5, 10]),
        ((429, {"Retry-After": "60"}, "<html>"), [60, 60]),
        ((429, {"Retry-After": "soon"}, ""), [5, 10]),
        ((503, {}, "<html>"), [5, 10]),
        ((200, {"Content-Length": "999"}, '{"query"'), [5, 10]),
        (HANG_UP, [5, 10]),
    ],
)
def test_a_busy_server_is_asked_again_later(collect, wiki, trouble, waits):
    wiki.troubles += [trouble] * 2
    assert collect("Mimes").name.tolist() == ["Nan"]
    assert wiki.waits[1:4] == [*waits, wikipedia.PAUSE]


def test_the_wait_may_be_given_as_a_date(collect, wiki):
    wiki.troubles += [(503, {"Retry-After": formatdate(time.time() + 280, usegmt=True)}, "")]
    collect("Mimes")
    assert max(wikipedia.WAITS) < wiki.waits[1] <= 280


@pytest.mark.parametrize(
    ("trouble", "requests", "message"),
    [
        (LAGGED, 5, "error maxlag after 4 retries"),
        (HANG_UP, 5, "no whole answer after 4 retries"),
        ((429, {"Retry-After": "3600"}, ""), 1, "asks us to wait 3600 s"),
        ((403, {}, "<html>"), 1, "status 403"),
        ((200, {}, "<html>"), 1, "no list of pages"),
        ((200, {}, {"error": {"code": "invalidcategory"}}), 1, "invalidcategory for Category:Mim"),
    ],
)
def test_it_gives_up_with_the_reason(collect, wiki, trouble, requests, message):
    wiki.troubles += [trouble] * 20
    with pytest.raises(DataUnavailableError, match=message):
        collect("Mimes")
    assert len(wiki.asked) == requests


def test_a_misspelt_category_is_named_before_the_crawl_goes_deeper(collect, wiki):
    with pytest.raises(ValueError, match="Category:Turkisch people is empty"):
        collect("Actors", "Turkisch people")
    assert len({query["cmtitle"] for query in wiki.asked}) == 2


@pytest.mark.parametrize(
    ("categories", "options"),
    [
        ([], {}),
        ([["Mimes", "Actors"]], {}),
        (["Mimes"], {"depth": -1}),
        (["Mimes"], {"per_category": 0}),
        (["Mimes"], {"contact": "me"}),
        (["Mimes"], {"contact": "ayşe@example.org"}),
    ],
)
def test_bad_arguments_are_refused_before_any_request(collect, wiki, categories, options):
    with pytest.raises(ValueError, match=r"categor|depth|contact"):
        collect(*categories, **options)
    assert not wiki.asked
