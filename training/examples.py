"""Turn training lines into varied, labelled batches."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import torch
from lines import Label, Line
from tokenizers import Encoding, Tokenizer

CLASSES = {"": 1, "!": 2, "?": 3}  # 0 is "does not bear on it"
UNKNOWN = -100
MOST_TOKENS = 128
_RARE = 15

# A line that gives the first fact gives the second too.
_IMPLIES = {"niche": "segment", "weekly": "recurs"}
# Beside the first fact, the lines are inconsistent about the others, so silence teaches nothing.
_UNDECIDED = {
    "solution": "repeatable",
    "revenue": "paying users",
    "paying": "users",
    "price": "revenue_model",
    "outcome": "built benefit",
    "wins": "users paying",
    "usage": "users",
    "niche": "buyer",
    "problem_cost": "problem consequence",
    "consequence": "problem",
    "rival_scale": "competitor proxy",
    "domain": "founders",
    "builder": "founders",
    "track_record": "founders",
}
_NEUTRAL_HEADINGS = ("", "", "Notes", "Overview", "The idea", "Summary", "Strategy", "Brainstorm")
_OF_OTHERS = {"competitor", "rival_scale", "rival_gap", "proxy", "test_plan", "workaround"}


@dataclass(frozen=True)
class Example:
    """`stances` holds a class for each fact, or UNKNOWN. `source` is the line's index."""

    source: int
    heading: str
    text: str
    stances: tuple[int, ...]
    labels: tuple[Label, ...]


def example(source: int, line: Line, facts: list[str]) -> Example:
    stances = dict.fromkeys(facts, 0)
    for label in line.labels:
        if not label.mark:
            stances |= dict.fromkeys(_UNDECIDED.get(label.fact, "").split(), UNKNOWN)
    stances |= {_IMPLIES[x.fact]: 1 for x in line.labels if x.fact in _IMPLIES and not x.mark}
    stances |= {label.fact: CLASSES[label.mark] for label in line.labels}
    return Example(source, line.heading, line.text, tuple(stances.values()), line.labels)


def varied(examples: list[Example], chance: random.Random) -> Iterator[Example]:
    """The same lines as documents also present them: run together, or under other headings."""
    for one, following in zip(examples, [*examples[1:], examples[0]], strict=True):
        draw = chance.random()
        stands_alone = len(one.text.split()) >= 9 and bool(one.labels)
        stands_alone &= not any(x.mark == "?" or x.fact in _OF_OTHERS for x in one.labels)
        if draw < 0.2 and stands_alone:
            borrowed = chance.choice(examples).heading if draw < 0.05 else ""
            yield replace(one, heading=borrowed or chance.choice(_NEUTRAL_HEADINGS))
        elif 0.2 <= draw < 0.3 and one.heading and ":" not in one.text:
            above, _, own = one.heading.rpartition(" › ")
            yield replace(
                one, heading=above, text=f"{own}{'' if own[-1] == '?' else ':'} {one.text}"
            )
        elif 0.3 <= draw < 0.45 and one.heading:
            yield replace(one, heading=f"{chance.choice(_NEUTRAL_HEADINGS[2:])} › {one.heading}")
        elif 0.45 <= draw < 0.6 and one.heading == following.heading:
            yield _joined(one, following)
        else:
            yield one


def _joined(first: Example, second: Example) -> Example:
    pairs = zip(first.stances, second.stances, strict=True)
    stances = tuple(UNKNOWN if a and b and a != b else a or b for a, b in pairs)
    text = f"{first.text} {second.text}"
    return Example(first.source, first.heading, text, stances, first.labels + second.labels)


class Batcher:
    def __init__(self, tokenizer: Tokenizer, examples: list[Example], numeric: list[str]) -> None:
        self._tokenizer, self._numeric = tokenizer, numeric
        tokenizer.enable_truncation(MOST_TOKENS)
        tokenizer.no_padding()
        counts = Counter(
            i for e in tokenizer.encode_batch([x.text for x in examples]) for i in e.ids
        )
        words = [
            i for word, i in tokenizer.get_vocab().items() if word.isascii() and word.isalpha()
        ]
        self._rare = sorted(i for i in words if counts[i] < _RARE)
        self._is_rare = set(self._rare)

    def batches(
        self, examples: list[Example], size: int, chance: random.Random | None = None
    ) -> list[dict[str, torch.Tensor]]:
        """Batches of like length. With `chance` they are shuffled, and some rare words swapped."""
        encodings = self._tokenizer.encode_batch([(x.heading, x.text) for x in examples])
        rows = list(zip(examples, encodings, strict=True))
        rows.sort(key=lambda row: len(row[1]) + (chance.uniform(0, 10) if chance else 0))
        batches = [self._batch(rows[i : i + size], chance) for i in range(0, len(rows), size)]
        return chance.sample(batches, len(batches)) if chance else batches

    def _batch(
        self, rows: list[tuple[Example, Encoding]], chance: random.Random | None
    ) -> dict[str, torch.Tensor]:
        width = max(len(encoding) for _, encoding in rows)
        figures = torch.full((len(rows), width, len(self._numeric)), float(UNKNOWN))
        ids, parts = [], []
        for row, (one, encoding) in enumerate(rows):
            padding = [0] * (width - len(encoding))
            ids.append([self._swapped(i, chance) for i in encoding.ids] + padding)
            parts.append(encoding.type_ids + padding)
            for fact in {x.fact for x in one.labels if x.mark != "!"}.intersection(self._numeric):
                written = [x.figure for x in one.labels if x.fact == fact and x.figure]
                if written or any(x.fact == fact and not x.mark for x in one.labels):
                    marks = _figure_marks(one.text, written, encoding)
                    figures[row, : len(marks), self._numeric.index(fact)] = torch.tensor(marks)
        return {
            "ids": torch.tensor(ids),
            "parts": torch.tensor(parts),
            "figures": figures,
            "stances": torch.tensor([one.stances for one, _ in rows]),
            "sources": torch.tensor([one.source for one, _ in rows]),
        }

    def _swapped(self, token: int, chance: random.Random | None) -> int:
        swap = chance is not None and token in self._is_rare and chance.random() < 0.1
        return chance.choice(self._rare) if chance and swap else token


def _figure_marks(text: str, written: list[str], encoding: Encoding) -> list[float]:
    spans = []
    for figure in written:
        whole = re.search(rf"(?<![\w,.]){re.escape(figure)}(?![\w%]|[.,]\d)", text)
        start = whole.start() if whole else text.index(figure)
        spans.append((start, start + len(figure)))
    return [
        float(part == 1 and any(start <= at < end for start, end in spans))
        for part, (at, _) in zip(encoding.sequence_ids, encoding.offsets, strict=True)
    ]
