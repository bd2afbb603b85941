"""An idea as it was read: documents, passages, canvas and hypotheses."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, islice, takewhile
from typing import Literal

from ideawork.core.research import ADDRESS, Research
from ideawork.core.text import digest

Origin = Literal["founder", "profile", "research"]
HypothesisStatus = Literal["unconfirmed", "confirmed", "refuted"]

DOCUMENTS = (
    "00-overview.md",
    "01-brainstorm.md",
    "02-lean-canvas.md",
    "03-assumptions.md",
    "04-pmf-strategy.md",
    "05-experiments.md",
)
OVERVIEW, _, CANVAS, ASSUMPTIONS, _, _ = DOCUMENTS
FIT = "founder-fit.md"

BOXES = {
    "problem": "Problem",
    "alternatives": "Existing alternatives",
    "solution": "Solution",
    "customer_segments": "Customer segments",
    "value_proposition": "Unique value proposition",
    "unfair_advantage": "Unfair advantage",
    "channels": "Channels",
    "key_metrics": "Key metrics",
    "revenue": "Revenue streams",
    "costs": "Cost structure",
}


def is_named(file: str, name: str) -> bool:
    """Whether a file is this document, in any letter case and as .md or .txt."""
    return file.lower().rpartition(".")[0] == name.removesuffix(".md")


def same_words(text: str) -> str:
    """A key under which two writings of one claim meet."""
    return " ".join(re.findall(r"\w+", text.casefold()))


@dataclass(frozen=True)
class Span:
    """A run of characters in one document's text."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlap(self, other: "Span") -> int:
        return max(0, min(self.end, other.end) - max(self.start, other.start))


def blank(text: str, spans: Iterable[Span]) -> str:
    """Replace these spans with spaces, keeping every offset and line."""
    parts, position = [], 0
    for span in sorted(spans, key=lambda span: span.start):
        start = max(span.start, position)
        if span.end > start:
            parts += [text[position:start], re.sub(r"[^\n]", " ", text[start : span.end])]
            position = span.end
    return "".join([*parts, text[position:]])


@dataclass(frozen=True)
class Document:
    """One file.

    `visible` is `text` with frontmatter, comments and the changelog blanked, offset for offset.
    `prompts` are the parts of it that are still not evidence, such as questions and placeholders.
    `sources` gives the web address behind each line of saved research.
    """

    name: str
    text: str
    visible: str
    origin: Origin = "founder"
    prompts: tuple[Span, ...] = ()
    sources: dict[int, str] = field(default_factory=dict)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)


@dataclass(frozen=True)
class Passage:
    """A sentence, bullet or table row.

    `text` is the file's own wording and `words` the same without marks. `headings` runs from the
    document's title to the nearest heading; `lead` is the question, label or parent bullet that
    the passage answers. `fields` holds a row's (column, cell) pairs or a line's (label, value).
    """

    file: str
    line: int
    span: Span
    text: str
    words: str
    headings: tuple[str, ...] = ()
    lead: str = ""
    fields: tuple[tuple[str, str], ...] = ()
    date: str | None = None
    origin: Origin = "founder"

    @property
    def heading(self) -> str:
        return self.headings[-1] if self.headings else ""

    @cached_property
    def hash(self) -> str:
        """It changes with the words or with what they stand under, and not with their place."""
        return digest(self.heading.casefold(), self.lead, self.words)[:8]


@dataclass(frozen=True)
class Canvas:
    """The boxes that have something in them, each as the passages that fill it."""

    file: str | None = None
    boxes: dict[str, tuple[Passage, ...]] = field(default_factory=dict)

    def text(self, box: str) -> str | None:
        return "\n".join(passage.words for passage in self.boxes.get(box, ())) or None


@dataclass(frozen=True)
class Hypothesis:
    """`span` covers the claim alone, not the evidence written beside it.

    One that a model extracted has the `dimension` that it bears on, and the founder's `quote`.
    """

    text: str
    status: HypothesisStatus
    file: str
    line: int
    span: Span
    dimension: str = ""
    quote: str = ""


@dataclass(frozen=True)
class Idea:
    name: str
    documents: tuple[Document, ...]
    passages: tuple[Passage, ...]
    canvas: Canvas
    hypotheses: tuple[Hypothesis, ...] = ()
    missing: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    research: Research | None = None
    listings: tuple[Passage, ...] = ()  # fenced code and data, which only a model judge reads

    @cached_property
    def parts(self) -> list[Passage]:
        """All that a judge may read, in order within each file."""
        return sorted((*self.passages, *self.listings), key=lambda p: (p.file, p.span.start))

    @property
    def founder_documents(self) -> list[Document]:
        return [document for document in self.documents if document.origin == "founder"]

    def addresses(self) -> set[str]:
        """The web addresses that may be cited: those in the documents and the research."""
        return {address for d in self.documents for address in ADDRESS.findall(d.text)}

    def passages_at(self, file: str, span: Span) -> tuple[str, ...]:
        """The hashes of the passages that a quote lies in."""
        own = self._by_file.get(file, [])
        first = bisect_right(own, span.start, key=lambda passage: passage.span.end)
        return tuple(
            p.hash for p in takewhile(lambda p: p.span.start < span.end, islice(own, first, None))
        )

    @cached_property
    def _by_file(self) -> dict[str, list[Passage]]:
        return {file: list(own) for file, own in groupby(self.parts, lambda p: p.file)}

    def hypothesis_at(self, file: str, span: Span) -> Hypothesis | None:
        touched = (h for h in self.hypotheses if h.file == file and h.span.overlap(span))
        return next(touched, None)
