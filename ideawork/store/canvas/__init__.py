"""Read a canvas's boxes from one document."""

from pathlib import Path

from ideawork.core.idea import BOXES, Document, Passage
from ideawork.store.markdown import Page
from ideawork.store.passages import PassageReader


def read_boxes(
    document: Document, page: Page, workspace: Path | None = None
) -> dict[str, tuple[Passage, ...]]:
    """The boxes that have something written in them."""
    passages = PassageReader(document, page).read()
    boxes = {
        box: tuple(p for p in passages if name.lower() in p.heading.lower())
        for box, name in BOXES.items()
    }
    return {box: found for box, found in boxes.items() if found}
