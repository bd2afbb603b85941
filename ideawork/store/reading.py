"""Read an idea's documents into passages, a canvas and hypotheses."""

from dataclasses import replace
from pathlib import Path, PurePosixPath

from ideawork.core.idea import (
    ASSUMPTIONS,
    CANVAS,
    DOCUMENTS,
    Canvas,
    Document,
    Hypothesis,
    Idea,
    Passage,
    is_named,
)
from ideawork.store.additions import origins_of
from ideawork.store.canvas import read_boxes
from ideawork.store.folder import Contents
from ideawork.store.hypotheses import read_hypotheses
from ideawork.store.markdown import Page, read_page
from ideawork.store.passages import PassageReader
from ideawork.store.research_files import read_research
from ideawork.store.workspace import Place


def read_idea(place: Place, contents: Contents) -> Idea:
    documents: list[Document] = []
    passages: list[Passage] = []
    hypotheses: tuple[Hypothesis, ...] = ()
    written: list[tuple[Document, Page]] = []
    listings: list[Passage] = []
    research = None
    for raw in contents.documents:
        if raw.origin == "research" and (saved := read_research(raw)):
            research, raw = saved
        page = read_page(raw.visible)
        reader = PassageReader(raw, page)
        own = reader.read()
        passages += own
        listings += reader.listings
        prompts = (*reader.not_evidence, *reader.empty_frames())
        documents.append(replace(raw, visible=page.text, prompts=prompts))
        if raw.origin == "founder" and (own or _is_canvas(raw)):
            written.append((raw, page))
        if is_named(raw.name, ASSUMPTIONS):
            hypotheses += read_hypotheses(raw, page)
    missing = [name for name in DOCUMENTS if not any(is_named(d.name, name) for d in documents)]
    return Idea(
        name=place.name,
        documents=tuple(documents),
        passages=tuple(passages),
        canvas=_canvas(written, place.workspace.root),
        hypotheses=(*hypotheses, *origins_of(hypotheses, documents)),
        missing=tuple(missing) if place.is_folder else (),
        notes=contents.notes,
        research=research,
        listings=tuple(listings),
    )


def _is_canvas(document: Document) -> bool:
    return "canvas" in PurePosixPath(document.name).name.lower()


def _canvas(written: list[tuple[Document, Page]], workspace: Path) -> Canvas:
    canvases = [pair for pair in written if _is_canvas(pair[0])]
    others = [pair for pair in written if not _is_canvas(pair[0])]
    canvases.sort(key=lambda pair: (not is_named(pair[0].name, CANVAS), pair[0].name.count("/")))
    overviews = [pair for pair in others if len(others) == 1 or "overview" in pair[0].name.lower()]
    for document, page in (*canvases, *overviews):
        if boxes := read_boxes(document, page, workspace):
            return Canvas(document.name, boxes)
    return Canvas()
