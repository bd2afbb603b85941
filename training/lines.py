"""Read the reader's training lines. Run it on files to check them and count their labels."""

import re
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

HERE = Path(__file__).parent
LABEL = re.compile(r"([!?]?)([a-z_]+)(?:\[([^\]]+)\])?(?:\s+|$)")
STANCES = {"": "means", "!": "against", "?": "claim"}


@dataclass(frozen=True)
class Label:
    fact: str
    mark: str
    figure: str | None


@dataclass(frozen=True)
class Line:
    labels: tuple[Label, ...]
    heading: str
    text: str


def load_facts() -> dict[str, dict[str, Any]]:
    facts: dict[str, dict[str, Any]] = YAML(typ="safe").load(HERE.parent / "references/facts.yaml")
    return facts


def parse(row: str, facts: dict[str, dict[str, Any]]) -> Line:
    parts = [part.strip() for part in row.split("||")]
    if len(parts) != 3 or not parts[0] or not parts[2]:
        raise ValueError("expected 'labels || heading || passage'")
    written, heading, text = parts
    if written == "-":
        return Line((), heading, text)
    if LABEL.sub("", written):
        raise ValueError(f"cannot read the labels {written!r}")
    labels = tuple(
        Label(fact, mark, figure or None) for mark, fact, figure in LABEL.findall(written)
    )
    for label in labels:
        if STANCES[label.mark] not in facts.get(label.fact, {}):
            raise ValueError(f"{label.mark}{label.fact} is not a label")
        if label.figure and "unit" not in facts[label.fact]:
            raise ValueError(f"{label.fact} takes no figure")
        if label.figure and label.figure not in text:
            raise ValueError(f"the figure {label.figure!r} is not in the passage")
    if len({label.fact for label in labels}) < len(labels):
        raise ValueError("a fact is labelled twice")
    return Line(labels, heading, text)


def read(paths: list[Path]) -> tuple[list[Line], list[str]]:
    """The sound lines of these files, and a message for each unsound one."""
    facts = load_facts()
    lines, errors = [], []
    for path in paths:
        for number, row in enumerate(path.read_text("utf-8").splitlines(), 1):
            if not row.strip() or row.startswith("#"):
                continue
            try:
                lines.append(parse(row, facts))
            except ValueError as error:
                errors.append(f"{path}:{number}: {error}")
    return lines, errors


def main() -> int:
    lines, errors = read([Path(name) for name in sys.argv[1:]] or sorted(HERE.glob("lines/*.txt")))
    counts = Counter((label.fact, label.mark) for line in lines for label in line.labels)
    print(
        "; ".join(f"{f} {counts[f, '']}/!{counts[f, '!']}/?{counts[f, '?']}" for f in load_facts())
    )
    print(*errors, f"{len(lines)} lines, {len(errors)} errors", sep="\n")
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
