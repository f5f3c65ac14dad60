"""People's page titles, gathered from Wikipedia's categories as the nationality study did."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from time import sleep
from typing import Any

import pandas as pd
import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from namebook.datasets.fetch import CONNECT_SECONDS, READ_SECONDS, DataUnavailableError
from namebook.datasets.natpred import titles_as_rows

ARTICLE, CATEGORY = 0, 14  # MediaWiki's namespaces
QUERY = {"action": "query", "list": "categorymembers", "cmlimit": "max", "format": "json"}
QUERY |= {"maxlag": "5"}  # asks the server to turn us away while it is busy
PAUSE, WAITS, LONGEST_WAIT = 0.5, (5, 10, 20, 40), 300  # seconds: between requests, and to retry
BUSY_STATUSES, BUSY_CODES = {429, 502, 503, 504}, {"maxlag", "ratelimited"}


def wikipedia_people(
    *categories: str,
    country: str,
    contact: str,
    depth: int = 3,
    per_category: int = 100,
    api: str = "https://en.wikipedia.org/w/api.php",
) -> pd.DataFrame:
    """`name` and `country` for the articles in `categories`, and `depth` levels of subcategories.

    As in the study, a page counts once, lists are left out, what a title has in brackets goes, and
    a category gives at most `per_category` names. We draw those at random, as the first would all
    begin with A. Nothing checks that a page is about a person, so read a sample.

    `contact` is your e-mail address or web page, which Wikimedia asks every program to send.

    This follows the documentation of the MediaWiki API, and is tested on a local imitation of it.
    It has not been run against the real service.
    """
    if {type(each) for each in categories} != {str}:
        raise ValueError("Give one or more categories, each as a string of its own.")
    if depth < 0 or per_category < 1:
        raise ValueError("depth is at least 0, and per_category at least 1.")
    if not re.fullmatch(r"[ -~]+(@|://)[ -~]+", contact):
        raise ValueError(f"contact is an e-mail or web address in ASCII, not {contact!r}.")
    roots = ["Category:" + each.removeprefix("Category:").replace("_", " ") for each in categories]
    waiting = deque((root, 0) for root in dict.fromkeys(roots))
    met, titles, draw = set(roots), [], Random(0)
    with requests.Session() as session:
        session.headers["User-Agent"] = (
            f"namebook ({contact}) {requests.utils.default_user_agent()}"
        )
        while waiting:  # level by level, so that a category is met at its least depth
            category, level = waiting.popleft()
            members = list(_members(session, api, category))
            if level == 0 and not members:
                raise ValueError(f"{category} is empty, or is not spelt as {api} has it.")
            new = {title: namespace for title, namespace in members if title not in met}
            pages = [t for t in new if new[t] == ARTICLE and not re.search(r"\bLists? of\b", t)]
            pages = draw.sample(pages, min(len(pages), per_category))
            below = [title for title in new if new[title] == CATEGORY and level < depth]
            titles += pages
            waiting += [(title, level + 1) for title in below]
            met.update(pages, below)
    table = pd.DataFrame({"name": sorted(titles), "nationality": country}, dtype=str)
    return titles_as_rows(table).reset_index(drop=True)


def _members(session: requests.Session, api: str, category: str) -> Iterator[tuple[str, int]]:
    """Each title with its namespace. A long category comes in parts, and some may be empty."""
    onward: dict[str, str] | None = {}
    while onward is not None:
        answer = _ask(session, api, QUERY | {"cmtitle": category} | onward)
        yield from ((each["title"], each["ns"]) for each in answer["query"]["categorymembers"])
        onward = answer.get("continue")


def _ask(session: requests.Session, api: str, query: dict[str, str]) -> dict[str, Any]:
    """One answer. A busy server is asked again, later each time and never sooner than it says."""
    asked_wait = 0.0
    for wait in (PAUSE, *WAITS):
        if asked_wait > LONGEST_WAIT:
            raise DataUnavailableError(
                f"{api} asks us to wait {asked_wait:.0f} s. Try again later."
            )
        sleep(max(wait, asked_wait))
        try:
            response = session.get(api, params=query, timeout=(CONNECT_SECONDS, READ_SECONDS))
        except (
            requests.ConnectionError,
            requests.Timeout,
            requests.exceptions.ChunkedEncodingError,
        ):
            trouble, asked_wait = "no whole answer", 0
            continue
        answer = _as_json(response)
        if response.ok and "query" in answer:
            return answer
        code = answer.get("error", {}).get("code")  # these come with status 200
        trouble = f"error {code}" if code else f"status {response.status_code} and no list of pages"
        if code not in BUSY_CODES and response.status_code not in BUSY_STATUSES:
            raise DataUnavailableError(f"{api} gave {trouble} for {query['cmtitle']}.")
        asked_wait = _retry_after(response)
    raise DataUnavailableError(f"{api} gave {trouble} after {len(WAITS)} retries. Try again later.")


def _as_json(response: requests.Response) -> dict[str, Any]:
    """Empty for a page of HTML, which is what the servers in front of the API send."""
    with suppress(requests.JSONDecodeError):
        return response.json()
    return {}


def _retry_after(response: requests.Response) -> float:
    """In seconds. The header may also hold a date."""
    with suppress(InvalidHeader):
        return Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
    return 0
