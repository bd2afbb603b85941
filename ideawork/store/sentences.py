"""Cut running text into the units that are quoted: the same ones however the lines are wrapped."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ideawork.core.idea import Span
from ideawork.core.text import STRUCK, plain
from ideawork.store.markdown import trim

_LABEL = re.compile(r"([^\W\d][^:：.!?\"“]{0,48})(?::(?=\s|$)|：)\s*(.*)", re.DOTALL)
_BREAK = re.compile(r"<br\s*/?>|</?(?:li|ul|ol|p|div|td|th|tr|h\d)\b[^>]*>", re.IGNORECASE)
_END = re.compile(r"[.!?…][\"'”’)*_~]*+(?=\s)|[。！？]")
_NOT_AN_END = re.compile(
    r"(?:\b(?:e\.g|i\.e|vs|approx|incl|excl|est|dr|mr|mrs|ms|prof|st|inc|ltd|co|mio|mrd|rs|fig"
    r"|u\.s|u\.k|ph\.d|jan|feb|aug|sept?|oct|nov|dec|ca|cf)|(?:^|\s)(?-i:[A-Z]))\.$",
    re.IGNORECASE,
)
_RUNS_ON = re.compile(
    r"(?:[,;(]|\b(?:a|an|the|and|or|of|to|in|on|for|with|by|at|from|is|are|than|like))$"
)
_REFERS_BACK = re.compile(
    r"(?:got|found|it|its|they|that|this|those|these|both|none|neither|only|of (?:those|them|these)"
    r"|he|she|result|outcome|actual)\b",
    re.IGNORECASE,
)
_SHOUTED = re.compile(r"(?:\d+[.)] )?[^\W\d][^\d.,:;!?]{3,40}")
_LABEL_WORDS = 7
_FRAGMENT_WORDS = 4
_JOINED_WORDS = 36
LONGEST = 70


def labelled(words: str) -> tuple[str, str] | None:
    """'Price: $49 a month' as (label, value)."""
    match = _LABEL.fullmatch(words)
    if match and len(match[1].split()) <= _LABEL_WORDS:
        return match[1].strip(), match[2]
    return None


def shouted(words: str) -> bool:
    """Whether a line is a title in capitals, such as '1. REVENUE STREAMS'."""
    return words.isupper() and _SHOUTED.fullmatch(words) is not None


def entries(text: str, span: Span) -> Iterator[Span]:
    """Split a block where its writer meant a new line: at <br>, a label or a deliberate break."""
    start = span.start
    for match in [*_BREAK.finditer(text, span.start, span.end), None]:
        yield from _deliberate_lines(text, trim(text, start, match.start() if match else span.end))
        start = match.end() if match else span.end


def _deliberate_lines(text: str, span: Span) -> Iterator[Span]:
    lines = [Span(*m.span()) for m in re.compile(r"\S.*").finditer(text, span.start, span.end)]
    if not lines:
        return
    width = max(line.end - line.start for line in lines)
    opening = plain(lines[0].of(text))
    lower_case_form = opening[:1].islower() and labelled(opening) is not None
    start = span.start
    for above, below in pairwise(lines):
        before, after = above.of(text).rstrip(), below.of(text).lstrip("> ")
        words = plain(after)
        capital = words[:1].isupper()
        new_label = (capital or lower_case_form) and labelled(words) is not None
        # A wrapped line ends only where the next word would not have fitted.
        had_room = len(before) + len(after.partition(" ")[0]) + 8 < width
        cut_short = capital and had_room and not before.endswith((".", "!"))
        titled = above == lines[0] and shouted(opening)
        if (new_label or cut_short or titled) and not _RUNS_ON.search(before[-8:]):
            yield trim(text, start, above.end)
            start = below.end - len(after)
    yield Span(start, span.end)


def sentences(text: str, span: Span) -> list[Span]:
    struck = [Span(*m.span()) for m in STRUCK.finditer(text, span.start, span.end)]
    found, start = [], span.start
    for match in _END.finditer(text, span.start, span.end):
        stop = match.start() + 1
        if text[start : match.start()].strip("*_( \n").isdigit():
            continue
        if _NOT_AN_END.search(text[max(start, stop - 8) : stop]):
            continue
        if any(part.start < match.end() < part.end for part in struck):
            continue
        found.append(trim(text, start, match.end(), " \t\n>"))
        start = match.end()
    found.append(trim(text, start, span.end, " \t\n>") if found else span)
    return [piece for part in found for piece in _bounded(text, part) if piece.end > piece.start]


def _bounded(text: str, span: Span) -> Iterator[Span]:
    """A sentence that never ends is cut at a clause, or failing that at a word."""
    start, count = span.start, 0
    words = list(re.compile(r"\S+").finditer(text, span.start, span.end))
    for word in words if len(words) > LONGEST else ():
        count += 1
        if count >= LONGEST or (count >= LONGEST // 2 and word[0].endswith((";", ",", ":"))):
            yield trim(text, start, word.end())
            start, count = word.end(), 0
    yield trim(text, start, span.end)


def belong_together(before: str, after: str) -> bool:
    """Whether a sentence would mean too little if quoted without the one before it."""
    sizes = len(before.split()), len(after.split())
    leans = min(sizes) <= _FRAGMENT_WORDS or _REFERS_BACK.match(after) is not None
    return leans and sum(sizes) <= _JOINED_WORDS
