"""Answer one criterion from how its facts stand."""

from collections.abc import Callable

from ideawork.core.answers import Citation, Ruling, Status
from ideawork.core.rubric import Criterion, Term, Way
from ideawork.judges.local.weighing import CONFIDENT, Standing, State

_OUTCOMES: dict[State, tuple[Status, str]] = {
    State.SILENT: ("FAIL", "No passage was found that shows this."),
    State.DENIED: ("FAIL", "The documents give evidence against it."),
    State.SHORT: ("FAIL", "The figure given falls short."),
    State.VAGUE: ("FAIL", "What is written is too general to count."),
    State.CLAIMED: ("CONDITIONAL", "So far it is a plan or a claim, not a result."),
    State.DISPUTED: ("CONDITIONAL", "Two passages disagree; date them and the newer will count."),
    State.UNCOUNTED: ("CONDITIONAL", "No figure was found to compare."),
    State.DOUBTFUL: ("CONDITIONAL", "The reading is unsure; a labelled line would settle it."),
    State.MET: ("PASS", "Read from prose."),
}

Weigh = Callable[[Term], Standing]


def rule(criterion: Criterion, weigh: Weigh) -> Ruling:
    standing = _standing(criterion, weigh)
    status, reason = _OUTCOMES[standing.state]
    if not criterion.ways and not criterion.proofs:
        reason = "This criterion names no facts, so only a model judge can answer it."
    elif status == "PASS" and all(statement.exact for statement in standing.statements):
        reason = "Read exactly as written."
    passages = dict.fromkeys(statement.passage for statement in standing.statements)
    citations = tuple(Citation(p.text, p.file, p.span.start) for p in passages)
    return Ruling(criterion.id, status, reason, citations)


def _standing(criterion: Criterion, weigh: Weigh) -> Standing:
    ways = [_all_of(way, weigh) for way in criterion.ways]
    objections = [own for fact in criterion.unless if _is_sure(own := weigh(Term(fact)))]
    best = max(ways, key=_strength, default=Standing(State.SILENT))
    denied = [standing for standing in objections if standing.state == State.DENIED]
    disputed = [standing for standing in objections if standing.state == State.DISPUTED]
    if denied:
        best = denied[0]
    elif disputed and best.state > State.DISPUTED:
        best = disputed[0]
    elif best.state <= State.CLAIMED:
        # A hope along one way does not hide a result against another.
        best = next((way for way in ways if way.state == State.DENIED), best)
    proofs = [
        proof for way in criterion.proofs if (proof := _all_of(way, weigh)).state == State.MET
    ]
    return best if best.state == State.MET or not proofs else max(proofs, key=_strength)


def _is_sure(standing: Standing) -> bool:
    return all(statement.confidence >= CONFIDENT for statement in standing.statements)


def _strength(standing: Standing) -> tuple[State, bool, bool]:
    """Ties go to the way that the criterion lists first, which is its most direct."""
    exact = all(statement.exact for statement in standing.statements)
    return standing.state, exact, _is_sure(standing)


def _all_of(way: Way, weigh: Weigh) -> Standing:
    """A way is as good as its weakest term, and quotes the terms that hold it there."""
    standings = [weigh(term) for term in way]
    first = standings[0]
    state = min(standing.state for standing in standings)
    if first.state in (State.DENIED, State.SHORT):
        return first
    deciding = [standing for standing in standings if standing.state == state]
    return Standing(state, tuple(s for standing in deciding for s in standing.statements))
