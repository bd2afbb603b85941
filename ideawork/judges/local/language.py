"""The reader knows English only, so other text is set aside rather than misread."""

import re
from collections import defaultdict
from dataclasses import replace

from ideawork.core.errors import IdeaError
from ideawork.core.idea import Canvas, Idea
from ideawork.core.text import listed
from ideawork.judges.local.reader import tokenizer

_WORD = re.compile(r"[^\W\d_]{3,}")
_SAMPLE = 20_000
_PLAINLY_ENGLISH = 0.75
_FEWEST_LETTERS = 8
_CLEAR_MARGIN = 15  # in log odds; jargon leans a little toward one language or another


def english_part(idea: Idea) -> Idea:
    """The idea without its documents in other languages. An error if they are most of it."""
    words: dict[str, list[str]] = defaultdict(list)
    for passage in idea.passages:
        words[passage.file].append(passage.words)
    texts = {file: " ".join(own) for file, own in words.items()}
    foreign = [file for file, text in texts.items() if not is_english(text[:_SAMPLE])]
    if not foreign:
        return idea
    problem = (
        f"{listed(foreign[:6])} {'is' if len(foreign) == 1 else 'are'} not in English, "
        "the only language that the local judge reads."
    )
    own = [d.name for d in idea.documents if d.origin == "founder" and d.name in texts]
    if 2 * sum(len(texts[f]) for f in own if f in foreign) > sum(len(texts[f]) for f in own):
        raise IdeaError(
            problem,
            "Translate the text, or have your coding agent judge it: see `idea agent --help`.",
        )
    return replace(
        idea,
        passages=tuple(passage for passage in idea.passages if passage.file not in foreign),
        canvas=Canvas() if idea.canvas.file in foreign else idea.canvas,
        notes=(*idea.notes, f"Not read: {problem}"),
    )


def is_english(text: str) -> bool:
    words = _WORD.findall(text.lower())
    known = sum(word.isascii() and tokenizer().token_to_id(word) is not None for word in words)
    # The reader's vocabulary settles most texts, and the language model takes a second to load.
    if known >= _PLAINLY_ENGLISH * len(words) or len("".join(words)) < _FEWEST_LETTERS:
        return True
    import py3langid

    odds = dict(py3langid.rank(text.lower()))
    return bool(max(odds.values()) - odds["en"] < _CLEAR_MARGIN)
