"""Tell what a template left behind from what a founder wrote.

A template knows nothing of the idea, so it can only use the general vocabulary of business. Words
from outside that vocabulary, or a figure, mark a sentence as the founder's. In doubt it is kept.
"""

import re
import unicodedata
from dataclasses import dataclass, fields
from functools import cache, lru_cache

from ideawork.core.text import plain
from ideawork.store.resources import resource
from ideawork.store.word_lists import read_word_lists

_LONGEST = 600
_OPENING = re.compile(r"(?:[\s>•·#]|[-+*–—](?=\s)|\(?\d{1,2}[.)](?!\d)|\[[ xX]\](?=\s))*+")
_SLANTED = re.compile(r"[\s>]*(?:([*_])[^*_].*\1|[(（].*[)）])\.?\s*", re.DOTALL)
_BRACKETED = re.compile(r"(?:[^:：]{1,60}[:：]\s*)?[\[{<【].*[\]}>】]\W*")
# Markdown would read a line to write on as emphasis, so another character stands in for it.
_RULED = re.compile(r"(?:\\?[_＿]){3,}")
_BLANK = "▁"
_PIECES = re.compile(r"<br\s*/?>|</(?:p|li)>", re.IGNORECASE)
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[a-z]\.)\s+(?![^\[\]{}()]*+[\]})]|\([^()]*\)$)|(?<=[。？])"
)
_QUESTION = re.compile(r"[?？؟][\s*_)\]]*(?:\([^()]*\))?$")
_QUOTING = re.compile(r'[^"“]{20,}["“][^"”]*$')
_LABEL = re.compile(r"[^:：.!?\"“\[{]{1,60}[:：](?!//)")
_EXAMPLE = re.compile(
    r"\W*(?:e\.\s?g\b|eg[.:,]|p\. ?ej\.|z\. ?b\.|(?:ex(?:ample)?s?\.?|good|bad): *[\"“])", re.I
)
_ASIDE = re.compile(r"\([^()]*\)|\be\.\s?g\b.*", re.IGNORECASE)
_NOTE_TO_SELF = re.compile(r"\W*(?:(?i:to-?do|fixme)\s*[:–—(]|TODO\b|(?i:lorem ipsum))")
_SLOT = re.compile(
    r"!\[\[[^\[\]]*\]\]|\{\{[^{}]*\}\}|\$?\{[^{}\"]*\}|(?<![\[\]])\[(?P<bracket>[^\[\]]*)\](?![\[\]])"
    r"|<(?![\d\s$=]|\w+:/|\S+@)[^<>]+>|\?{2,}"
    f"|{_BLANK}"
    r"|(?:(?<!\w)|(?<=\b(?:is|to|by))|(?<=\bare)|(?<=that|will|with)|(?<=because))(?:\.{3,}|…)"
    r"|[$€£¥₹]\s?(?i:[xyzn][x,.]*[kmb]?)(?!\w)|\b(?i:x+|[yzn])\s?%|\b(?i:xx+|tb[dac])\b"
)
_REFERENCE = re.compile(r"[\d\s,;–-]+|\^.*|[A-Za-z]{1,3}-?\d+|[\d/.-]+")
_FIGURE = re.compile(r"\d{2}|[$€£¥₹]\s?\d|\d\s?[%kKmMxX]\b|\d%|^\W*\d\W*$|\b[04-9]\b")
_COUNT = re.compile(r"\btop[ -]\d+(?:\s?[-–]\s?\d)?|\b\d\s?(?:[-–]|to)\s?\d\b|#\d\b", re.IGNORECASE)
_HASHTAG = re.compile(r"(?<!\S)#\w+")
_FIRST_PERSON = {"we", "our", "us", "i", "my"}
_WORD = re.compile(r"[^\W\d_]+")
_ACCENTS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class _Vocabulary:
    placeholders: set[str]
    tags: set[str]
    instructions: set[str]
    topics: set[str]
    numbered: set[str]
    cues: set[str]
    choices: set[str]
    slogans: set[str]
    unspaced: set[str]
    general: set[str]
    guidance: set[str]
    hints: set[str]


