"""Which boxes a label names."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from pathlib import Path

from ideawork.core.idea import BOXES
from ideawork.store.word_lists import read_word_lists

LONGEST_LABEL = 120
_PARTS = ("customer_segments", "value_proposition")
_LISTS = (
    *BOXES,
    *(f"part of {box}" for box in _PARTS),
    "no box",
    "inside a box",
    "samples",
    "qualifiers",
    "joiners",
)
_UNREAD = re.compile(r"<[^<>]*>|\]\([^()]*\)|\{#[^{}]*\}|(?<!\w):[a-z_]+:|&nbsp;")
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"b2[bc]|[^\W\d_]+")
_ENUMERATOR = re.compile(r"^\W*(?:[ivx]{1,4}|[a-j]|[一二三四五六七八九十])[.)、]\s*", re.IGNORECASE)
_GLOSS = re.compile(r"[(（\[【]|[)）\]】]|\s[-–—|]+\s|[—:：]")
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_SCRIPT_CHANGE = rf"(?<=[{_UNSPACED}])\s*(?=[A-Za-z])|(?<=[A-Za-z])\s*(?=[{_UNSPACED}])"
_GUESSED_WORDS = 5


class Strength(IntEnum):
    """How surely a label means its box. Of two labels for one box, the weaker is a sub-label."""

    GUESS = 0  # "Revenue possibilities"
    LOOSE = 1  # "Pricing"
    WORD = 2  # "Revenue"
    NAME = 3  # "Revenue streams"


@dataclass(frozen=True)
class Label:
    """With no `boxes` it ends a box, unless it lies `inside` one. A `part` may stand in any box."""

    boxes: frozenset[str]
    strength: Strength
    part: bool = False
    inside: bool = False

    @property
    def firm(self) -> bool:
        return self.strength >= Strength.WORD


def _words(text: str) -> list[str]:
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    words = _WORD.findall(unicodedata.normalize("NFC", folded.replace("ı", "i")))
    return [word.removesuffix("s") if len(word) > 3 else word for word in words]


class Labels:
    def __init__(self, lists: dict[str, list[str]]) -> None:
        self._qualifiers = {word for entry in lists.pop("qualifiers") for word in _words(entry)}
        self._samples = {word for entry in lists.pop("samples") for word in _words(entry)}
        joiners = "|".join(map(re.escape, lists.pop("joiners")))
        self._joiner = re.compile(rf"&amp;|[&/+,・·／、]|\s(?i:{joiners})\s|{_SCRIPT_CHANGE}")
        self._names: dict[str, Label] = {}
        for name, entries in lists.items():
            boxes = frozenset({name.removeprefix("part of ")} & BOXES.keys())
            part = name.startswith("part of ") or name == "alternatives"
            for entry in entries:
                words = _words(entry)
                long = len(words) > 1 or len(entry.encode()) >= 12
                strength = Strength.NAME if long else Strength.WORD
                if entry.startswith("~"):
                    strength = Strength.LOOSE
                label = Label(boxes, strength, part, inside=name == "inside a box")
                self._names["".join(words)] = label
                if len(bare := self._bare(words)) > 1:
                    self._names.setdefault("".join(bare), label)

    def exact(self, text: str) -> Label | None:
        """The label that is this text, qualifiers aside."""
        words = _words(text)
        return self._names.get("".join(words)) or self._names.get("".join(self._bare(words)))

    def find(self, text: str) -> Label | None:
        """The label that is this text, which may carry a gloss, a translation or a second name."""
        if len(text) > LONGEST_LABEL:
            return None
        text = _ENUMERATOR.sub("", _UNREAD.sub(" ", text))
        name, *glosses = [p for p in _GLOSS.split(text) if self._bare(_words(p))] or [""]
        if label := self.exact(text) or self._joined(name):
            return label
        label = next(filter(None, map(self.exact, glosses)), None)
        if label and label.boxes and label.firm and len(name.split()) <= _GUESSED_WORDS:
            return replace(label, strength=Strength.LOOSE if name.isascii() else label.strength)
        return None

    def guess(self, text: str) -> Label | None:
        """The box whose name opens or closes a short title."""
        name = next((p for p in _GLOSS.split(_UNREAD.sub(" ", text)) if _words(p)), "")
        words = _words(name[:LONGEST_LABEL])
        if len(words) > _GUESSED_WORDS:
            return None
        if re.search(f"[{_UNSPACED}]", name):
            words = list("".join(words))
        for size in range(len(words) - 1, 0, -1):
            for piece in (words[:size], words[-size:]):
                if (label := self._names.get("".join(piece))) and label.boxes:
                    return replace(label, strength=Strength.GUESS)
        return None

    def is_sample(self, title: str) -> bool:
        """Whether a title announces a worked example or a guide to the boxes."""
        return not self._samples.isdisjoint(_words(title[:LONGEST_LABEL]))

    def _bare(self, words: list[str]) -> list[str]:
        return [word for word in words if word not in self._qualifiers]

    def _joined(self, name: str) -> Label | None:
        if label := self.exact(name):
            return label
        pieces = [piece for piece in self._joiner.split(name) if _words(piece)]
        if not 1 < len(pieces) <= 3:
            return None
        found = [self.exact(piece) for piece in pieces]
        known = [label for label in found if label and label.boxes]
        unknown = [piece for piece, label in zip(pieces, found, strict=True) if not label]
        if not known or sum(len(piece.split()) for piece in unknown) > 3:
            return None
        strength = max(label.strength for label in known)
        if unknown and name.isascii():
            strength = min(strength, Strength.LOOSE)
        boxes = frozenset(box for label in known for box in label.boxes)
        return Label(boxes, strength, all(label.part for label in known))


def load_labels(path: Path) -> Labels:
    return _load(path, path.stat().st_mtime_ns)


@cache
def _load(path: Path, _modified: int) -> Labels:
    return Labels(read_word_lists(path, _LISTS))
