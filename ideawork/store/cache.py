"""A cache keyed by content. Losing it, or any entry in it, costs only time."""

import json
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from ideawork.core.text import digest


def _path(key: str) -> Path:
    return user_cache_path("ideawork", appauthor=False) / f"{key}.json"


def recall(key: str) -> object:
    """What was kept under this key; None if nothing was, or if it is damaged."""
    try:
        checksum, _, payload = _path(key).read_text("utf-8").partition("\n")
        return json.loads(payload) if checksum == digest(payload) else None
    except (OSError, ValueError):
        return None


def keep(key: str, value: object) -> None:
    path, payload = _path(key), json.dumps(value)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.draft")
        draft.write_text(f"{digest(payload)}\n{payload}", "utf-8")
        draft.replace(path)
