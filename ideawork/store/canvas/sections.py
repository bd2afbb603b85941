"""Divide a run of blocks among the boxes that the labels in it name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from ideawork.core.idea import Span
from ideawork.store.canvas.labels import Label, Strength
from ideawork.store.canvas.marks import CELL, Mark, Marked, Style
from ideawork.store.markdown import Block, trim

# So many boxes named alike are a canvas of their own, wherever they stand.
WHOLE_CANVAS = 5
# Beside so many boxes, a name that is not listed may be guessed.
FIRM_SIBLINGS = 3
_QUOTE_MARKS = re.compile(r"[\s>]+")


@dataclass
class Section:
    """What stands under one label. `titles` are the labels, outermost first."""

    boxes: frozenset[str]
    titles: tuple[Span, ...] = ()
    blocks: list[Block] = field(default_factory=list)


def boxes_of(sections: Iterable[Section]) -> set[str]:
    return {box for section in sections for box in section.boxes}


def _is_firm(named: dict[str, Strength]) -> bool:
    return any(strength >= Strength.WORD for strength in named.values())


def _leading_style(marks: Sequence[Mark]) -> tuple[Style | None, dict[str, Strength]]:
    """The style that names the most boxes, and the strongest name it has for each."""
    styles: dict[Style, dict[str, Strength]] = defaultdict(dict)
    for mark in marks:
        if mark.label and not mark.label.part:
            named = styles[mark.style]
            for box in mark.label.boxes:
                named[box] = max(mark.label.strength, named.get(box, Strength.GUESS))
    firm = {s: named for s, named in styles.items() if _is_firm(named)}
    if CELL in firm:
        return CELL, firm[CELL]
    style = max(firm, key=lambda style: len(firm[style]), default=None)
    return style, firm[style] if style else {}


class Divider:
    """Walks runs of blocks. `home` takes what no label claims; `taken` boxes are elsewhere."""

    def __init__(
        self,
        text: str,
        runs: Sequence[Sequence[Marked]],
        home: Section | None = None,
        taken: frozenset[str] = frozenset(),
    ) -> None:
        self._text, self._runs = text, runs
        self._home = home or Section(frozenset())
        marks = [mark for run in runs for item in run for mark in item.marks]
        self._style, self._named = _leading_style(marks)
        self._taken = frozenset(self._named)
        if self._home.boxes and len(self._named) < WHOLE_CANVAS:
            self._style, self._named, self._taken = None, {}, taken | self._home.boxes
        self._sections: list[Section] = []
        self._box = self._open = self._home
        self._opener: Mark | None = None
        self._subdivided = False

    def divide(self) -> list[Section]:
        for run in self._runs:
            self._return_to(self._home)
            for item in run:
                self._read(item)
        return [section for section in self._sections if section.boxes]

    def _return_to(self, section: Section) -> None:
        self._box = self._open = section
        self._opener, self._subdivided = None, False

    def _read(self, item: Marked) -> None:
        block = item.block
        if self._opener and self._is_over(self._opener, block):
            self._return_to(self._home if self._open is self._box else self._box)
        start = block.span.start
        for mark in item.marks:
            before, claimed = self._open, self._meet(mark, start)
            if self._open is not before:
                self._add(before, block, start, mark.span.start)
                start = mark.span.end if claimed else mark.span.start
        self._add(self._open, block, start, block.span.end)

    def _is_over(self, opener: Mark, block: Block) -> bool:
        """A label in a bullet reaches to its last child; an aside in a line, to the line's end."""
        depth, aside = opener.style.depth, self._open is not self._box
        left = block.level - (block.kind == "item") < depth
        if block.info or not self._open.blocks:
            return False
        if not opener.style.alone and depth <= 0:
            return aside and block.kind == "paragraph"
        return left and (aside or (not opener.style.alone and block.level == 0))

    def _meet(self, mark: Mark, start: int) -> bool:
        """Act on a mark. Returns whether it was the label of a new section."""
        if mark.guess and self._trusts(mark.guess, mark.style):
            mark = replace(mark, label=mark.guess)
        label = mark.label
        if label and label.boxes and self._opens_box(mark):
            self._return_to(self._new(label.boxes, (mark.span,)))
        elif label and label.part and self._opens_part(mark):
            self._open = self._new(label.boxes, (*self._box.titles, mark.span))
        elif self._ends_box(mark, start):
            self._return_to(Section(frozenset()))
            return False
        else:
            if self._opener and self._open is not self._box and self._ends_part(self._opener, mark):
                self._return_to(self._box)
            return False
        self._opener = mark
        return True

    def _trusts(self, guess: Label, style: Style) -> bool:
        """An unlisted name counts where it is set like the others and its box has no other."""
        if guess.part and "problem" in self._box.boxes:
            return style.alone and (style.bold or style.colon)
        missing = guess.boxes.isdisjoint(self._named)
        return missing and style == self._style and len(self._named) >= FIRM_SIBLINGS

    def _new(self, boxes: frozenset[str], titles: tuple[Span, ...]) -> Section:
        self._sections.append(Section(boxes, titles))
        return self._sections[-1]

    def _opens_box(self, mark: Mark) -> bool:
        label, style = mark.label, mark.style
        assert label is not None
        if style == self._style:
            strongest = min(self._named.get(box, Strength.GUESS) for box in label.boxes)
            return label.part or style == CELL or label.strength >= strongest
        if label.part:
            return False
        if label.boxes < self._home.boxes:
            return True
        if label.boxes & self._taken:
            return False
        if self._style and style.resembles(self._style) and (style.bold or style.colon):
            return True
        if not self._box.boxes:
            return label.firm
        # "- Revenue: $4k a month" among the metrics is a metric.
        set_off = style.bold or style.upper or style.colon or style.numbered
        return label.firm and set_off and (style.depth <= 0 or label.strength == Strength.NAME)

    def _opens_part(self, mark: Mark) -> bool:
        assert mark.label is not None
        if not mark.label.firm:
            return "problem" in self._box.boxes and (mark.style.bold or mark.style.colon)
        return mark.style.alone or mark.label.boxes != self._open.boxes

    def _ends_part(self, opener: Mark, mark: Mark) -> bool:
        if not opener.style.alone:
            return mark.opens_line and mark.style.depth <= opener.style.depth
        return mark.style == opener.style and bool(self._open.blocks)

    def _ends_box(self, mark: Mark, start: int) -> bool:
        label, style = mark.label, mark.style
        if self._style is None or not self._box.boxes or (label and (label.boxes or label.inside)):
            return False
        if label and label.firm and (style.alone or style.resembles(self._style)):
            return style.depth <= max(0, self._style.depth)
        if style != self._style:
            return label is not None and style.bold and style.resembles(self._style)
        if label or style == CELL:
            return True
        # Unknown labels that begin before the box has said anything are its own subdivisions.
        said = self._open.blocks or self._text[start : mark.span.start].strip()
        self._subdivided = self._subdivided or not said
        return not self._subdivided

    def _add(self, section: Section, block: Block, start: int, end: int) -> None:
        opening = _QUOTE_MARKS.match(self._text, start, end)
        span = trim(self._text, opening.end() if opening else start, end)
        if span.end > span.start:
            section.blocks.append(replace(block, span=span))
