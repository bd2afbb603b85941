"""Exa's search, called directly: its SDK brings three other HTTP stacks with it."""

import threading
import time
from dataclasses import asdict
from datetime import date
from typing import Any

from ideawork.core.records import from_data
from ideawork.core.research import Excerpt
from ideawork.core.text import digest
from ideawork.models.calls import CallError, one_line
from ideawork.models.ledger import Ledger
from ideawork.models.session import retrying
from ideawork.store import cache
from ideawork.store.services import Service

_RESULTS = 5
_HIGHLIGHTS = 2
_GAP = 0.11  # Exa allows ten requests a second
_FINAL = {401: "the key was refused; check EXA_API_KEY", 402: "the account has no credit"}


class Exa:
    def __init__(self, service: Service, ledger: Ledger, *, fresh: bool) -> None:
        self._service, self._ledger, self._fresh = service, ledger, fresh
        self._turn = threading.Lock()

    def search(self, query: str) -> tuple[Excerpt, ...]:
        key = f"exa-{digest(self._service.url, str(date.today()), query)}"
        try:
            return from_data(tuple[Excerpt, ...], None if self._fresh else cache.recall(key))
        except ValueError:
            found = retrying(lambda: self._search(query), threading.Event())
        cache.keep(key, list(map(asdict, found)))
        return found

    def _search(self, query: str) -> tuple[Excerpt, ...]:
        import httpx2

        contents = {"highlights": True, "text": {"maxCharacters": 600}}
        body = {"query": query, "type": "auto", "numResults": _RESULTS, "contents": contents}
        with self._turn:
            time.sleep(_GAP)
        with self._ledger.holding(self._ledger.prices.searches["exa"]):
            try:
                headers = {"x-api-key": self._service.key}
                reply = httpx2.post(
                    f"{self._service.url}/search", json=body, headers=headers, timeout=30
                )
            except httpx2.HTTPError:
                raise CallError(f"the connection to {self._service.host} failed") from None
            if (status := reply.status_code) != 200:
                raise CallError(_FINAL.get(status, f"it answered {status}"), final=status < 429)
            self._ledger.add_searches("exa", 1)
        try:
            return tuple(excerpt for page in reply.json()["results"] for excerpt in _excerpts(page))
        except (ValueError, KeyError, TypeError, AttributeError):
            raise CallError("its reply could not be read") from None


def _excerpts(page: dict[str, Any]) -> list[Excerpt]:
    texts = (page.get("highlights") or [page.get("text")])[:_HIGHLIGHTS]
    url, title = one_line(page.get("url")), one_line(page.get("title"))
    return [Excerpt("", text, url, title) for text in map(one_line, texts) if text]
