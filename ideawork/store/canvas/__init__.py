"""Read a canvas's boxes from one document.

`layout` turns the page into headings, tables and drawings, `drafts` finds the groups of labelled
sections among them, and this module decides which of those groups are the canvas.
"""

from dataclasses import dataclass
from pathlib import Path

from ideawork.core.idea import BOXES, Document, Passage
from ideawork.store.canvas.blanks import unanswered
from ideawork.store.canvas.contents import passages, without_bare_headings
from ideawork.store.canvas.drafts import Draft, DraftFinder, Form
from ideawork.store.canvas.labels import load_labels
from ideawork.store.markdown import Page
from ideawork.store.resources import resource

__all__ = ["read_boxes"]


@dataclass(frozen=True)
class _Filled:
    form: Form
    start: int
    boxes: dict[str, list[Passage]]


def read_boxes(
    document: Document, page: Page, workspace: Path | None = None
) -> dict[str, tuple[Passage, ...]]:
    """The boxes that have something written in them, in the order of `BOXES`."""
    labels = load_labels(resource("references/canvas-labels.txt", workspace))
    drafts = [_fill(document, page, draft) for draft in DraftFinder(page, labels).find()]
    boxes: dict[str, list[Passage]] = {}
    for draft in _canvases(drafts):
        for box, found in draft.boxes.items():
            boxes.setdefault(box, []).extend(found)
    for draft in sorted(drafts, key=lambda draft: -len(draft.boxes)):
        boxes = draft.boxes | boxes
    return {box: tuple(boxes[box]) for box in BOXES if box in boxes}


def _fill(document: Document, page: Page, draft: Draft) -> _Filled:
    boxes: dict[str, list[Passage]] = {}
    said: dict[str, list[Passage]] = {}
    for section in (section for section in draft.sections if section.blocks):
        found = passages(document, page, section)
        for box in section.boxes:
            boxes.setdefault(box, []).extend(found)
            said.setdefault(box, []).extend(without_bare_headings(section, found))
    filled = boxes.keys() - unanswered(said)
    start = min(section.titles[0].start for section in draft.sections)
    return _Filled(draft.form, start, {box: boxes[box] for box in filled})


def _canvases(drafts: list[_Filled]) -> list[_Filled]:
    """The drafts that are the canvas itself. The others only fill the boxes that these leave empty.

    A drawing beside a written canvas is its summary, and so is a table that comes after one.
    """
    most = max((len(draft.boxes) for draft in drafts), default=0)
    full = sorted((d for d in drafts if len(d.boxes) * 3 >= most * 2), key=lambda d: d.start)
    written = [draft for draft in full if draft.form != "drawing"]
    first_text = next((draft.start for draft in written if draft.form == "text"), None)
    if first_text is not None:
        return [draft for draft in written if draft.form == "text" or draft.start < first_text]
    return written or full
