"""The little that is asked of git. Without git, everything else still works."""

import subprocess
from pathlib import Path


def _git(folder: Path, *arguments: str) -> str | None:
    try:
        done = subprocess.run(
            ["git", *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=20,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode("utf-8", "replace").strip()


def head_commit(folder: Path) -> str | None:
    return _git(folder, "rev-parse", "--verify", "--quiet", "HEAD")


def in_repository(folder: Path) -> bool:
    return _git(folder, "rev-parse", "--git-dir") is not None


def start_repository(folder: Path) -> bool:
    return _git(folder, "init", "--quiet") is not None
