"""The evaluations saved in an idea's folder, newest first."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.core.records import from_data
from ideawork.store.files import head_of, read_text
from ideawork.store.folder import generated_kind
from ideawork.store.workspace import Place
from ideawork.views.data import FORMAT

_FIELD = re.compile(r"^(format|created|date|judge):[ \t]*[\"']?(.*?)[\"']?[ \t]*$", re.MULTILINE)
_STAMP = re.compile(r"(\d{8})(?:-(\d{6}))?$")


@dataclass(frozen=True)
class Saved:
    path: Path
    evaluation: Evaluation


@dataclass(frozen=True, order=True)
class _Entry:
    """What a file's first lines say, which is enough to order it without opening it."""

    created: datetime
    path: Path
    format: str
    offline: bool


class History:
    """`problems` gains a message for each file that turns out to be unreadable."""

    def __init__(self, place: Place) -> None:
        self.problems: list[str] = []
        self._name = place.name
        self._opened: dict[Path, Saved | None] = {}
        paths = place.path.glob("*.md") if place.is_folder else ()
        entries = (_entry(path) for path in paths if generated_kind(path) == "evaluation")
        self._entries = sorted(entries, reverse=True)
        for entry in self._entries:
            if entry.format != str(FORMAT):
                self._open(entry)

    def newest_first(self, *, offline: bool | None = None) -> Iterator[Saved]:
        wanted = (entry for entry in self._entries if offline in (None, entry.offline))
        return filter(None, map(self._open, wanted))

    def open_file(self, path: Path) -> Evaluation:
        """Any evaluation file, wherever it lies."""
        return self._read(_entry(path))

    def _open(self, entry: _Entry) -> Saved | None:
        if entry.path not in self._opened:
            try:
                evaluation = replace(self._read(entry), idea=self._name)
                self._opened[entry.path] = Saved(entry.path, evaluation)
            except IdeaError as error:
                self._opened[entry.path] = None
                self.problems.append(f"{error.problem} {error.remedy}")
        return self._opened[entry.path]

    def _read(self, entry: _Entry) -> Evaluation:
        if entry.format.isdecimal() and int(entry.format[:9]) > FORMAT:
            raise IdeaError(f"{entry.path} was written by a newer ideawork.", "Upgrade to read it.")
        text = read_text(entry.path)
        block = text.rpartition("\n```json\n")[2].partition("\n```")[0]
        with suppress(ValueError, RecursionError):
            return from_data(Evaluation, json.loads(block))
        from ideawork.store.stored_figures import from_frontmatter

        try:
            evaluation = from_frontmatter(text, entry.created.isoformat())
        except ValueError as error:
            raise IdeaError(
                f"{entry.path} is not a readable evaluation ({error}), so it was skipped.",
                "Restore it from git, or delete it.",
            ) from error
        if entry.format:
            self.problems.append(
                f"{entry.path} has lost its findings; only its scores could be read. "
                "Restore it from git, or evaluate again."
            )
        return evaluation


def _entry(path: Path) -> _Entry:
    fields = dict(reversed(_FIELD.findall(head_of(path).partition("\n---")[0])))
    stamp = _STAMP.search(path.stem)
    named = f"{stamp[1]}T{stamp[2] or '000000'}" if stamp else ""
    created = datetime.fromtimestamp(0, UTC)
    for written in (fields.get("date", ""), named, fields.get("created", "")):
        with suppress(ValueError, OverflowError, OSError):
            moment = datetime.fromisoformat(written)
            created = moment if moment.tzinfo else moment.astimezone()
    offline = re.search(r"name: *\W?local\b", fields.get("judge", "")) is not None
    return _Entry(created, path, fields.get("format", ""), offline)
