"""A page as a tree of headings, each over its blocks, tables and drawings."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ideawork.core.idea import Span
from ideawork.store.canvas.grids import grids
from ideawork.store.canvas.html_tables import html_tables
from ideawork.store.canvas.labels import Labels
from ideawork.store.canvas.marks import marked
from ideawork.store.canvas.tables import Figure, markdown_table
from ideawork.store.markdown import Block, Page, read_page

_CANVAS_FENCES = ("", "text", "txt", "plain", "plaintext", "markdown", "md", "yaml", "yml")
_RULE = re.compile(r"^ {0,3}(?:-{3,}|\*{3,}|_{3,})[ \t]*$", re.MULTILINE)


@dataclass
class Node:
    heading: Block | None = None
    body: list[Block | Figure] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)

    @property
    def level(self) -> int:
        return self.heading.level if self.heading else 0

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def outline(page: Page, labels: Labels) -> Node:
    path = [Node()]
    for part in _parts(page, labels):
        if isinstance(part, Block) and part.kind == "heading":
            while path[-1].level >= part.level:
                path.pop()
            path[-1].children.append(node := Node(part))
            path.append(node)
        else:
            path[-1].body.append(part)
    return path[0]


def ruled_off(text: str, above: Block | Figure, below: Block | Figure) -> bool:
    return _RULE.search(text, above.span.end, below.span.start) is not None


def _parts(page: Page, labels: Labels) -> list[Block | Figure]:
    text = page.text
    figures: list[Figure] = []
    for figure in sorted([*html_tables(text, labels), *grids(text, labels)], key=_start):
        if not figures or figures[-1].span.end <= figure.span.start:
            figures.append(figure)
    ends = [figure.span.end for figure in figures]
    parts: list[Block | Figure] = [*figures]
    tables: list[list[Block]] = []
    for block in (inner for outer in page.blocks for inner in _unfenced(text, outer, labels)):
        for piece in _outside(block, figures, ends):
            if piece.kind == "header" or (piece.kind == "row" and not tables):
                tables.append([piece])
            elif piece.kind == "row":
                tables[-1].append(piece)
            else:
                parts.append(piece)
    return sorted([*parts, *(markdown_table(text, rows, labels) for rows in tables)], key=_start)


def _start(part: Block | Figure) -> int:
    return part.span.start


def _outside(block: Block, figures: list[Figure], ends: list[int]) -> Iterator[Block]:
    """What is left of a block around the figures, which markdown does not know as blocks."""
    start, index = block.span.start, bisect_right(ends, block.span.start)
    while index < len(figures) and figures[index].span.start < block.span.end:
        if block.cells:
            return
        if start < figures[index].span.start:
            yield replace(block, span=Span(start, figures[index].span.start))
        start, index = figures[index].span.end, index + 1
    if start < block.span.end:
        yield replace(block, span=Span(start, block.span.end))


def _unfenced(text: str, block: Block, labels: Labels) -> list[Block]:
    """The blocks inside a code fence, if it wraps a canvas."""
    if block.kind != "code" or block.info not in _CANVAS_FENCES:
        return [block]

    def moved(span: Span) -> Span:
        return Span(span.start + block.span.start, span.end + block.span.start)

    inner = [
        replace(b, span=moved(b.span), cells=tuple(map(moved, b.cells)))
        for b in read_page(block.span.of(text)).blocks
    ]
    pieces = (Block("paragraph", span) for b in inner for span in b.cells or [b.span])
    marks = (mark for piece in pieces for mark in marked(text, piece, labels).marks)
    named = {box for mark in marks if mark.label and mark.label.firm for box in mark.label.boxes}
    return inner if len(named) > 1 else [block]