def _words(text: str) -> list[str]:
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return [w.removesuffix("s") if len(w) > 3 else w for w in _WORD.findall(folded)]


@cache
def _vocabulary() -> _Vocabulary:
    names = [field.name for field in fields(_Vocabulary)]
    lists = read_word_lists(resource("references/prompt-words.txt"), names)
    sets = {name: {" ".join(_words(entry)) for entry in lists[name]} for name in names}
    sets["general"] |= sets["instructions"] | sets["topics"] | set(" ".join(sets["cues"]).split())
    return _Vocabulary(**sets | {"unspaced": set(lists["unspaced"])})


@lru_cache(maxsize=4096)
def is_prompt(markdown: str) -> bool:
    """Whether this sentence, bullet or cell is a question, an instruction or a placeholder."""
    if len(markdown) > _LONGEST:
        return False
    slanted = _SLANTED.fullmatch(markdown)
    pieces = (plain(_RULED.sub(f" {_BLANK} ", piece)) for piece in _PIECES.split(markdown))
    sentences = [
        sentence
        for piece in pieces
        for sentence in _SENTENCE_END.split(_OPENING.sub("", piece, count=1))
        if sentence
    ]
    return bool(sentences) and all(_is_prompt(s, bool(slanted)) for s in sentences)


def is_generic(words: str) -> bool:
    """Whether plain text has no figure and no word that a template could not have used."""
    return not _has_figure(words) and not _own_words(_words(words))


def is_guidance(markdown: str) -> bool:
    """Whether text talks about the answer more than it gives one: too loose a test on its own."""
    if len(markdown) > _LONGEST:
        return False
    text = plain(markdown)
    main = _ASIDE.sub(" ", text) if _words(_ASIDE.sub(" ", text)) else text
    if _has_figure(main):
        return False
    words = _words(_HASHTAG.sub(" ", main))
    own = [word for word in _own_words(words) if word not in _vocabulary().guidance]
    if len(own) * 4 <= len(words):
        return True
    if not (_SLANTED.fullmatch(markdown) or _BRACKETED.fullmatch(text)):
        return False
    # The vocabulary cannot speak for other scripts, so there the setting decides.
    foreign = sum(map(str.isascii, words)) * 2 <= len(words)
    return foreign or (len(own) * 2 <= len(words) and not _vocabulary().topics.isdisjoint(words))


def is_vague_answer(words: str) -> bool:
    """A vague founder keeps to general words too, but speaks of "us" or of no part of a canvas."""
    known, said = _vocabulary(), set(_words(words))
    about = said & (known.topics | known.guidance | known.instructions)
    return bool(said & _FIRST_PERSON) or (not about and is_generic(words))


def is_hint_label(label: str) -> bool:
    """Whether this is what a template puts over its advice or its sample answers: 'Tip'."""
    return len(label) <= _LONGEST and " ".join(_words(label)) in _vocabulary().hints


def _own_words(words: list[str]) -> list[str]:
    return [word for word in words if word not in _vocabulary().general]


def _has_figure(text: str) -> bool:
    return _FIGURE.search(_COUNT.sub("", text)) is not None


def _is_prompt(sentence: str, slanted: bool) -> bool:
    label = _LABEL.match(sentence)
    value = sentence[label.end() :].strip() if label else sentence
    if _QUESTION.search(sentence) and not _QUOTING.match(sentence):
        return not (label and re.match(r"\W?\d", value))
    if _NOTE_TO_SELF.match(sentence) or _EXAMPLE.match(sentence):
        return True
    if label and _EXAMPLE.match(value):
        return len(_own_words(_words(label[0]))) < 2
    if label and _is_instruction(label[0], slanted=False) and not _has_figure(value):
        return is_generic(value)
    if label and _has_figure(label[0]) and len(label[0].split()) > 3:
        return False
    text = value or sentence.rstrip(":：")
    return _is_placeholder(text) or _has_only_blanks(text) or _is_instruction(text, slanted)


