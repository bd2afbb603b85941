"""The passages of a section."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from ideawork.core.idea import Document, Passage, Span
from ideawork.core.text import plain
from ideawork.store.canvas.grids import FRAGMENT
from ideawork.store.canvas.sections import Section
from ideawork.store.markdown import Block, Page, trim
from ideawork.store.passages import PassageReader, unticked
from ideawork.store.prompts import is_prompt

_BULLET = re.compile(r"(?:[-+*]\s+|[•◦▪‣●·–]\s*|\d{1,2}[.)]\s+|[1-9][.)]$)")
_ITEM = re.compile(rf"(?:\n|<(?:br|p|li)\b[^<>]{{0,200}}>)\s*+(?={_BULLET.pattern})", re.IGNORECASE)
_SLOGAN_WORDS = 4


def passages(document: Document, page: Page, section: Section) -> list[Passage]:
    found: list[Passage] = []
    for drawn, blocks in groupby(section.blocks, key=lambda block: block.info == FRAGMENT):
        if drawn:
            found += _fragments(document, page.text, [block.span for block in blocks])
        else:
            prose = tuple(piece for block in blocks for piece in _as_prose(page.text, block))
            found += PassageReader(document, Page(page.text, prose)).read()
    titles = tuple(plain(title.of(page.text)).strip("*_:： ") for title in section.titles)
    return [replace(passage, headings=titles) for passage in found]


def without_bare_headings(section: Section, found: list[Passage]) -> list[Passage]:
    """A short sub-heading with nothing under it is the template's, not the founder's."""
    headings = [block.span for block in section.blocks if block.kind == "heading"]
    return [
        passage
        for passage in found
        if len(passage.words.split()) >= _SLOGAN_WORDS
        or not any(map(passage.span.overlap, headings))
    ]


def _as_prose(text: str, block: Block) -> Iterator[Block]:
    """Markdown does not see the bullets inside a cell or HTML, so they are parted here."""
    if block.kind == "heading":
        yield Block("paragraph", block.span)
    elif block.info == "cell" or block.kind == "html":
        items = _ITEM.finditer(text, block.span.start, block.span.end)
        edges = [block.span.start, *(item.end() for item in items), block.span.end]
        for start, end in pairwise(edges):
            yield Block("paragraph", _without_bullet(text, trim(text, start, end)))
    else:
        yield block


def _without_bullet(text: str, span: Span) -> Span:
    bullet = _BULLET.match(text, span.start, span.end)
    return Span(bullet.end(), span.end) if bullet else span


def _fragments(document: Document, text: str, spans: list[Span]) -> Iterator[Passage]:
    """A passage for each line of a drawn cell, since only one line of it can be quoted."""
    items: list[list[Span]] = []
    for span in spans:
        words = _without_bullet(text, span)
        above = document.line_of(items[-1][-1].start) if items else -1
        if words != span or document.line_of(span.start) != above + 1:
            items.append([])
        items[-1].append(words)
    for item in items:
        whole = " ".join(span.of(text) for span in item)
        if is_prompt(whole) or unticked(whole):
            continue
        for span in item:
            if said := plain(span.of(text)):
                line = document.line_of(span.start)
                quote = span.of(document.text)
                yield Passage(document.name, line, span, quote, said, origin=document.origin)
