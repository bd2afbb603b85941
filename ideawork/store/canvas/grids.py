"""Canvases drawn with box characters or +---+."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from ideawork.core.idea import Span
from ideawork.store.canvas.labels import Labels
from ideawork.store.canvas.marks import Mark, Marked, Style, mark_at
from ideawork.store.canvas.tables import WIDEST, Cell, Figure, read_cells, written
from ideawork.store.markdown import Block, trim

FRAGMENT = "fragment"
_WALLS = "│┃║┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╰╯┏┓┗┛┣┫┳┻╋╞╡╪╤╧╟╢╫╥╨"
_RULES = "─━═┄╌"
_LINE = rf"[ \t]*+(?:[{_WALLS}|▼▲]|\+[-=]{{2}}).*+"
_DRAWING = re.compile(rf"^{_LINE}(?:\n{_LINE})++", re.MULTILINE)
_DRAWN = re.compile(rf"[{_WALLS}][{_RULES}]{{3}}|^[ \t]*\+[-=]{{3}}", re.MULTILINE)
# "├── item" inside a cell is a bullet, not a wall.
_BOX_WALL = re.compile(rf"(?!(?<= )[├└]─{{1,3}} \w)[{_WALLS}]")
_ASCII_WALL = re.compile(r"\||\+(?=[-=]{2})|(?<=[-=]{2})\+")
_RULE = re.compile(rf"[{_RULES}]|[-=]{{3}}")
_LABEL_LINES = 3


@dataclass
class _Pane:
    """One walled-in area, and the piece of each line that falls in it."""

    place: Span
    pieces: list[Span] = field(default_factory=list)


def grids(text: str, labels: Labels) -> Iterator[Figure]:
    for match in _DRAWING.finditer(text):
        if not _DRAWN.search(match[0]):
            continue
        span = Span(*match.span())
        wall = _BOX_WALL if re.search("[│┃║]", match[0]) else _ASCII_WALL
        lines = [
            _segments(text, Span(*line.span()), wall)
            for line in re.compile(r".+").finditer(text, span.start, span.end)
        ]
        if max(map(len, lines)) > WIDEST:
            continue
        rows = [[_cell(text, pane, labels) for pane in row] for row in _panes(text, lines)]
        if rows and _is_unruled_list(rows):
            rows = [[_cell(text, _Pane(p, [s]), labels) for p, s in line] for line in lines]
        blocks = [item.block for row in rows for cell in row for item in cell.items]
        yield Figure(span, read_cells(text, rows, labels), blocks, drawn=True)


def _width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _segments(text: str, line: Span, wall: re.Pattern[str]) -> list[tuple[Span, Span]]:
    """The pieces of a line between its walls, each as (columns on screen, characters)."""
    source = line.of(text).rstrip()
    walls = [match.start() for match in wall.finditer(source)]
    if walls and written(source[walls[-1] :]):
        walls.append(len(source))
    columns = [0, *accumulate(map(_width, source))]
    return [
        (Span(columns[left], columns[right]), Span(line.start + left + 1, line.start + right))
        for left, right in pairwise(walls)
    ]


def _panes(text: str, lines: list[list[tuple[Span, Span]]]) -> list[list[_Pane]]:
    """Panes, grouped by the line on which they begin."""
    rows: list[list[_Pane]] = []
    above: list[tuple[Span, _Pane | None]] = []
    for segments in lines:
        begun: list[_Pane] = []
        current: list[tuple[Span, _Pane | None]] = []
        for index, (place, piece) in enumerate(segments):
            source = piece.of(text)
            ruled = _RULE.match(source) is not None
            if ruled and not written(source):
                current.append((place, None))
                continue
            # Counting walls forgives ragged borders; measuring is for where the walls change.
            if len(segments) == len(above):
                pane = above[index][1]
            else:
                pane = max(above, key=lambda a: a[0].overlap(place), default=(place, None))[1]
            if pane is None or ruled:
                begun.append(pane := _Pane(place))
            pane.pieces.append(piece)
            current.append((place, pane))
        above = current or above
        if begun:
            rows.append(begun)
    return rows


def _is_unruled_list(rows: list[list[Cell]]) -> bool:
    """Whether labels run down the first of two panes, each beside its own lines of the second."""
    tallest = max(rows, key=lambda row: len(row[0].items))
    items = tallest[0].items
    names = sum(mark.style.alone and bool(mark.label) for item in items for mark in item.marks)
    return len(tallest) == 2 and names >= 3 and names * 3 > len(items) * 2


def _cell(text: str, pane: _Pane, labels: Labels) -> Cell:
    spans = [trim(text, p.start, p.end, f" \t{_RULES}├└") for p in pane.pieces]
    blocks = [Block("paragraph", span, info=FRAGMENT) for span in spans if written(span.of(text))]
    items, index = [], 0
    while index < len(blocks):
        mark, used = _label_at(text, blocks[index : index + _LABEL_LINES], labels)
        if mark and index and text[mark.span.start].islower():
            mark, used = None, 1
        items.append(Marked(blocks[index], (mark,) if mark else ()))
        index += used
    return Cell(pane.place, tuple(items))


def _label_at(text: str, blocks: list[Block], labels: Labels) -> tuple[Mark | None, int]:
    """The label that opens these lines, and how many of them it takes up."""
    first = blocks[0].span
    mark = mark_at(text, first.start, blocks[0], labels)
    for count in range(len(blocks), 1, -1):
        lines = [block.span.of(text) for block in blocks[:count]]
        label = labels.exact(" ".join(lines))
        shorter = labels.exact(" ".join(lines[:-1]))
        wrapped = not any(line[0] in "-•*" or line[0].isdigit() for line in lines[1:])
        if (
            label
            and wrapped
            and (
                not shorter
                or label.strength > shorter.strength
                or (lines[-1].isupper() and len(lines[-1].split()) == 1)
            )
        ):
            return Mark(first, label, Style(upper=lines[0].isupper(), alone=True)), count
    if mark and mark.label and len(blocks) > 1 and re.fullmatch(r"\(.*\)", blocks[1].span.of(text)):
        return mark, 1 + mark.style.alone
    return mark, 1