def _is_placeholder(text: str) -> bool:
    vocabulary, words = _vocabulary(), _words(text)
    if not any(map(str.isalnum, text)):
        return not text.strip(f"-–—_.…?$€£%/*[]() {_BLANK}")
    if text.count("☐") > 1 and not re.search("[☑☒✓✔]", text):
        return True
    if not _has_figure(text) and " ".join(words) in vocabulary.placeholders:
        return True
    if text.count("/") == len(words) - 1 > 0 and vocabulary.choices.issuperset(words):
        return True
    return _is_numbered(text)


def _is_numbered(text: str) -> bool:
    numbered = re.fullmatch(r"(\D*[^\Ws\d]|.*sis) ?(?:#?[1-5]|(?<= )[A-CX-Z])\W*", text)
    names = _words(numbered[1]) if numbered else []
    return 0 < len(names) <= 3 and names[-1] in _vocabulary().numbered and not _own_words(names)


def _has_only_blanks(text: str) -> bool:
    """Whether there are blanks to fill in, and around them only a template's frame."""
    blanks = [match for match in _SLOT.finditer(text) if _is_blank(match)]
    if not blanks:
        return False
    frame = text
    for match in reversed(blanks):
        frame = f"{frame[: match.start()]} {frame[match.end() :]}"
    frame = _ASIDE.sub(" ", frame) if re.search(r"\be\.\s?g\b", frame) else frame
    own = [word for word in _own_words(_words(frame)) if word not in _FIRST_PERSON]
    named = sum(match[0][0] in "[{<" for match in blanks)
    allowed = (named if named > 1 else 0) + text.count(_BLANK)
    return not _has_figure(frame) and len(own) <= allowed


def _is_blank(match: re.Match[str]) -> bool:
    """Square brackets also hold citations, tags and answers typed over the prompt."""
    inside = match["bracket"]
    if inside is None or not inside.strip():
        return True
    vocabulary, words = _vocabulary(), _words(inside)
    alone = match[0] == match.string.strip(" .")
    tag = vocabulary.tags.intersection(words[:1]) - (vocabulary.topics if alone else set())
    if _REFERENCE.fullmatch(inside) or (tag and "/" not in inside and not _is_numbered(inside)):
        return False
    if (
        not words
        or words[0] in vocabulary.instructions
        or re.search(r"\?|/.*/|e\.g\b|\betc\b", inside)
    ):
        return True
    if {"you", "your"}.intersection(words):
        return True
    own = _own_words(words)
    return not _has_figure(inside) and (len(own) < 3 or len(own) * 2 <= len(words))


def _is_instruction(text: str, slanted: bool) -> bool:
    vocabulary = _vocabulary()
    if any(phrase in text for phrase in vocabulary.unspaced):
        return True
    main = _ASIDE.sub(" ", text) if _words(_ASIDE.sub(" ", text)) else text
    words = _words(main)
    if len(words) < 2 or _has_figure(main) or _FIRST_PERSON.intersection(words) - {"i"}:
        return False
    own = len(_own_words(words))
    about = not vocabulary.topics.isdisjoint(words)
    verb = words[1] if words[0] in ("briefly", "clearly", "please") else words[0]
    spaced = f" {' '.join(words)} "
    cues = sum(f" {cue} " in spaced for cue in vocabulary.cues)
    if verb in vocabulary.instructions and about and words[1] != "of":
        if slanted or words[-1] == "here":
            return own * 3 <= len(words)
        return own * 7 <= len(words) and (cues > 0 or len(words) > 2)
    if main != text and not is_generic(text) and not re.search(r"\be\.\s?g\b", text):
        return False
    allowed = len(words) // 12 if cues > 1 else 0
    return cues > 0 and own <= allowed and not _is_slogan(words)


def _is_slogan(words: list[str]) -> bool:
    """'Know your customers' speaks to the founder's customer, not to the founder."""
    return words[0] in _vocabulary().slogans or words[:2] == ["your", "to"]
