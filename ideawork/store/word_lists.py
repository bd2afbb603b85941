"""Lists of words kept as plain text, which loads far faster than YAML."""

from collections.abc import Collection
from pathlib import Path

from ideawork.core.errors import IdeaError


def read_word_lists(path: Path, names: Collection[str]) -> dict[str, list[str]]:
    """Each `[name]` opens a list. Commas part its entries; a line may open with `language:`."""
    lists: dict[str, list[str]] = {name: [] for name in names}
    current = None
    for number, raw in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        if line.startswith("["):
            current = lists.get(line.strip("[] "))
        if current is None:
            expected = ", ".join(f"[{name}]" for name in names)
            raise IdeaError(f"{path}:{number}: expected one of {expected}")
        if not line.startswith("["):
            current += filter(None, map(str.strip, line.rpartition(":")[2].split(",")))
    return lists
