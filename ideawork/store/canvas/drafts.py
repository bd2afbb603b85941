"""Find every group of boxes in a page. A page may hold a canvas, its summary and stray labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from ideawork.core.idea import Span
from ideawork.store.canvas.labels import Label, Labels, Strength
from ideawork.store.canvas.layout import Node, outline, ruled_off
from ideawork.store.canvas.marks import Marked, marked
from ideawork.store.canvas.sections import FIRM_SIBLINGS, WHOLE_CANVAS, Divider, Section, boxes_of
from ideawork.store.canvas.tables import Figure
from ideawork.store.markdown import Block, Page, trim

Form = Literal["text", "table", "drawing"]
_AFTER_NAME = re.compile(r"[:：]|\s[-–—]\s")


@dataclass
class Draft:
    """Sections that stand side by side in one form. A `sample` shows how to fill a canvas in."""

    form: Form
    sections: list[Section] = field(default_factory=list)
    sample: bool = False


class DraftFinder:
    def __init__(self, page: Page, labels: Labels) -> None:
        self._text, self._labels = page.text, labels
        self._root = outline(page, labels)
        self._drafts: list[Draft] = []
        self._nodes = list(self._root.walk())
        self._found = {id(node): self._heading_label(node) for node in self._nodes}
        self._levels: dict[str, int] = {}
        for node in sorted(self._nodes, key=lambda node: node.level):
            label = self._found[id(node)]
            if label and not label.part and (label.firm or node.level > 1):
                self._levels = dict.fromkeys(label.boxes, node.level) | self._levels

    def find(self) -> list[Draft]:
        self._read(self._root, None, self._draft("text"))
        drafts = [draft for draft in self._drafts if draft.sections]
        own = [draft for draft in drafts if not draft.sample]
        return own if any(len(boxes_of(d.sections)) >= WHOLE_CANVAS for d in own) else drafts

    def _draft(self, form: Form) -> Draft:
        self._drafts.append(Draft(form))
        return self._drafts[-1]

    def _heading_label(self, node: Node) -> Label | None:
        if node.heading is None:
            return None
        title = node.heading.span.of(self._text)
        if title.startswith("~~"):
            return None
        return self._labels.find(title) or self._labels.find(_AFTER_NAME.split(title, 1)[0])

    def _read(self, node: Node, home: Section | None, draft: Draft) -> None:
        self._read_body(node, home, draft)
        if home is None or len(self._named(node.children)) >= WHOLE_CANVAS:
            self._read_siblings(node.children)
            return
        for child in node.children:
            assert child.heading is not None
            label = self._found[id(child)]
            titles = (*home.titles, child.heading.span)
            if label and self._leaves(label, child.level, home):
                section = self._section(child.heading, label, titles)
            else:
                section = Section(home.boxes, titles, [] if label else [child.heading])
                if label and label.boxes:
                    section.blocks += self._after_name(child.heading)
            draft.sections.append(section)
            self._read(child, section, draft)

    def _leaves(self, label: Label, level: int, home: Section) -> bool:
        """Whether a sub-heading opens another box, rather than dividing the one it is in."""
        if label.part:
            return label.firm or "problem" in home.boxes
        highest = all(level <= self._levels.get(box, level) for box in label.boxes)
        return bool(label.boxes) and (label.boxes < home.boxes or (label.firm and highest))

    def _named(self, nodes: list[Node], strength: Strength = Strength.LOOSE) -> set[str]:
        labels = (self._found[id(node)] for node in nodes)
        return {
            box for label in labels if label and label.strength >= strength for box in label.boxes
        }

    def _read_siblings(self, nodes: list[Node]) -> None:
        draft = self._draft("text")
        named, firm = self._named(nodes), self._named(nodes, Strength.WORD)
        for node in nodes:
            assert node.heading is not None
            label = self._found[id(node)]
            is_title = node is self._nodes[1] and node.level == 1
            if label is None and len(firm) >= FIRM_SIBLINGS and not is_title:
                label = self._labels.guess(node.heading.span.of(self._text))
                label = None if label and label.boxes & named else label
            if label and label.boxes and (label.firm or len(named) > 1):
                within = self._named(node.children)
                wraps = len(within) >= FIRM_SIBLINGS and (label.boxes <= within and len(named) == 1)
                if not wraps and (label.firm or len(within) < WHOLE_CANVAS):
                    section = self._section(node.heading, label, (node.heading.span,))
                    draft.sections.append(section)
                    self._read(node, section, draft)
                    continue
            before = len(self._drafts)
            self._read(node, None, draft)
            if self._labels.is_sample(node.heading.span.of(self._text)):
                for inner in self._drafts[before:]:
                    inner.sample = True

    def _section(self, heading: Block, label: Label, titles: tuple[Span, ...]) -> Section:
        return Section(label.boxes, titles, self._after_name(heading))

    def _after_name(self, heading: Block) -> list[Block]:
        """What a heading says after its name, as in '## Problem: invoices are paid late'."""
        match = _AFTER_NAME.search(self._text, heading.span.start, heading.span.end)
        if match is None or not self._labels.find(self._text[heading.span.start : match.start()]):
            return []
        span = trim(self._text, match.end(), heading.span.end, " *_")
        if self._labels.exact(span.of(self._text)) or not span.of(self._text):
            return []
        return [
            replace(heading, span=span, kind="heading" if match[0].strip() in "-–—" else "item")
        ]

    def _read_body(self, node: Node, home: Section | None, draft: Draft) -> None:
        figures: dict[Form, Draft] = {}
        runs: list[list[Marked]] = [[]]
        body = node.body
        cuts = [i + 1 for i, pair in enumerate(pairwise(body)) if ruled_off(self._text, *pair)]
        if home and cuts and node is self._nodes[-1]:
            # What follows the last box's closing rule is the page's footer.
            body = body[: cuts[-1]]
        starts = set(cuts)
        labelled = home is not None
        for index, part in enumerate(body):
            if index in starts:
                runs.append([])
                labelled = home is not None
            if isinstance(part, Block):
                runs[-1].append(item := marked(self._text, part, self._labels))
                labelled = labelled or any(m.label and m.label.boxes for m in item.marks)
            elif len(boxes_of(part.sections)) >= self._boxes_needed(home, labelled):
                form: Form = "drawing" if part.drawn else "table"
                figures[form] = figures.get(form) or self._draft(form)
                figures[form].sections += part.sections
                runs.append([])
                labelled = home is not None
            else:
                runs[-1] += map(Marked, part.blocks)
                if home and "problem" in home.boxes:
                    draft.sections += _alternatives_column(part)
        sections = Divider(self._text, runs, home, frozenset(self._levels)).divide()
        if home and len(boxes_of(sections)) < WHOLE_CANVAS:
            draft.sections += sections
        elif home or len(boxes_of(sections)) > 1:
            self._draft("text").sections += sections
        else:
            self._draft("text").sections += filter(self._stands_alone, sections)

    @staticmethod
    def _boxes_needed(home: Section | None, labelled: bool) -> int:
        """A table inside a box belongs to it, whatever its columns are called."""
        return WHOLE_CANVAS if home else WHOLE_CANVAS - 1 if labelled else 1

    def _stands_alone(self, section: Section) -> bool:
        """'Cost: $50' under an experiment is not a canvas; 'Cost structure: …' is."""
        label = self._labels.find(section.titles[-1].of(self._text))
        opening = section.boxes & {"problem", "solution"}
        return bool(opening) or (label is not None and label.strength == Strength.NAME)


def _alternatives_column(table: Figure) -> Iterator[Section]:
    return (section for section in table.sections if section.boxes == {"alternatives"})
