"""Turn a page's blocks into passages, and note what in it is not evidence."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field

from ideawork.core.idea import Document, Passage, Span
from ideawork.core.text import STRUCK, plain, unstruck
from ideawork.store.dates import date_in, stamp
from ideawork.store.markdown import Block, Page, trim
from ideawork.store.prompts import is_prompt
from ideawork.store.sentences import LONGEST, belong_together, entries, labelled, sentences, shouted

CHECKBOX = re.compile(r"(?:\[(?P<tick>[ xX]?)\]|(?P<box>[☐☑☒]))\s+")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_]+\1:?")
_ASKS = re.compile(r"[\W\d]*(?:who|what|why|how|where|when|which)\b[^:]*$", re.IGNORECASE)
_PROSE_FENCES = ("", "text", "txt", "plain", "markdown", "md")
_LEAD_WORDS = 14
_TITLE_WORDS = 6
_BULLET_WORDS = 30

Fields = tuple[tuple[str, str], ...]


def unticked(markdown: str) -> bool:
    match = CHECKBOX.match(markdown)
    return match is not None and (match["tick"] or match["box"] or " ") in " ☐"


def _withdrawn(markdown: str) -> str:
    """Struck-through words that open a line, as the lead-in of what answers them."""
    struck = STRUCK.match(markdown)
    return f"Withdrawn: {unstruck(struck[0]).rstrip('.')}" if struck else ""


@dataclass
class PassageReader:
    """Walks one page, keeping the headings and lead-ins that give a passage its meaning."""

    document: Document
    page: Page
    passages: list[Passage] = field(default_factory=list)
    listings: list[Passage] = field(default_factory=list)
    not_evidence: list[Span] = field(default_factory=list)
    _headings: dict[int, str] = field(default_factory=dict)
    _leads: dict[int, str] = field(default_factory=dict)
    _columns: list[str] = field(default_factory=list)
    _date: str | None = None

    def read(self) -> list[Passage]:
        depth = 0
        for block in self.page.blocks:
            if depth and not block.level:
                self._leads = {}  # a lead-in ends with the list that it opened
            depth = block.level if block.kind != "heading" else 0
            if block.kind == "heading":
                self._heading(block)
            elif block.kind == "header":
                self._columns = [plain(cell.of(self.page.text)) for cell in block.cells]
            elif block.kind == "row":
                self._row(block)
            elif block.kind != "code":
                self._prose(block)
            elif block.info in _PROSE_FENCES:
                self.read_span(block.span)
            else:
                self._add(block.span, " ".join(block.span.of(self.page.text).split()), "", (), None)
                self.listings.append(self.passages.pop())
        return self.passages

    def empty_frames(self) -> Iterator[Span]:
        """After `read`: the headings and table headers with nothing written under them."""
        struck = (match.start() for match in STRUCK.finditer(self.page.text))
        written = sorted([*(passage.span.start for passage in self.passages), *struck])
        ends = [len(self.page.text)] * 8  # by heading level; the last is a table's
        for block in reversed(self.page.blocks):
            if block.kind in ("heading", "header"):
                end = ends[block.level if block.kind == "heading" else -1]
                if bisect_left(written, block.span.start) == bisect_left(written, end):
                    yield block.span
            if block.kind != "row":
                first = block.level if block.kind == "heading" else len(ends) - 1
                ends[first:] = [block.span.start] * (len(ends) - first)

    def read_span(self, span: Span, lead: str = "", *, bullet: bool = False) -> str:
        """Add the passages of a stretch of prose. Returns the lead-in that it leaves open."""
        left_open = ""
        first, *rest = list(entries(self.page.text, span)) or [span]
        if rest and shouted(title := plain(first.of(self.page.text))):
            lead = title
        else:
            rest.insert(0, first)
        for entry in rest:
            left_open = self._entry(entry, left_open or lead, bullet)
        return left_open

    def _heading(self, block: Block) -> None:
        words = plain(block.span.of(self.page.text))
        self._headings = {level: h for level, h in self._headings.items() if level < block.level}
        self._leads, self._date = {}, None
        label = labelled(words)
        states = len(words.split()) > _TITLE_WORDS and not _ASKS.match(words)
        if states or (label and re.match(r"\W?\d", label[1])):
            self.read_span(block.span)
        self._headings[block.level] = words

    def _prose(self, block: Block) -> None:
        source = block.span.of(self.page.text)
        parent = block.level - (block.kind == "item")
        self._leads = {depth: lead for depth, lead in self._leads.items() if depth <= parent}
        if unticked(source):
            self.not_evidence.append(block.span)
            self._leads[block.level] = "To do"
            return
        tick = CHECKBOX.match(source)
        span = Span(block.span.start + (tick.end() if tick else 0), block.span.end)
        lead = self._leads[max(self._leads)] if self._leads else ""
        left_open = self.read_span(span, lead, bullet=block.kind == "item")
        words = plain(source)
        short = len(words.split()) <= _LEAD_WORDS
        if short and (block.kind == "item" or _BOLD_LINE.fullmatch(source)):
            left_open = words.rstrip(":")
        if left_open:
            self._leads[block.level] = left_open
        elif block.kind != "item":
            self._leads.pop(block.level, None)

    def _entry(self, entry: Span, lead: str, bullet: bool) -> str:
        text = self.page.text
        date, words = stamp(plain(entry.of(text)))
        label = labelled(words)
        if label and label[0].lower() == "date":
            date = date_in(label[1])
        if date and (not words or (label and label[0].lower() == "date")):
            self._date = date
            return lead
        if label and not label[1]:
            self.not_evidence.append(entry)
            return label[0]
        whole = bullet and len(words.split()) <= _BULLET_WORDS
        groups: list[tuple[Span, str]] = []
        joinable, asked = False, ""
        for sentence in sentences(text, entry):
            said = plain(sentence.of(text))
            if not any(character.isalnum() for character in said):
                joinable = False
                lead = _withdrawn(sentence.of(text)) or lead
            elif is_prompt(sentence.of(text)):
                self.not_evidence.append(sentence)
                joinable = False
                lead = asked = said if said.endswith("?") else lead
            elif joinable and (whole or belong_together(plain(groups[-1][0].of(text)), said)):
                groups[-1] = Span(groups[-1][0].start, sentence.end), groups[-1][1]
            else:
                groups.append((sentence, lead))
                joinable, asked = True, ""
            if label and groups and not asked:
                lead = label[0]
        for span, span_lead in groups:
            said = plain(span.of(text))
            own_label = labelled(stamp(said)[1])
            self._add(span, said, span_lead, (own_label,) if own_label else (), date)
        if (words.endswith(":") or shouted(words)) and groups:
            return plain(groups[-1][0].of(text)).rstrip(":")
        return asked if words else lead

    def _row(self, block: Block) -> None:
        text = self.page.text
        cells = []
        for index, cell in enumerate(block.cells):
            column = self._columns[index] if index < len(self._columns) else ""
            words = plain(cell.of(text))
            names_the_row = index == 0 and len(block.cells) > 1
            if words and not names_the_row and is_prompt(cell.of(text)):
                self.not_evidence.append(cell)
            elif words:
                cells.append((column, words, cell))
        if not self._says_something(block, [(words, cell) for _, words, cell in cells]):
            self.not_evidence += [cell for _, _, cell in cells]
            return
        dates = (date_in(words) for column, words, _ in cells if "date" in column.lower())
        date = next(dates, None)
        if sum(len(words.split()) for _, words, _ in cells) > LONGEST * 2 // 3:
            name = cells[0][1] if len(cells[0][1].split()) <= _TITLE_WORDS else ""
            for column, _, cell in cells[bool(name) :]:
                self.read_span(cell, " › ".join(filter(None, (name, column))))
            return
        fields = tuple((column, words) for column, words, _ in cells)
        joiner = "; " if any(self._columns) else ": "
        said = joiner.join(f"{c}: {w}" if any(map(str.isalpha, c)) else w for c, w in fields)
        self._add(Span(cells[0][2].start, cells[-1][2].end), said, "", fields, date)

    def _says_something(self, block: Block, cells: list[tuple[str, Span]]) -> bool:
        """A row with only its name or number filled in is an empty row."""
        first = block.cells[0] if len(block.cells) > 1 else None
        return any(
            any(map(str.isalnum, words))
            and (cell != first or (len(words.split()) > _TITLE_WORDS and not is_prompt(words)))
            for words, cell in cells
        )

    def _add(self, span: Span, words: str, lead: str, fields: Fields, date: str | None) -> None:
        lead = _withdrawn(span.of(self.page.text)) or lead
        span = self._without_struck_start(span)
        headings = tuple(self._headings.values())
        inherited = (date_in(text) for text in (lead, *reversed(headings)))
        self.passages.append(
            Passage(
                file=self.document.name,
                line=self.document.line_of(span.start),
                span=span,
                text=span.of(self.document.text),
                words=words,
                headings=headings,
                lead=lead,
                fields=fields,
                date=date or self._date or next(filter(None, inherited), None),
                origin=self.document.origin,
            )
        )

    def _without_struck_start(self, span: Span) -> Span:
        struck = STRUCK.match(self.page.text, span.start, span.end)
        return trim(self.page.text, struck.end(), span.end, " \t\n.:—–-") if struck else span
