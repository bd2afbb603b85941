"""Run calls side by side, on threads that never hold up an exit."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from functools import partial
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")


def begin(work: Callable[[], T]) -> "Future[T]":
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def each(work: Callable[[U], T], items: Iterable[U]) -> list[T]:
    """An error is raised only when all have ended, so that no reply is paid for and then lost."""
    futures = [begin(partial(work, item)) for item in items]
    wait(futures)
    return [future.result() for future in futures]
