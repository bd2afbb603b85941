"""What a run has used and cost, and the budget that it may not pass."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ideawork.core.usage import Usage
from ideawork.models.calls import CallError, Request
from ideawork.store.prices import Price, Prices

CACHE_WRITE = 1.25
SEARCH_TOKENS = 12_000  # what the pages behind one search add to a prompt
_FEWEST_CHARACTERS_A_TOKEN = 2.5


class OverBudgetError(CallError):
    def __init__(self, budget: float) -> None:
        super().__init__(
            f"it could have passed the budget of ${budget:g}", remedy="Raise --budget.", final=True
        )


class Ledger:
    """`unlisted` is the price of a model that the list lacks; None leaves it uncounted."""

    def __init__(self, prices: Prices, budget: float, unlisted: Price | None) -> None:
        self.prices, self.budget, self.unlisted = prices, budget, unlisted
        self._counts: Counter[str] = Counter()
        self.spent = 0.0
        self.exhausted = False
        self._unpriced = False
        self._held: list[float] = []
        self._changed = threading.Condition()
        self._start = time.monotonic()

    def price(self, model: str) -> Price | None:
        return self.prices.prices.get(model, self.unlisted)

    def at_most(self, request: Request) -> float:
        """The cost if nothing is cached and the reply is as long as it may be."""
        price = self.price(request.model) or Price(0, 0, 0)
        tokens = request.length / _FEWEST_CHARACTERS_A_TOKEN + request.searches * SEARCH_TOKENS
        millionths = tokens * price.input * CACHE_WRITE + request.max_tokens * price.output
        return millionths / 1e6 + request.searches * self.prices.searches["claude"]

    @contextmanager
    def holding(self, dollars: float) -> Iterator[None]:
        """Set money aside for a call, waiting for calls in flight to show what they really cost."""
        with self._changed:
            while dollars and self.spent + sum(self._held) + dollars > self.budget:
                if not self._held:
                    self.exhausted = True
                    raise OverBudgetError(self.budget)
                self._changed.wait()
            self._held.append(dollars)
        try:
            yield
        finally:
            with self._changed:
                self._held.remove(dollars)
                self._changed.notify_all()

    def add_call(
        self, model: str, fresh: int = 0, written: int = 0, cached: int = 0, output: int = 0
    ) -> None:
        price = self.price(model)
        with self._changed:
            self._counts.update(
                calls=1,
                input_tokens=fresh + written + cached,
                cached_tokens=cached,
                output_tokens=output,
            )
            self._unpriced |= price is None
            if price:
                reading = (fresh + written * CACHE_WRITE) * price.input + cached * price.cached
                self.spent += (reading + output * price.output) / 1e6

    def add_searches(self, source: str, count: int) -> None:
        with self._changed:
            self._counts.update(searches=count)
            self.spent += count * self.prices.searches[source]

    def usage(self) -> Usage:
        with self._changed:
            dollars = None if self._unpriced else round(self.spent, 4)
            seconds = round(time.monotonic() - self._start, 1)
            return Usage(dollars=dollars, seconds=seconds, **self._counts)
