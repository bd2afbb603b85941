"""HTML tables, as cells with their places in the text."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import pairwise

from ideawork.core.idea import Span
from ideawork.store.canvas.labels import Labels
from ideawork.store.canvas.tables import WIDEST, Figure, read_cells, text_cell
from ideawork.store.markdown import trim

_TABLE_TAG = re.compile(r"<(/?)table\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:t[dhr]|table)\b[^<>]*>", re.IGNORECASE)


class _Attributes(HTMLParser):
    def __init__(self, tag: str) -> None:
        super().__init__()
        self._values: dict[str, str | None] = {}
        self.feed(tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._values = dict(attrs)

    def count(self, name: str) -> int:
        digits = re.match(r"\s*[1-9]\d?", self._values.get(name) or "")
        return int(digits[0]) if digits else 1


def html_tables(text: str, labels: Labels) -> Iterator[Figure]:
    for span in _outer_tables(text):
        rows = [
            [text_cell(text, place, inside, labels) for place, inside in row[:WIDEST]]
            for row in _rows(text, span)
        ]
        blocks = [item.block for row in rows for cell in row for item in cell.items]
        yield Figure(span, read_cells(text, rows, labels), blocks)


def _outer_tables(text: str) -> Iterator[Span]:
    depth = start = 0
    for tag in _TABLE_TAG.finditer(text):
        if text[tag.start() - 1 : tag.start()] == "`":
            continue
        if not tag[1]:
            start = start if depth else tag.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield Span(start, tag.end())


def _rows(text: str, table: Span) -> list[list[tuple[Span, Span]]]:
    """Each cell's columns and content. A cell ends at the next table tag, as in a browser."""
    rows: list[list[tuple[Span, Span]]] = [[]]
    covered_until: dict[int, int] = {}
    column = 0
    tags = list(_TAG.finditer(text, table.start, table.end))
    for tag, following in pairwise(tags):
        name = tag[0][:3].lower()
        if name == "<tr":
            rows.append([])
            column = 0
        elif name in ("<td", "<th"):
            while covered_until.get(column, 0) > len(rows):
                column += 1
            attributes = _Attributes(tag[0])
            place = Span(column, column + attributes.count("colspan"))
            for column in range(place.start, place.end):
                covered_until[column] = len(rows) + attributes.count("rowspan")
            column = place.end
            rows[-1].append((place, trim(text, tag.end(), following.start())))
    return [row for row in rows if row]
