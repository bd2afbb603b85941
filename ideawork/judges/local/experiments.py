"""Keep an experiment's pass mark apart from its result, and compare the two."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ideawork.core.idea import Passage
from ideawork.core.rubric import Fact
from ideawork.judges.local.quantities import figure, quantities, share
from ideawork.judges.local.statements import Statement

_MARK = re.compile(
    r"(?:pass(?: mark| if| at)?|success(?: criteri\w+| if)?|target|goal|threshold)", re.I
)
_RESULT = re.compile(r"results?|outcome|actual", re.IGNORECASE)
_CEILING = re.compile(
    r"\b(?:under|below|less than|fewer than|at most|no more than|or less)\b|[<≤]", re.I
)

Statements = dict[Passage, list[Statement]]


def _value(passage: Passage, label: re.Pattern[str]) -> str | None:
    return next((value for name, value in passage.fields if label.fullmatch(name)), None)


def settle(passages: Sequence[Passage], said: Statements, facts: dict[str, Fact]) -> None:
    """A pass mark is only ever a claim. The result beside it decides what was claimed."""
    waiting = None
    for passage in passages:
        if _value(passage, _MARK):
            waiting = passage
            if not _value(passage, _RESULT):
                said[passage] = [
                    replace(s, stance="claim") if facts[s.fact].result else s
                    for s in said[passage]
                    if s.stance != "against"
                ]
        result = _value(passage, _RESULT)
        if (
            result
            and waiting
            and (waiting.file, waiting.headings) == (passage.file, passage.headings)
        ):
            if len(passage.fields) == 1 or passage is waiting:
                mark = _value(waiting, _MARK) or ""
                decided = list(_decided(mark, result, said[waiting], passage, facts))
                settled = {statement.fact for statement in decided}
                said[passage] = [*decided, *(s for s in said[passage] if s.fact not in settled)]
            waiting = None


def _decided(
    mark: str, result: str, claims: list[Statement], passage: Passage, facts: dict[str, Fact]
) -> Iterator[Statement]:
    met = _met(mark, result)
    for claim in claims if met is not None else ():
        fact = facts[claim.fact]
        if not fact.result or claim.stance == "against":
            continue
        value = figure(result, quantities(result)[0], fact.unit) if fact.unit else None
        # Seven buyers who were meant to be ten are still seven buyers.
        counted = fact.unit in ("count", "money") and bool(value)
        kept = None if _CEILING.search(mark) else value
        yield Statement(
            fact.key, "for" if met or counted else "against", passage, claim.confidence, kept
        )


def _met(mark: str, result: str) -> bool | None:
    """None when the first figures of the two cannot be compared."""
    wanted, got = quantities(mark)[:1], quantities(result)[:1]
    if not wanted or not got:
        return None
    pair = share(mark, wanted[0]), share(result, got[0])
    if None in pair and wanted[0].unit == got[0].unit:
        pair = wanted[0].value, got[0].value
    needed, reached = pair
    if needed is None or reached is None:
        return None
    return reached <= needed if _CEILING.search(mark) else reached >= needed
