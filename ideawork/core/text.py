"""Small operations on text that every layer needs."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

STRUCK = re.compile(
    r"~~(?=\S)(?:(?!\n[ \t]*\n)[^~]|~(?!~)){1,3000}+~~|<(del|s|strike)>.{0,3000}?</\1>",
    re.DOTALL | re.IGNORECASE,
)
_MOST_BRACKETS = 200
_MARKS = re.compile(r"[*_`\[<&\\]")
_QUOTE_MARKS = re.compile(r"\n[ \t]*(?:>[ \t]*)+")
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|br|hr|li|ul|ol|td|th|tr|h\d|div|img|sub|sup|span|font|mark|code|small"
    r"|center|strong|table|thead|tbody|details|summary)\b",
    re.IGNORECASE,
)
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@cache
def _inline_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark")


def plain(markdown: str) -> str:
    """The words of a piece of markdown on one line, without marks or struck-through text."""
    text = _QUOTE_MARKS.sub(" ", STRUCK.sub(" ", markdown))
    # The parser crawls on thousands of brackets, and no sentence has that many.
    if _MARKS.search(text) and text.count("[") <= _MOST_BRACKETS:
        parts = []
        for token in _inline_parser().parseInline(text)[0].children or []:
            if token.type == "html_inline":
                parts.append(" " if _TAG.match(token.content) else token.content)
            elif token.type in ("softbreak", "hardbreak"):
                parts.append(" ")
            elif token.type != "image":
                parts.append(token.content)
        # A sentence cut from a longer bold run keeps half of the pair.
        text = "".join(parts).replace("**", "").strip("*")
    return " ".join(text.split())


def unstruck(markdown: str) -> str:
    """Like `plain`, but keeping the words that are struck through."""
    return plain(re.sub(r"~~|</?(?:del|s|strike)>", "", markdown, flags=re.IGNORECASE))


def printable(text: str) -> str:
    """Text without the control characters that could steer a terminal."""
    return _CONTROLS.sub("", text)


def shorten(text: str, width: int) -> str:
    if len(text) <= width:
        return text
    cut = text[: width - 1]
    return (cut.rpartition(" ")[0] or cut).rstrip(" ,;:") + "…"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:16]
