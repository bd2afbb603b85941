"""Calls that are cached as they arrive, retried when they fail, and kept within the budget."""

import json
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from typing import TypeVar

from ideawork.core.errors import IdeaError
from ideawork.core.records import from_data
from ideawork.core.text import digest
from ideawork.models.calls import CallError, RefusedError, Reply, Request, Transport
from ideawork.models.ledger import Ledger
from ideawork.store import cache

T = TypeVar("T")

TRIES = 3
_TRIES_WHEN_LIMITED = 7
_HOPELESS = 4  # calls that have failed, with none answered, after which no more are begun
FIRST_WAIT = 0.5
LONGEST_WAIT = 60.0


def retrying(attempt: Callable[[], T], stopped: threading.Event) -> T:
    """Try again after a failure: twice, and for longer under a rate limit that will soon lift."""
    tries, waited = 0, 0.0
    while True:
        try:
            return attempt()
        except CallError as error:
            tries += 1
            asked = error.wait if error.wait is not None and error.wait <= LONGEST_WAIT else None
            waited += asked or 0
            patient = asked is not None and waited <= 2 * LONGEST_WAIT
            if error.final or tries >= (_TRIES_WHEN_LIMITED if patient else TRIES):
                raise
            if stopped.wait(asked or FIRST_WAIT * 2 ** (tries - 1) * random.uniform(0.7, 1)):
                raise


class Session:
    def __init__(self, transport: Transport, ledger: Ledger, jobs: int, *, fresh: bool) -> None:
        self.transport, self.ledger, self._fresh = transport, ledger, fresh
        self.stopped = threading.Event()
        self._slots = threading.Semaphore(jobs)
        self._gates: dict[str, threading.Event] = {}
        self._refusals: dict[str, IdeaError] = {}
        self._failures: list[CallError] = []
        self._answered = False
        self._quiet_until = 0.0

    def recall(self, request: Request) -> Reply | None:
        with suppress(ValueError):
            return None if self._fresh else from_data(Reply, cache.recall(self._key(request)))
        return None

    def _key(self, request: Request) -> str:
        return f"reply-{digest(self.transport.name, json.dumps(asdict(request)))}"

    def ask(self, request: Request, read: Callable[[Reply], T]) -> T:
        """`read` raises CallError for a reply that is of no use, and such a reply is not kept."""
        if kept := self.recall(request):
            with suppress(CallError):
                return read(kept)
        sent = request

        def attempt(started: Callable[[], None]) -> T:
            nonlocal sent
            try:
                reply = self._send(sent, started)
            except CallError as error:
                sent = replace(sent, max_tokens=2 * sent.max_tokens) if error.truncated else sent
                raise
            value = read(reply)
            cache.keep(self._key(request), asdict(reply))
            return value

        # The first call goes alone, so that a wrong key fails once. So does the first with each
        # prefix, because the others can read the prompt cache only once its reply has begun.
        prefix = digest(request.model, request.system, request.shared)
        with (
            self._gate(request.model) as model_works,
            self._gate(prefix) as prefix_cached,
            self._slots,
        ):

            def started() -> None:
                model_works.set()
                prefix_cached.set()

            if not self._answered and len(self._failures) >= _HOPELESS:
                raise self._failures[-1]
            try:
                return retrying(lambda: attempt(started), self.stopped)
            except RefusedError as error:
                self._refusals[request.model] = error
                raise
            except CallError as error:
                # A rate limit that outlasts one call's patience will outlast the others' too.
                limited = error.wait is not None and error.wait <= LONGEST_WAIT
                self._failures += [error] * (0 if request.searches else _HOPELESS if limited else 1)
                raise

    @property
    def remedy(self) -> str:
        return next((error.remedy for error in self._failures if error.remedy), "")

    @contextmanager
    def _gate(self, name: str) -> Iterator[threading.Event]:
        """The first to arrive goes through, and the rest wait until it opens or is done."""
        mine = threading.Event()
        if (gate := self._gates.setdefault(name, mine)) is not mine:
            gate.wait()
        try:
            yield gate
        finally:
            gate.set()

    def _send(self, request: Request, started: Callable[[], None]) -> Reply:
        with self.ledger.holding(self.ledger.at_most(request)):
            if request.model in self._refusals:
                raise self._refusals[request.model]
            if self.stopped.wait(max(0, self._quiet_until - time.monotonic())):
                raise CallError("the run was stopped", final=True)
            try:
                reply = self.transport.send(request, started)
            except CallError as error:
                if error.wait is not None and error.wait <= LONGEST_WAIT:
                    self._quiet_until = max(self._quiet_until, time.monotonic() + error.wait)
                raise
        self._answered = True
        return reply
