"""Commit one idea, and leave everything else in the repository as it is."""

import os
from pathlib import Path

from ideawork.core.idea import OVERVIEW
from ideawork.store import git
from ideawork.store.folder import is_report_name
from ideawork.store.git import GitError
from ideawork.store.workspace import Place

_UNDER_WAY = {
    "MERGE_HEAD": "merge",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
}


def commit(place: Place, message: str) -> str | None:
    """Commit the idea's folder and the profile. Returns the commit, or None if nothing changed."""
    folder = place.path
    top = git.top_of(folder)
    _check(folder)
    profile = place.workspace.profile
    paths = [
        ".",
        *([str(profile.resolve())] if profile and profile.resolve().is_relative_to(top) else []),
    ]
    untracked = git.names(folder, "ls-files", "-z", "--others", "--exclude-standard", "--", *paths)
    new = [name for name in untracked if not _is_scratch(Path(name))]
    changed = (
        path
        for path in paths
        if git.names(folder, "status", "-z", "--untracked-files=no", "--", path)
    )
    if not (chosen := [*changed, *new, *_former_names(folder)]):
        return None
    listed = ["--pathspec-from-file=-", "--pathspec-file-nul"]
    try:
        if new:
            git.run(folder, "add", "--intent-to-add", *listed, stdin=_joined(new))
        git.run(
            folder,
            "commit",
            "--quiet",
            "--only",
            f"--message={message}",
            *listed,
            stdin=_joined(chosen),
        )
    except GitError as error:
        if new:
            git.ask(folder, "rm", "--quiet", "--cached", "--force", "--ignore-unmatch", "--", *new)
        raise GitError(
            f"git or one of its hooks refused the commit: {error.problem}",
            "Mend that, then run `idea save`.",
        ) from error
    return git.head_commit(folder)


def _former_names(folder: Path) -> set[str]:
    """A folder that was renamed by hand is committed with its old name, so history can follow."""
    if git.names(folder, "ls-tree", "-z", "HEAD"):
        return set()
    rows = git.names(folder.parent, "ls-tree", "-z", "-r", "HEAD")
    overview = git.ask(folder, "hash-object", "--", OVERVIEW)
    found = set()
    for about, _, name in (row.partition("\t") for row in rows):
        old, _, inside = name.partition("/")
        report = is_report_name(Path(inside)) and (folder / inside).exists()
        if (report or about.split()[-1] == overview) and not (folder.parent / old).exists():
            found.add(f"../{old}")
    return found


def _joined(names: list[str]) -> bytes:
    return b"\0".join(map(os.fsencode, names))


def _is_scratch(path: Path) -> bool:
    """Editors' swap and backup files, and hidden files, which may hold anything."""
    hidden = any(part[0] == "." and part not in ("..", ".ideaignore") for part in path.parts)
    return hidden or path.name.endswith(("~", "___jb_tmp___", "___jb_old___"))


def _check(folder: Path) -> None:
    for marker, what in _UNDER_WAY.items():
        if (path := git.ask(folder, "rev-parse", "--git-path", marker)) and (
            folder / path
        ).exists():
            raise GitError(f"A {what} is in progress.", "Finish or abort it, then run `idea save`.")
    if git.ask(folder.parent, "check-ignore", "--quiet", "--", f"./{folder.name}/") is not None:
        raise GitError(f"git ignores {folder}.", "Take it out of .gitignore to keep its history.")
    if git.ask(folder, "var", "GIT_AUTHOR_IDENT") is None:
        raise GitError(
            "git has no identity for you.",
            "Set user.name and user.email with `git config --global`.",
        )
