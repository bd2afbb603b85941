"""Read a canvas laid out in cells, whether markdown, HTML or a drawing made them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ideawork.core.idea import Span
from ideawork.store.canvas.labels import Label, Labels
from ideawork.store.canvas.marks import CELL, Mark, Marked, Style, marked
from ideawork.store.canvas.sections import FIRM_SIBLINGS, Divider, Section
from ideawork.store.markdown import Block

WIDEST = 24
_TAG = re.compile(r"<[^<>]*>|&nbsp;")
_FOOT = {"costs", "revenue"}


@dataclass(frozen=True)
class Cell:
    """`place` is the stretch of columns that the cell covers."""

    place: Span
    items: tuple[Marked, ...]


Rows = Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Figure:
    """A table or drawing: its `sections` if it is a canvas, its `blocks` if it is not."""

    span: Span
    sections: list[Section]
    blocks: list[Block]
    drawn: bool = False


def written(text: str) -> bool:
    return any(map(str.isalnum, _TAG.sub("", text)))


def text_cell(text: str, place: Span, span: Span, labels: Labels) -> Cell:
    block = Block("paragraph", span, info="cell")
    return Cell(place, (marked(text, block, labels),) if written(span.of(text)) else ())


def markdown_table(text: str, blocks: list[Block], labels: Labels) -> Figure:
    rows = [
        [text_cell(text, Span(i, i + 1), span, labels) for i, span in enumerate(block.cells)]
        for block in blocks
        if len(block.cells) <= WIDEST
    ]
    span = Span(blocks[0].span.start, blocks[-1].span.end)
    return Figure(span, read_cells(text, rows, labels), blocks)


def read_cells(text: str, rows: Rows, labels: Labels) -> list[Section]:
    if not any(_label(mark) for row in rows for cell in row for mark in _all_marks(cell)):
        return []
    along = _labels_head_rows(text, rows)
    rows = _with_guesses(text, rows, labels, along)
    runs = _along_rows(text, rows) if along else _down_columns(text, rows)
    return Divider(text, list(runs)).divide()


def _with_guesses(text: str, rows: Rows, labels: Labels, along: bool) -> Rows:
    """Guess at the unlisted names in a column or row of labels, for the boxes still missing."""
    heads = [
        (cell.place.start if along else index, label)
        for index, row in enumerate(rows)
        for cell in row
        if (label := _label(_head(text, cell)))
    ]
    named = {box for _, label in heads for box in label.boxes}
    lines = Counter(line for line, _ in heads)

    def guessed(cell: Cell, index: int) -> Cell:
        in_line = lines[cell.place.start if along else index] >= FIRM_SIBLINGS
        if not in_line or not cell.items or _label(_head(text, cell)):
            return cell
        first, *rest = cell.items
        head = _head(text, cell) or Mark(first.block.span, None, Style(alone=True))
        guess = labels.guess(head.span.of(text))
        if guess is None or guess.boxes & named:
            return cell
        marks = (mark for mark in first.marks if mark.span.start >= head.span.end)
        head = replace(head, label=guess)
        return replace(cell, items=(Marked(first.block, (head, *marks)), *rest))

    return [[guessed(cell, index) for cell in row] for index, row in enumerate(rows)]


def _all_marks(cell: Cell) -> Iterator[Mark]:
    return (mark for item in cell.items for mark in item.marks)


def _label(mark: Mark | None) -> Label | None:
    label = mark.label if mark else None
    return label if label and not label.inside and (label.boxes or label.firm) else None


def _head(text: str, cell: Cell) -> Mark | None:
    """The mark that opens a cell."""
    if not cell.items or not cell.items[0].marks:
        return None
    mark = cell.items[0].marks[0]
    return None if written(text[cell.items[0].block.span.start : mark.span.start]) else mark


def _is_bare(text: str, cell: Cell) -> bool:
    """Whether a cell holds a mark and nothing more."""
    head = _head(text, cell)
    rest = text[head.span.end : cell.items[0].block.span.end] if head else ""
    return head is not None and len(cell.items) == 1 and not written(rest)


def _is_label(text: str, cell: Cell) -> bool:
    """A bullet is content, whatever it is called."""
    head = _head(text, cell)
    return head is not None and _label(head) is not None and head.style.depth == 0


def _is_content(text: str, cell: Cell) -> bool:
    return bool(cell.items) and not _is_label(text, cell)


def _labels_head_rows(text: str, rows: Rows) -> bool:
    """Whether what a label names stands to its right, rather than beneath it."""
    beside = sum(
        _is_label(text, a) and _is_content(text, b) for row in rows for a, b in pairwise(row)
    )
    beneath = sum(
        _is_label(text, above)
        and any(_is_content(text, c) and c.place.overlap(above.place) for c in lower)
        for upper, lower in pairwise(rows)
        for above in upper
    )
    labelled = [cell for row in rows for cell in row if _is_label(text, cell)]
    if len({cell.place.start for cell in labelled}) == 1 and len(labelled) > 1:
        return max(map(len, rows)) > 1
    return beside > beneath and sum(_is_bare(text, cell) for cell in labelled) >= beside


def _headed(text: str, cell: Cell) -> list[Marked]:
    first, *rest = cell.items
    head, *marks = first.marks
    return [Marked(first.block, (replace(head, style=CELL), *marks)), *rest]


def _along_rows(text: str, rows: Rows) -> Iterator[list[Marked]]:
    starts = [c.place.start for row in rows for c in row if _label(_head(text, c))]
    column = max(set(starts), key=lambda start: (starts.count(start), -start))
    paired = {start for start in set(starts) if starts.count(start) * 2 >= starts.count(column)}
    runs: dict[int, list[Marked]] = {}
    for row in rows:
        run: list[Marked] = []
        for cell in row:
            start = next((s for s in paired if cell.place.start <= s < cell.place.end), None)
            if start is None:
                run += cell.items
                continue
            if cell.items and start in runs:
                yield runs.pop(start)
            run = runs.setdefault(start, [])
            if _label(_head(text, cell)):
                # Words under a row's label, in its own cell, explain the label.
                run += [_label_only(text, cell)] if cell is not row[-1] else _headed(text, cell)
    yield from runs.values()


def _label_only(text: str, cell: Cell) -> Marked:
    first = _headed(text, cell)[0]
    return Marked(replace(first.block, span=first.marks[0].span), first.marks[:1])


def _down_columns(text: str, rows: Rows) -> list[list[Marked]]:
    runs: list[list[Marked]] = []
    columns: list[tuple[Span, list[Marked]]] = []
    for index, row in enumerate(rows):
        filled = [cell for cell in row if cell.items]
        names = sum(_label(_head(text, cell)) is not None for cell in filled)
        sideways = index > 0 and _reads_sideways(text, row, rows[index + 1 : index + 2])
        of_labels = names > 0 and (index == 0 or names * 2 > len(filled))
        below: list[tuple[Span, list[Marked]]] = []
        foot: list[Marked] | None = None
        for cell in row:
            head = _head(text, cell)
            label = _label(head)
            if head and _starts_box(head, of_labels, _is_bare(text, cell)):
                runs.append(run := _headed(text, cell))
                # Costs and revenue each span several columns, which markdown cannot say.
                foot = run if label and label.boxes & _FOOT else None
            elif foot is not None and not cell.items:
                run = foot
            elif sideways and below:
                run = below[-1][1]
                run += cell.items
            else:
                above = max(columns, key=lambda c: c[0].overlap(cell.place), default=None)
                if above and above[0].overlap(cell.place):
                    run = above[1]
                else:
                    runs.append(run := [])
                run += cell.items
            below.append((cell.place, run))
        columns = below + [c for c in columns if not any(c[0].overlap(p) for p, _ in below)]
    return runs


def _reads_sideways(text: str, row: Sequence[Cell], following: Rows) -> bool:
    """Whether a row among columns opens with a label whose words are beside it, not beneath."""
    if len(row) < 2 or not (_is_bare(text, row[0]) and _is_label(text, row[0])):
        return False
    beneath = (cell for lower in following for cell in lower if cell.place.overlap(row[0].place))
    return _is_content(text, row[1]) and not any(_is_content(text, cell) for cell in beneath)


def _starts_box(head: Mark, among_labels: bool, bare: bool) -> bool:
    label, style = _label(head), head.style
    if label is None:
        return among_labels and bare and style.bold
    set_off = style.bold or style.upper
    if style.depth:
        return False
    if among_labels:
        return label.firm or style.alone or set_off
    return label.firm and style.alone and (set_off or bare)
