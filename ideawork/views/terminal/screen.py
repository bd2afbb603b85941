"""Lines for a terminal. Text is never read as markup, and never carries a control code."""

import re
import sys

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from ideawork.core.evaluation import Quote
from ideawork.core.text import printable, shorten
from ideawork.views import wording

Part = str | tuple[str, str]  # text, or text and its style

_WIDEST = 110
_NARROWEST = 40
_COMMAND = re.compile(r"`[^`]+`")
_GLUE = "\ue000"  # stands for a space at which a line may not break


def tone(share: float | None) -> str:
    """The colour of a score, given as a share of its scale."""
    return (
        "dim" if share is None else "green" if share >= 0.7 else "yellow" if share >= 0.5 else "red"
    )


def padded(text: str, width: int) -> str:
    return set_cell_size(text, max(width, cell_len(text)))


def _text(parts: tuple[Part, ...]) -> Text:
    pairs = ((part, "") if isinstance(part, str) else part for part in parts)
    return Text.assemble(
        *((re.sub(r"[\n\t]", " ", printable(text)), style) for text, style in pairs)
    )


class Screen:
    def __init__(self, console: Console | None = None) -> None:
        self.console = console or Console(highlight=False)
        self.width = max(_NARROWEST, min(self.console.width, _WIDEST))

    @property
    def is_shared_with_stderr(self) -> bool:
        return self.console.file.isatty() and sys.stderr.isatty()

    def blank(self) -> None:
        self.console.print()

    def whole(self, *parts: Part) -> None:
        """One line that is never broken, so that a path in it can be copied."""
        self.console.print(_text(parts), soft_wrap=True)

    def row(self, *parts: Part) -> None:
        """One line, cut short at the edge."""
        text = _text(parts)
        text.rstrip()
        text.truncate(self.width, overflow="ellipsis")
        self.console.print(text, soft_wrap=True)

    def say(self, *parts: Part, lead: Part = "") -> None:
        """A paragraph that hangs from its lead."""
        opening, text = _text((lead,)), _text(parts)
        room = max(self.width - opening.cell_len, _NARROWEST // 2)
        text.highlight_regex(_COMMAND, "cyan")
        text.plain = _COMMAND.sub(
            lambda m: m[0].replace(" ", _GLUE) if len(m[0]) < room else m[0], text.plain
        )
        for line in text.wrap(self.console, room):
            line.plain = line.plain.replace(_GLUE, " ")
            line.rstrip()
            self.console.print(opening + line, soft_wrap=True)
            opening = Text(" " * opening.cell_len)

    def heading(self, title: str, *rest: Part) -> None:
        self.blank()
        self.say((title, "bold"), *rest)

    def quote(
        self, quote: Quote, indent: int, lines: int = 0, sign: tuple[str, str] = ("", "")
    ) -> None:
        """`lines` is about how many the quote may take; 0 prints it whole."""
        place, words = quote.url or f"{quote.file}:{quote.line}", wording.quoted(quote)
        if lines:
            words = shorten(words, max(30, lines * (self.width - indent - 10) - len(place)))
        self.say(
            (f"“{words}”", "italic"),
            (f" {place}", "dim"),
            lead=(f"{sign[0]} ".rjust(indent), sign[1]),
        )
