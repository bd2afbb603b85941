"""Running git. Without it, everything but commits and revisions still works."""

import os
import subprocess
from pathlib import Path

from ideawork.core.errors import IdeaError


class GitError(IdeaError):
    """`problem` is git's own last words."""


def run(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    """Paths among the arguments are taken literally, so an idea may be called anything."""
    literal = [] if arguments[0] == "check-ignore" else ["--literal-pathspecs"]
    try:
        done = subprocess.run(
            ["git", *literal, *arguments], cwd=folder, input=stdin, capture_output=True, check=False
        )
    except (OSError, ValueError) as error:
        raise GitError("git could not be run.", "Install git.") from error
    if done.returncode:
        said = (done.stderr or done.stdout).decode("utf-8", "replace").strip().splitlines()
        raise GitError(" ".join(said[-3:]) or "it gave no reason")
    return done.stdout


def ask(folder: Path, *arguments: str) -> str | None:
    """What git prints, or None if it fails."""
    try:
        return os.fsdecode(run(folder, *arguments)).removesuffix("\n")
    except GitError:
        return None


def names(folder: Path, *arguments: str) -> list[str]:
    """The entries that a git command lists with -z."""
    return list(filter(None, (ask(folder, *arguments) or "").split("\0")))


def head_commit(folder: Path) -> str | None:
    return ask(folder, "rev-parse", "--verify", "--quiet", "HEAD")


def in_repository(folder: Path) -> bool:
    return ask(folder, "rev-parse", "--git-dir") is not None


def start_repository(folder: Path) -> bool:
    return ask(folder, "init", "--quiet") is not None


def is_tracked(path: Path) -> bool:
    return bool(names(path.parent, "ls-files", "-z", "--", path.name))


def top_of(folder: Path) -> Path:
    run(folder, "--version")
    if not (top := ask(folder, "rev-parse", "--show-toplevel")):
        raise GitError(f"{folder} is not in a git repository.", "`idea init` starts one.")
    return Path(top)
