"""Progress and questions, on stderr."""

import sys
from types import TracebackType
from typing import TYPE_CHECKING

import click

from ideawork.actions.options import Watcher
from ideawork.cli import common
from ideawork.core.text import printable

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

# The local judge reads hundreds of passages in a second, and a display would only flicker.
_READING, _QUIET_PASSAGES = "Reading", 400


class TerminalWatcher(Watcher):
    def __init__(self) -> None:
        self._display: Progress | None = None
        self._rows: dict[str, TaskID] = {}
        self._live = sys.stderr.isatty()
        self._paying = False

    def __enter__(self) -> "TerminalWatcher":
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self._live = False
        self.clear()
        if kind is KeyboardInterrupt and self._paying:
            common.say("\nAnswers that arrived are kept; run it again to resume.", aside=True)

    def clear(self) -> None:
        if self._display:
            self._display.stop()
        self._display, self._rows = None, {}

    def tell(self, text: str) -> None:
        common.say(text, aside=True)

    def ask(self, question: str) -> str:
        click.echo(f"{printable(question)}\n> ", err=True, nl=False)
        answer = sys.stdin.readline()
        if not (answer and sys.stdin.isatty()):
            click.echo(err=True)
        return printable(answer).strip()

    def progress(self, title: str, done: int, total: int) -> None:
        self._paying |= title != _READING
        if not self._live or (title == _READING and total <= _QUIET_PASSAGES):
            return
        if self._display is None:
            from rich.console import Console
            from rich.progress import (
                BarColumn,
                MofNCompleteColumn,
                Progress,
                SpinnerColumn,
                TextColumn,
            )

            name = TextColumn("{task.description}", markup=False)
            columns = SpinnerColumn(finished_text="✓"), name, BarColumn(28), MofNCompleteColumn()
            self._display = Progress(
                *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
            )
            self._display.start()
        if title not in self._rows:
            self._rows[title] = self._display.add_task(printable(title))
        self._display.update(self._rows[title], completed=done, total=total)
