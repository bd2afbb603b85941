"""Find the workspace, its settings, and the idea that the user means."""

import difflib
import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from ideawork.core.errors import IdeaError
from ideawork.core.text import listed

SETTINGS = "ideawork.yaml"
PROFILE = "founder.md"
TEXT_SUFFIXES = (".md", ".txt")
_DATE_PREFIX = re.compile(r"\d{4}-?\d\d-?\d\d[-_ ]")


@dataclass(frozen=True)
class Workspace:
    """Where there is none yet, `root` is the folder in which one would be started."""

    root: Path
    exists: bool = True

    @classmethod
    def around(cls, start: Path) -> "Workspace":
        start = Path(os.path.abspath(start))
        for folder in (start, *start.parents):
            if os.path.isdir(folder / "ideas") or os.path.isfile(folder / SETTINGS):
                return cls(folder)
        return cls(start, exists=False)

    @property
    def ideas(self) -> Path:
        return self.root / "ideas"

    @property
    def profile(self) -> Path | None:
        path = self.root / PROFILE
        return path if self.exists and path.is_file() else None

    def names(self) -> list[str]:
        if not self.ideas.is_dir():
            return []
        with os.scandir(self.ideas) as entries:
            names = [entry.name for entry in entries if entry.is_dir() and entry.name[0] != "."]
        return sorted(names, key=folded)


@dataclass(frozen=True)
class Place:
    """An idea on disk: a folder, or one file that is scored where it lies."""

    path: Path
    workspace: Workspace
    is_folder: bool = True

    @property
    def name(self) -> str:
        return self.path.name if self.is_folder else self.path.stem

    @property
    def folder(self) -> Path:
        return self.path if self.is_folder else self.path.parent


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def slug(text: str) -> str:
    """Lower-case words of any script, joined by hyphens."""
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in re.sub("['’]", "", text))
    return "-".join("".join(kept).lower().split())


def find_idea(wanted: str, start: Path) -> Place:
    """`start` is the folder that the workspace is sought from, and that paths are relative to."""
    workspace = Workspace.around(start)
    names = workspace.names()
    key = folded(wanted)
    matches = (
        [name for name in names if name == wanted]
        or [name for name in names if folded(name) in (key, slug(key) if " " in key else key)]
        or [name for name in names if folded(_DATE_PREFIX.sub("", name, count=1)) == key]
    )
    if not matches and wanted:
        for base in (start, Path.cwd()):
            if place := _at_path(base / os.path.expanduser(wanted), workspace):
                return place
        matches = [name for name in names if key in folded(name)]
    if len(matches) == 1:
        return Place(workspace.ideas / matches[0], workspace)
    if matches:
        rows = "".join(f"\n  {name}" for name in matches)
        raise IdeaError(f"{wanted!r} matches several ideas:{rows}", "Give more of the name.")
    raise _not_found(wanted, workspace, names)


def _at_path(given: Path, current: Workspace) -> Place | None:
    path = Path(os.path.abspath(given))
    if not os.path.exists(path):
        return None
    own = Workspace.around(path.parent)
    workspace = own if own.exists else current
    if path.is_dir():
        if path == workspace.ideas or (path == workspace.root and workspace.names()):
            raise IdeaError(f"{path} holds all your ideas.", "Name one; `idea list` shows them.")
        return Place(path, workspace)
    if path.suffix.lower() not in TEXT_SUFFIXES:
        raise IdeaError(f"{path} is not a .md or .txt file.", "Save it as markdown or plain text.")
    return Place(path, workspace, is_folder=False)


def _not_found(wanted: str, workspace: Workspace, names: list[str]) -> IdeaError:
    start = "Start one with `idea new NAME`"
    if not workspace.exists:
        return IdeaError(
            f"There is no idea called {wanted!r}: no ideas/ folder in or above {workspace.root}.",
            f"{start}, or give the path of a folder or file.",
        )
    by_key = {folded(_DATE_PREFIX.sub("", name, count=1)): name for name in names}
    closest = [by_key[key] for key in difflib.get_close_matches(folded(wanted), by_key, 3, 0.5)]
    if closest:
        remedy = f"Did you mean {listed(closest, 'or')}?"
    elif names:
        remedy = f"The ideas here include {listed(names[:5])}; `idea list` shows them all."
    else:
        remedy = f"{start}."
    return IdeaError(f"There is no idea called {wanted!r} in {workspace.ideas}.", remedy)
