"""Read the hypotheses of 03-assumptions.md, and the status of each."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ideawork.core.idea import Document, Hypothesis, HypothesisStatus, Span, same_words
from ideawork.core.text import STRUCK, plain, unstruck
from ideawork.store.dates import date_in, opening_date_length
from ideawork.store.markdown import Block, Page, trim
from ideawork.store.passages import CHECKBOX, unticked
from ideawork.store.prompts import is_prompt
from ideawork.store.sentences import labelled, sentences

_STATUS_WORDS: dict[HypothesisStatus, str] = {
    "unconfirmed": r"un(?:confirmed|validated|verified|tested|proven|known)|not (?:yet )?"
    r"(?:confirmed|validated|verified|tested|proven|refuted)|to (?:be )?(?:validate|confirm|test)d?"
    r"|part(?:ly|ial(?:ly)?)(?: \w+)?|open|pending|testing|in progress|inconclusive|mixed",
    "refuted": r"refuted|invalidated|disproved|disproven|falsified|false|wrong|rejected|failed",
    "confirmed": r"confirmed|validated|verified|proven|held|holds|true|passed",
}
_STATUS_SIGNS: dict[HypothesisStatus, str] = {
    "unconfirmed": "⚠❓🟡⏳",
    "refuted": "❌✗✘",
    "confirmed": "✅✓✔",
}
_WORD = "|".join(_STATUS_WORDS.values())
_SIGN = f"[{''.join(_STATUS_SIGNS.values())}]\ufe0f?"
# A status stands apart from the claim: "buyers want verified sellers" has none.
_MARKER = re.compile(
    rf"(?:{_SIGN}[\s*_]*(?:(?:{_WORD})\b)?"
    rf"|\bstatus[\s*_]*:[\s*_]*(?:{_SIGN}\s*)?(?:{_WORD})\b"
    rf"|(?:^|[.;:(\[—–→]|\s--?(?:>|\s))[\s*_]*(?:{_WORD})"
    r"(?=[\s*_]*(?:$|[.,;:()\]—–]|-\s|\d{4}-|(?:by|in|on|with|while|after)\s)))",
    re.IGNORECASE,
)
_STATUS_HEADING = re.compile(
    rf"[\W\d]*(?:{_WORD})(?: (?:assumptions|hypotheses|beliefs|so far))?[\W\d]*", re.I
)
_STATUS_OPENING = re.compile(rf"(?:{_SIGN}\s*)?(?:{_WORD})\b|{_SIGN}", re.IGNORECASE)
_ABOUT_BELIEFS = re.compile(r"assum|hypothes|belie|\bbets?\b|guess|thought|\bclaim", re.IGNORECASE)
_OTHER_SECTION = re.compile(
    r"kill|\bstop|evidence|\brules?\b|depend|regulat|legal|source|reference|legend|result|\bfacts?\b",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"[\W_]*(?:[AH]-?\d+\b|(?:assumption|hypothesis)\s*#?\d*[\s*_]*[:.])", re.I)
_NOTE = re.compile(r"status|evidence|risk|confidence|test|result|impact|owner|note|source", re.I)
_STATUS_COLUMN = re.compile(r"status|validated|confirmed|verdict|^true|^held", re.IGNORECASE)
_ARGUMENT_COLUMN = re.compile(r"evidence|risk|impact|critical|\bif\b|\bhow\b", re.IGNORECASE)
_MARKS = " \t\n*_:—–-"


@dataclass
class _Entry:
    claim: Span
    status: HypothesisStatus
    notes: list[str] = field(default_factory=list)


def read_hypotheses(document: Document, page: Page) -> tuple[Hypothesis, ...]:
    """A claim that is listed again with a newer status has that status in both places."""
    entries = [(entry, unstruck(entry.claim.of(page.text))) for entry in _entries(page)]
    notes: dict[str, list[str]] = defaultdict(list)
    for entry, words in entries:
        notes[same_words(words)] += entry.notes
    found = []
    for entry, words in entries:
        if any(map(str.isalpha, words)) and not is_prompt(words):
            struck = not plain(entry.claim.of(page.text))
            status = "refuted" if struck else _newest(notes[same_words(words)]) or entry.status
            line = document.line_of(entry.claim.start)
            found.append(Hypothesis(words, status, document.name, line, entry.claim))
    return tuple(found)


def _status_in(text: str) -> HypothesisStatus | None:
    for status, words in _STATUS_WORDS.items():
        if re.search(rf"\b(?:{words})\b|[{_STATUS_SIGNS[status]}]", text, re.IGNORECASE):
            return status
    return None


def _newest(notes: list[str]) -> HypothesisStatus | None:
    """A dated status outranks an undated one; undated ones that disagree settle nothing."""
    marked = [
        (date_in(note) or "", _status_in(marker[0]))
        for note in notes
        if (marker := _MARKER.search(note))
    ]
    latest = max((date for date, _ in marked), default="")
    statuses = {status for date, status in marked if date == latest}
    return statuses.pop() if len(statuses) == 1 else "unconfirmed" if statuses else None


def _entries(page: Page) -> list[_Entry]:
    entries: list[_Entry] = []
    for heading, default, blocks in _sections(page):
        said = [plain(block.span.of(page.text)) for block in blocks]
        has_status = any(words.lower().startswith("status") for words in said)
        if heading and (
            _NUMBERED.match(heading.of(page.text))
            or (has_status and all(b.level <= 1 for b in blocks) and _is_note(said[0]))
        ):
            entries.append(_line_entry(page.text, heading, default))
            entries[-1].notes += [words for words in said if _is_note(words)]
            continue
        for in_table, run in groupby(blocks, key=lambda block: block.kind in ("header", "row")):
            entries += (_table if in_table else _list)(page.text, list(run), default)
    return entries


def _is_note(words: str) -> bool:
    label = labelled(words)
    return label is not None and _NOTE.match(label[0]) is not None


def _sections(page: Page) -> Iterator[tuple[Span | None, HypothesisStatus, list[Block]]]:
    """Each run of blocks that may list hypotheses, with the status that its headings give them."""
    open_headings: list[Block] = []
    runs: list[tuple[list[Block], list[Block]]] = [([], [])]
    for block in page.blocks:
        if block.kind == "heading":
            open_headings = [*(h for h in open_headings if h.level < block.level), block]
            runs.append((open_headings, []))
        else:
            runs[-1][1].append(block)
    for headings, blocks in runs:
        titles = [plain(heading.span.of(page.text)) for heading in headings]
        groups = [t for t in titles if len(t.split()) <= 4 and not _NUMBERED.match(t)]
        own = groups[len(groups) > 1 :]
        if not any(_OTHER_SECTION.search(t) and not _ABOUT_BELIEFS.search(t) for t in own):
            status = next(
                (_status_in(t) for t in reversed(groups) if _STATUS_HEADING.fullmatch(t)), None
            )
            yield headings[-1].span if headings else None, status or "unconfirmed", blocks


def _list(text: str, blocks: list[Block], default: HypothesisStatus) -> Iterator[_Entry]:
    entry = None
    for block in blocks:
        written = block.span.of(text)
        words = plain(written)
        if entry and (_is_note(words) or block.level > (block.kind == "item")):
            entry.notes.append(words)
        elif block.kind == "item" or _NUMBERED.match(written) or STRUCK.match(written):
            entry = _line_entry(text, block.span, default)
            yield entry


def _line_entry(text: str, span: Span, default: HypothesisStatus) -> _Entry:
    """The claim is the first sentence, less its number and status; the rest is about it."""
    notes = [span.of(text)]
    if tick := CHECKBOX.match(text, span.start, span.end):
        default = default if unticked(span.of(text)) else "confirmed"
        span = Span(tick.end(), span.end)
    span = Span(span.start + opening_date_length(span.of(text)), span.end)
    for opening in (_NUMBERED, _MARKER):
        if match := opening.match(span.of(text)):
            span = trim(text, span.start + match.end(), span.end, _MARKS + ".)]")
    if struck := STRUCK.match(text, span.start, span.end):
        return _Entry(Span(*struck.span()), "refuted")
    claim = next(iter(sentences(text, span)), span)
    if marker := _MARKER.search(claim.of(text), 1):
        claim = trim(text, claim.start, claim.start + marker.start(), _MARKS)
    return _Entry(claim, default, notes)


def _table(text: str, blocks: list[Block], default: HypothesisStatus) -> Iterator[_Entry]:
    columns: list[str] = []
    for block in blocks:
        cells = [unstruck(cell.of(text)) for cell in block.cells]
        if block.kind == "header":
            columns = cells
            continue
        named = [i for i, name in enumerate(columns[: len(cells)]) if _ABOUT_BELIEFS.search(name)]
        worded = [
            i for i, words in enumerate(cells) if re.search(r"\w\W+\w|[^\x00-\u2fff]{4}", words)
        ]
        claim = next((i for i in (*named, *worded) if i in worded), None)
        if claim is not None:
            others = [
                pair for i, pair in enumerate(zip(columns, cells, strict=False)) if i != claim
            ]
            stated = [pair for pair in others if _STATUS_COLUMN.search(pair[0])]
            verdicts = set(filter(None, (_cell_status(*pair) for pair in stated or others)))
            status = (
                verdicts.pop() if len(verdicts) == 1 else "unconfirmed" if verdicts else default
            )
            yield _line_entry(text, block.cells[claim], status)


def _cell_status(column: str, words: str) -> HypothesisStatus | None:
    if not _STATUS_COLUMN.search(column):
        marker = None if _ARGUMENT_COLUMN.search(column) else _MARKER.match(words)
    elif words.lower() == "yes":
        return "confirmed"
    elif words.lower() == "no":
        # "Validated? No" says only that it has not been tested.
        return "unconfirmed" if re.search("validated|confirmed", column, re.I) else "refuted"
    else:
        marker = _STATUS_OPENING.match(words)
    return _status_in(marker[0]) if marker else None
