"""Weigh all that is stated about one fact, and say how the fact stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from ideawork.core.rubric import Fact, Term
from ideawork.judges.local.statements import Statement

# How sure a reading must be: to count toward potential, to pass, to pass at levels 4 and 5, and
# to overrule another.
POSSIBLE, LIKELY, PROVEN, CONFIDENT = 0.5, 0.75, 0.85, 0.95
_OUTWEIGHS = 1.9


class State(IntEnum):
    """From least to most support."""

    SILENT = 0
    DENIED = 1
    SHORT = 2  # a figure below the threshold
    VAGUE = 3
    CLAIMED = 4
    DISPUTED = 5
    UNCOUNTED = 6  # true, but with no figure to compare
    DOUBTFUL = 7
    MET = 8


@dataclass(frozen=True)
class Standing:
    state: State
    statements: tuple[Statement, ...] = ()


def weigh(term: Term, fact: Fact, statements: Sequence[Statement], bar: float) -> Standing:
    """`bar` is the confidence that a reading needs to meet the term."""
    heard = [s for s in statements if s.confidence >= min(POSSIBLE, bar)]
    accepted = ("for", "claim") if term.claim else ("for",)
    support = _current(fact, [s for s in heard if s.stance in accepted and not s.assumed])
    against = [s for s in heard if s.stance == "against" and s.confidence >= LIKELY]
    if against:
        support = [s for s in support if s.confidence >= min(LIKELY, bar)]
    if support and against:
        support, against = _contest(fact, support, against)
    if support and against:
        return Standing(State.DISPUTED, (_best(support), _best(against)))
    if against:
        return Standing(State.DENIED, (_best(against),))
    if support:
        return _measured(term, support, bar)
    hopes = [s for s in heard if s.stance != "against" and not _falls_short(s, term)]
    hopes = [s for s in hopes if s.confidence >= min(LIKELY, bar)]
    if not hopes:
        return Standing(State.SILENT)
    # A result can be hoped for. For anything else, a bare claim is just a vague way to say it.
    open_hopes = [s for s in hopes if fact.result or s.stance in accepted]
    return Standing(State.CLAIMED if open_hopes else State.VAGUE, (_best(open_hopes or hopes),))


def _best(statements: Iterable[Statement]) -> Statement:
    """Of readings that are about equally sure, a whole but brief sentence makes the best quote."""

    def rank(s: Statement) -> tuple[bool, str, float, int]:
        return (
            s.exact,
            _date([s]),
            min(s.confidence, 0.995),
            -abs(len(s.passage.words.split()) - 20),
        )

    return max(statements, key=rank)


def _date(statements: Iterable[Statement]) -> str:
    """The newest date that is safe to act on. Anything dated is newer than anything undated."""
    return max((s.passage.date or "" for s in statements if s.confidence >= CONFIDENT), default="")


def _current(fact: Fact, support: list[Statement]) -> list[Statement]:
    """Labelled lines replace prose and older lines, except for figures that came later."""
    exact = [s for s in support if s.exact and s.stance == "for"]
    if not exact:
        return support
    newest = _date(exact)
    later = [s for s in support if fact.unit and s.figure is not None and _date([s]) > newest]
    return later or [s for s in exact if _date([s]) == newest]


def _contest(
    fact: Fact, support: list[Statement], against: list[Statement]
) -> tuple[list[Statement], list[Statement]]:
    """The side that prevails, or both if nothing settles it."""
    ranks = [(_date(side), any(s.exact for s in side)) for side in (support, against)]
    if ranks[0] != ranks[1]:
        return (support, []) if ranks[0] > ranks[1] else ([], against)
    if ranks[0][1]:
        return support, against
    if not fact.result or all(s.stance == "claim" for s in support):
        # What was only ever asserted yields to evidence, so long as the evidence was surely read.
        return ([], against) if _best(against).confidence >= CONFIDENT else (support, [])
    ours, theirs = _weight(support), _weight(against)
    return (
        support if theirs < _OUTWEIGHS * ours else [],
        against if ours < _OUTWEIGHS * theirs else [],
    )


def _weight(statements: list[Statement]) -> float:
    """Saying the same words again adds nothing."""
    return sum({s.passage.words.casefold(): s.confidence**4 for s in statements}.values())


def _falls_short(statement: Statement, term: Term) -> bool:
    return term.least is not None and statement.figure is not None and statement.figure < term.least


def _measured(term: Term, support: list[Statement], bar: float) -> Standing:
    # To have any customers at all is to have one.
    if term.least is not None and term.least > 1:
        counted = [s for s in support if s.figure is not None]
        if not counted:
            return Standing(State.UNCOUNTED, (_best(support),))
        counted = [s for s in counted if _date([s]) == _date(counted)]
        short = [s for s in counted if _falls_short(s, term)]
        support = [s for s in counted if s not in short]
        if not support:
            return Standing(
                State.SHORT, (max(short, key=lambda s: (s.confidence >= bar, s.figure)),)
            )
        if any(s.exact for s in short):
            return Standing(State.DISPUTED, (_best(support), _best(short)))
    best = _best(support)
    return Standing(State.MET if best.confidence >= bar else State.DOUBTFUL, (best,))
