"""A document's blocks, with their exact places in its text."""

import json
import re
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import accumulate
from typing import Any, Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ideawork.core.idea import Span, blank
from ideawork.core.text import plain
from ideawork.store.yaml_text import parse_yaml

Kind = Literal["heading", "paragraph", "item", "header", "row", "code", "html"]

_FRONTMATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_CODE_OR_COMMENT = re.compile(r"`[^`\n]+`|<!--")
_OTHER_BULLET = re.compile(r"^([ \t]*)[•◦▪▫‣⁃●○■□·–—➤►▸](?=[ \t])", re.MULTILINE)
_CELL = re.compile(r"(?:\\.|[^|\\]|\\$)*")
_CHANGELOG = re.compile(r"\W*(?:\d+\W+)?change ?log\W*", re.IGNORECASE)
_LONGEST_HEADING = 12


@dataclass(frozen=True)
class Block:
    """`span` leaves out heading and list marks.

    `level` is a heading's level, or how many lists deep any other block lies. An `item` is the
    first paragraph of a list item. A table is one `header` and then its `row`s, each with `cells`.
    `info` is a code fence's language.
    """

    kind: Kind
    span: Span
    level: int = 0
    cells: tuple[Span, ...] = ()
    info: str = ""


@dataclass(frozen=True)
class Page:
    """`text` is the file's text with frontmatter, comments and the changelog blanked out."""

    text: str
    blocks: tuple[Block, ...]


def frontmatter(text: str) -> tuple[dict[Any, Any], int]:
    """A leading YAML or JSON mapping and where it ends. Any other leading block is text."""
    match = _FRONTMATTER.match(text)
    if not match:
        return {}, 0
    for load in (json.loads, partial(parse_yaml, repeated_keys=True)):
        try:
            data = load(match[1])
        except (ValueError, RecursionError):
            continue
        if isinstance(data, dict):
            return data, match.end()
    return {}, 0


def read_page(text: str) -> Page:
    visible = blank(text, [Span(0, frontmatter(text)[1])])
    visible = blank(visible, _comments(visible))
    visible = _OTHER_BULLET.sub(r"\1-", visible).replace("\xa0", " ").replace("\0", " ")
    blocks = _blocks(visible)
    logs = _changelogs(visible, blocks)
    kept = (block for block in blocks if not any(log.overlap(block.span) for log in logs))
    return Page(blank(visible, logs), tuple(kept))


def trim(text: str, start: int, end: int, marks: str = " \t\n") -> Span:
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip(marks))
    return Span(start, start + len(piece.strip(marks)))


def _comments(text: str) -> list[Span]:
    spans, position = [], 0
    while match := _CODE_OR_COMMENT.search(text, position):
        position = match.end()
        if match[0] == "<!--":
            end = text.find("-->", position)
            if end < 0:
                break
            position = end + len("-->")
            spans.append(Span(match.start(), position))
    return spans


def _changelogs(text: str, blocks: list[Block]) -> list[Span]:
    spans: list[Span] = []
    inside = 0
    for block in blocks:
        if block.kind != "heading":
            continue
        line_start = text.rfind("\n", 0, block.span.start) + 1
        if inside and block.level <= inside:
            spans[-1], inside = replace(spans[-1], end=line_start), 0
        if not inside and _CHANGELOG.fullmatch(plain(block.span.of(text))):
            spans.append(Span(line_start, len(text)))
            inside = block.level
    return spans


@cache
def _parser() -> MarkdownIt:
    # Founders indent prose far more often than they write indented code.
    return MarkdownIt("commonmark").enable("table").disable(["code", "inline", "reference"])


def _blocks(text: str) -> list[Block]:
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    tokens = _parser().parse(text)
    blocks: list[Block] = []
    depth = 0
    for index, token in enumerate(tokens):
        if token.type.startswith("list_item"):
            depth += token.nesting
        if token.map is None:
            continue
        first, last = token.map
        lines = trim(text, starts[first], min(starts[last], len(text)))
        if token.type == "tr_open":
            kind: Kind = "header" if tokens[index - 1].type == "thead_open" else "row"
            row = trim(text, lines.start, lines.end, " \t>")
            blocks.append(Block(kind, row, depth, _cells(text, row)))
        elif token.type == "fence":
            end = starts[min(first + 1 + len(token.content.splitlines()), len(starts) - 1)]
            inside = Span(min(starts[first + 1], len(text)), min(end, len(text)))
            blocks.append(Block("code", inside, depth, info=token.info.strip().lower()))
        elif token.type == "html_block":
            blocks.append(Block("html", lines, depth))
        elif token.type in ("heading_open", "paragraph_open") and tokens[index + 1].content:
            span = _own_text(text, lines, tokens[index + 1].content)
            if _is_heading(token, span.of(text)):
                blocks.append(Block("heading", span, int(token.tag[1])))
            else:
                opens_item = index > 0 and tokens[index - 1].type == "list_item_open"
                blocks.append(Block("item" if opens_item else "paragraph", span, depth))
    return blocks


def _own_text(text: str, lines: Span, content: str) -> Span:
    """Where a block's content lies among its marks, which only precede or follow it."""
    rows = [row.strip() for row in content.split("\n")]
    line_end = text.find("\n", lines.start, lines.end)
    start = text.rfind(rows[0], lines.start, lines.end if line_end < 0 else line_end)
    end = text.rfind(rows[-1], lines.start, lines.end)
    return lines if min(start, end) < 0 else Span(start, end + len(rows[-1]))


def _is_heading(token: Token, content: str) -> bool:
    """Prose that happens to stand above a rule is not a heading, whatever CommonMark says."""
    if token.type != "heading_open":
        return False
    prose = "\n" in content or content.endswith(".") or len(content.split()) > _LONGEST_HEADING
    return token.markup.startswith("#") or not prose


def _cells(text: str, row: Span) -> tuple[Span, ...]:
    cells = []
    position = row.start + (text[row.start : row.start + 1] == "|")
    while position < row.end and (match := _CELL.match(text, position, row.end)):
        cells.append(trim(text, *match.span()))
        position = match.end() + 1
    return tuple(cells)
