"""An idea's past in git: its commits, and its folder as it was."""

import io
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from ideawork.core.errors import IdeaError
from ideawork.core.timeline import Commit
from ideawork.store import git
from ideawork.store.workspace import PROFILE, SETTINGS, TEXT_SUFFIXES, Place, Workspace

_MOST_RENAMES = 50


@dataclass(frozen=True)
class Past:
    """`folders` are the paths that the idea has had in the repository, the present one first."""

    commits: tuple[Commit, ...] = ()
    folders: tuple[str, ...] = ()


def past_of(place: Place) -> Past:
    try:
        top = git.top_of(place.path)
    except git.GitError:
        return Past()
    folder, start = place.path.resolve().relative_to(top).as_posix(), "HEAD"
    commits: list[Commit] = []
    folders = [folder]
    for _ in range(_MOST_RENAMES):
        rows = git.names(
            top,
            "log",
            "-z",
            "--topo-order",
            "--no-show-signature",
            "--format=%H%n%aI%n%an%n%s",
            start,
            "--",
            folder,
        )
        commits += (Commit(*row.split("\n", 3)) for row in rows)
        if not rows or (older := _renamed_from(top, commits[-1].commit, folder)) is None:
            break
        folder, start = older, f"{commits[-1].commit}^"
        folders.append(folder)
    return Past(tuple(commits), tuple(folders))


def _renamed_from(top: Path, commit: str, folder: str) -> str | None:
    """The folder that this commit moved here. One that lives on merely gave up a file."""
    rows = git.names(
        top,
        "diff-tree",
        "-z",
        "-r",
        "-M",
        "--diff-filter=R",
        "--name-status",
        "--no-commit-id",
        commit,
    )
    for old, new in zip(rows[1::3], rows[2::3], strict=False):
        inside = new.removeprefix(folder)
        if new.startswith(f"{folder}/") and old.endswith(inside):
            older = old.removesuffix(inside)
            if not git.names(top, "ls-tree", "-z", commit, "--", older):
                return older
    return None


def resolve(place: Place, revision: str) -> str | None:
    return git.ask(
        place.path, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}"
    )


@contextmanager
def as_it_was(place: Place, revision: str) -> Iterator[tuple[Place, str]]:
    """A copy of the idea and profile at a revision, under today's settings, and that commit."""
    top, root = git.top_of(place.folder), place.workspace.root
    if not place.is_folder or (commit := resolve(place, revision)) is None:
        raise IdeaError(
            f"{place.name} has no git revision {revision!r}.",
            "`idea history` lists a folder's commits.",
        )
    with TemporaryDirectory() as name:
        copy = Place(Path(name, "ideas", place.name), Workspace(Path(name)))
        if not any(_extract(top, commit, folder, copy.path) for folder in past_of(place).folders):
            raise IdeaError(
                f"{place.name} did not exist at {revision}.", "`idea history` lists its commits."
            )
        if place.workspace.exists and root.resolve().is_relative_to(top):
            _extract(
                top,
                commit,
                (root.resolve() / PROFILE).relative_to(top).as_posix(),
                Path(name, PROFILE),
            )
        for own in (SETTINGS, ".ideaignore", "references"):
            if (root / own).exists():
                (shutil.copytree if (root / own).is_dir() else shutil.copy)(
                    root / own, Path(name, own)
                )
        yield copy, commit


def _extract(top: Path, commit: str, source: str, target: Path) -> bool:
    """Write the text files at `source`, a folder or a file, to `target`. Links are left out."""
    wanted = {}
    for row in git.names(top, "ls-tree", "-z", "-r", commit, "--", source):
        about, _, name = row.partition("\t")
        mode, _, blob = about.split()
        path = PurePosixPath(name).relative_to(source)
        if (
            mode.startswith("100")
            and name.lower().endswith((*TEXT_SUFFIXES, ".ideaignore"))
            and ".." not in path.parts
        ):
            wanted[target / path] = blob
    contents = io.BytesIO(
        git.run(
            top, "cat-file", "--batch", stdin="".join(f"{b}\n" for b in wanted.values()).encode()
        )
    )
    for file in wanted:
        size = int(contents.readline().split()[-1])
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(contents.read(size + 1)[:-1])
    return bool(wanted)
