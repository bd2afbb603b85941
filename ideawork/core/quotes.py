"""Find a judge's quote in a document, forgiving whitespace, typography and markdown marks."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from ideawork.core.answers import Citation
from ideawork.core.idea import Document, Span, blank

_TYPOGRAPHY = str.maketrans("‘’‚‛′“”„‟″«»‐‑‒–—―−", '\'\'\'\'\'"""""""-------')
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"
_TOKEN = re.compile(
    r"(?P<mark>^[ \t]*(?:>[ \t]+|>$)*(?:\#{1,6}[ \t]|(?:[-+•]|\d{1,3}[.)])[ \t]+(?:\[[xX]\])?)"
    r"|^[ \t]*(?:>[ \t]+|>$|>(?=[^\W\d]))+"
    r"|\]\([^()\s]{0,500}(?:\([^()\s]{0,100}\)[^()\s]{0,500})?\)"
    r"|</?(?:br|b|i|u|p|em|strong|li|ul|ol|td|th|tr|span|del|s)\b[^<>]{0,200}>"
    r"|&nbsp;|[*_~`|\[\]\\\u00ad\u200b-\u200d\ufe0f\u2500-\u257f])"
    # A number is one token, so that "100 customers" is not found in "1,100 customers".
    rf"|[{_UNSPACED}]|(?:[^\W_{_UNSPACED}]|[\u0300-\u036f]|(?<=\d)[.,](?=\d)|(?<=n)['’](?=t\b))+"
    r"|&(?:amp|lt|gt|quot);|-{2,}|\.{3}|\S",
    re.MULTILINE,
)
_SPELLINGS = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"'}
_EDGE_PUNCTUATION = {'"', "'", ".", ",", ";", ":", "..."}


def _tokens(text: str) -> Iterator[tuple[str, Span]]:
    for match in _TOKEN.finditer(text):
        if match["mark"] is None:
            word = unicodedata.normalize("NFKC", match[0].translate(_TYPOGRAPHY))
            yield "-" if word.startswith("--") else _SPELLINGS.get(word, word), Span(*match.span())


class QuoteFinder:
    """Searches one document. A comment is never found, nor a prompt without its answer."""

    def __init__(self, document: Document) -> None:
        self.document = document

    @cached_property
    def _index(self) -> tuple[str, list[int], list[Span]]:
        tokens = list(_tokens(self.document.visible))
        starts = [0, *accumulate(len(word) + 1 for word, _ in tokens)]
        return f" {' '.join(word for word, _ in tokens)} ", starts, [span for _, span in tokens]

    @cached_property
    def _evidence(self) -> str:
        return blank(self.document.visible, self.document.prompts)

    def places(self, citation: Citation) -> Iterator[Span]:
        if citation.start is None:
            found = self._search([word for word, _ in _tokens(citation.text)])
            yield from (span for span in found if re.search(r"[^\W_]", span.of(self._evidence)))
        elif citation.file == self.document.name:
            span = Span(citation.start, citation.start + len(citation.text))
            if span.of(self.document.text) == citation.text:
                yield span

    def _search(self, words: list[str]) -> Iterator[Span]:
        if not any(character.isalnum() for word in words for character in word):
            return
        haystack, starts, spans = self._index
        if f" {' '.join(words)} " not in haystack:
            # Judges close a half sentence with a full stop, or wrap it in quotation marks.
            inner = [index for index, word in enumerate(words) if word not in _EDGE_PUNCTUATION]
            words = words[inner[0] : inner[-1] + 1]
        needle = f" {' '.join(words)} "
        position = haystack.find(needle)
        while position >= 0:
            first = bisect_left(starts, position)
            yield Span(spans[first].start, spans[first + len(words) - 1].end)
            position = haystack.find(needle, position + 1)
