"""Find what may be a label in running text: bold words, 'Name:' and bare lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ideawork.core.idea import Span
from ideawork.store.canvas.labels import LONGEST_LABEL, Label, Labels, Strength
from ideawork.store.markdown import Block

_BREAK = r"</?(?:br|p|li|ul|ol|div|details)\b[^<>]{0,200}>"
_START = re.compile(
    rf"(?:(?P<tag>{_BREAK}|</(?:h\d|summary)>)|(?P<line>\n)|[.!?。][\"”)]?[ ]|[ ](?=\*\*\w))"
    rf"(?:[\s>]|{_BREAK})*+",
    re.IGNORECASE,
)
_OPENING = re.compile(rf"(?:[\s>]|{_BREAK})*+", re.IGNORECASE)
_LINE_END = re.compile(rf"\n|{_BREAK}", re.IGNORECASE)
_BOLD = re.compile(
    r"[^\w*<\"“~]*+(?:\d+[.)]\s*)?(?:\*\s)?(?:[*_]{1,3}|(?:<(?:b|strong|h\d|summary|u)\b[^<>]*>)+)"
    r"(?P<name>[^*_<]+)(?:[*_]{1,3}|(?:</\w+>)+)(?:\s*[*_]?[(（][^()（）]*[)）][*_]?)?"
    r"(?P<separator>\s*[:：]|\s*[-–—]+(?=\s))?",
    re.IGNORECASE,
)
_SEPARATED = re.compile(r"(?P<name>[^:：\"“]+?)(?P<separator>[:：](?!//)|\s[-–—]+\s)")
_SHOUTED = re.compile(r"[\W\d]*+[A-Z][A-Z &/-]+(?= [A-Z\"“$\d])(?! [A-Z]{2})")
_NUMBER = re.compile(r"\W*(?:\d+\W|[①-⑳])")
_LIST_NUMBER = re.compile(r"\d[.)]\s+$")
_BULLET = re.compile(r"[-•*+]\s")
_RUNS_ON = re.compile(r"\b(?:a|an|the|and|or|of|to|in|for|with|our|is|are)\s*$", re.IGNORECASE)
_UNKNOWN_WORDS = 4


class Style(NamedTuple):
    """How a label is set. A canvas sets its boxes' labels alike, and its sub-labels otherwise."""

    depth: int = 0
    bold: bool = False
    numbered: bool = False
    upper: bool = False
    alone: bool = False
    colon: bool = False

    def resembles(self, other: "Style") -> bool:
        return self[:3] == other[:3]


# The style of a label that heads a cell, however it is set.
CELL = Style(depth=-1, alone=True)


@dataclass(frozen=True)
class Mark:
    """`span` covers the label with its decoration. An unknown one has at most a `guess`."""

    span: Span
    label: Label | None
    style: Style
    opens_line: bool = True
    guess: Label | None = None


@dataclass(frozen=True)
class Marked:
    block: Block
    marks: tuple[Mark, ...] = ()


def marked(text: str, block: Block, labels: Labels) -> Marked:
    if block.kind in ("header", "row"):
        return Marked(block)
    marks = list(_marks(text, block, labels))
    # In a paragraph of prose, a wrapped line may happen to open with "Target:".
    form = sum(mark.opens_line and bool(mark.label and mark.label.boxes) for mark in marks) > 1
    kept = (
        mark
        for mark in marks
        if form or mark.label or mark.style.bold or mark.span.start == block.span.start
    )
    return Marked(block, tuple(kept))


def _marks(text: str, block: Block, labels: Labels) -> Iterator[Mark]:
    start, end = block.span.start, block.span.end
    opening = _OPENING.match(text, start, end)
    first = opening.end() if opening else start
    done = first
    if mark := mark_at(text, first, block, labels):
        if block.kind == "item" and _LIST_NUMBER.search(text[max(0, start - 6) : start]):
            mark = replace(mark, style=mark.style._replace(numbered=True))
        done = mark.span.end
        yield mark
    lower_case = mark is not None and mark.span.of(text).islower()
    for gap in _START.finditer(text, first, end):
        mark = mark_at(text, gap.end(), block, labels) if gap.end() >= done else None
        if mark is None:
            continue
        opens_line = "\n" in gap[0] or "<" in gap[0]
        named = mark.label is not None and mark.label.firm and bool(mark.label.boxes)
        if not opens_line and not (named and mark.style.colon):
            continue
        runs_on = _RUNS_ON.search(text[max(start, gap.start() - 8) : gap.start()])
        small = text[gap.end()].islower() and not lower_case
        if gap["tag"] or not (runs_on or small):
            done = mark.span.end
            yield replace(mark, opens_line=opens_line)


def mark_at(text: str, start: int, block: Block, labels: Labels) -> Mark | None:
    ahead = text[start : min(block.span.end, start + 2 * LONGEST_LABEL)]
    line = _LINE_END.split(ahead, maxsplit=1)[0].rstrip(" \t\\")
    if line.startswith("~~"):
        return None
    unknown = None
    for length, name, separator, bold in _readings(line):
        rest = line[length:].strip(" *_")
        label = labels.find(name)
        letters = "".join(filter(str.isalpha, name))
        style = Style(
            depth=block.level + bool(_BULLET.match(line)),
            bold=bold or line.startswith("#"),
            numbered=bool(_NUMBER.match(line)),
            upper=letters.isupper() and len(letters) > 3,
            alone=not rest,
            colon=separator in (":", "：") or name.rstrip().endswith((":", "：")),
        )
        mark = Mark(Span(start, start + (length if rest else len(line))), label, style)
        if label and (style.colon or separator or _stands_apart(label, name, rest, bold)):
            return mark
        set_off = style.colon or (style.alone and (bold or style.upper or style.numbered))
        if not (label or unknown) and set_off and letters and not re.search(r"[.!\"“]\W*$", name):
            guess = labels.guess(name)
            if guess or len(name.split()) <= _UNKNOWN_WORDS:
                unknown = replace(mark, guess=guess)
    return unknown


def _readings(line: str) -> Iterator[tuple[int, str, str, bool]]:
    """The ways in which a line may open with a label: (length, name, separator, bold)."""
    bold = _BOLD.match(line)
    if bold and not re.search(r"[:：]\s*\w", bold["name"]):
        yield bold.end(), bold["name"], (bold["separator"] or "").strip(), True
    if match := _SEPARATED.match(line):
        yield match.end(), match["name"], match["separator"].strip(), bool(bold)
    if not re.search(r"[:：,]", line):
        yield len(line), line, "", bool(bold)
    if match := _SHOUTED.match(line):
        yield match.end(), match[0], "", False


def _stands_apart(label: Label, name: str, rest: str, bold: bool) -> bool:
    """Whether a name with no colon after it is a label, rather than a sentence's first words."""
    if not rest or (bold and name.endswith(".")):
        return bold or not name.endswith((".", ";"))
    return label.strength == Strength.NAME or (label.firm and not rest[0].islower())
