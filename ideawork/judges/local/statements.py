"""What the documents state about each fact: the reader's readings, after code's guards."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ideawork.core.idea import Hypothesis, Passage
from ideawork.core.rubric import Fact
from ideawork.judges.local.quantities import figure, quantities
from ideawork.judges.local.reader import Reading, Stance

_CONTEXT_WORDS = 24
_SHORT_FILE, _MOST_DOUBT, _SUREST = 20, 10, 0.9995
_CAPITALISED = re.compile(r"(?<=[^.!?] )[(\"“]?[A-Z]\w+|\b\w*[a-z][A-Z]\w*|\w+\.(?:com|io|ai)\b")
_OPENS_WITH_A_KIND = re.compile(
    r"(?:\S+ ){0,3}(?:tools|apps|vendors|solutions|products|platforms|systems|software|services"
    r"|providers|competitors|rivals|incumbents|players|companies|alternatives|[A-Z]{2,4}s?)\b"
    r"|(?:The|Most|Many|Some|Other|Existing|Current|Traditional|They|We|Our|There)\b"
)
_LINK = re.compile(r"https?://")
_WE = re.compile(r"\b(?:[Ww]e|[Oo]ur|us|I|[Mm]y)\b")


@dataclass(frozen=True)
class Statement:
    """An `exact` one was read by code from a labelled line, so there is no doubt what it says."""

    fact: str
    stance: Stance
    passage: Passage
    confidence: float = 1.0
    figure: float | None = None
    exact: bool = False
    assumed: bool = False  # it lies in an unconfirmed hypothesis


def context(passage: Passage, box: str = "") -> str:
    """What the reader is told of where a passage stands, in the form that it was trained on."""
    above = (box,) if box else passage.headings[1:] or passage.headings
    parts = [re.sub(r"^[\W\d_]+", "", part) for part in (*above, passage.lead)]
    nearest = list(dict.fromkeys(part.casefold() for part in parts if part))[-2:]
    return " ".join(" › ".join(nearest).split()[-_CONTEXT_WORDS:])


def from_readings(
    passage: Passage, readings: Iterable[Reading], facts: dict[str, Fact]
) -> Iterator[Statement]:
    for reading in readings:
        if (fact := facts.get(reading.fact)) is None:
            continue
        numbers = quantities(passage.words) if fact.unit or fact.figure else []
        lacking = (fact.figure and not numbers) or (fact.named and not _has_name(passage.words))
        only_ours = (fact.result or fact.figure) and not fact.outside
        if (lacking and reading.stance == "for") or (only_ours and _cites_others(passage)):
            continue
        at = reading.figure_at
        own = next((q for q in numbers if at is not None and q.start - 1 <= at < q.end), None)
        own = None if own and fact.unit == "money" and own.unit != "money" else own
        value = figure(passage.words, own, fact.unit) if own and fact.unit else None
        yield Statement(fact.key, reading.stance, passage, reading.confidence, value)


def _has_name(words: str) -> bool:
    """'Slack is…' may open with a name, but 'Reporting tools are…' and 'Most CRM…' have none."""
    names = (word for word in _CAPITALISED.findall(words) if not (word.isupper() and len(word) < 5))
    return words.islower() or any(names) or not _OPENS_WITH_A_KIND.match(words)


def _cites_others(passage: Passage) -> bool:
    """A sentence that links to a source and never says 'we' reports somebody else's finding."""
    return _LINK.search(passage.text) is not None and not _WE.search(passage.words)


def discounted(statement: Statement, fact: Fact, others: set[str], passages: int) -> Statement:
    """Lengthen the odds of a reading for each reason to doubt it.

    Among the many `passages` of a long file, a few will look like anything by chance. Some facts
    rarely come without certain `others`.
    """
    times = min(max(1, passages / _SHORT_FILE), _MOST_DOUBT)
    if fact.beside and others.isdisjoint(fact.beside):
        times *= _MOST_DOUBT
    doubt = (1 - min(statement.confidence, _SUREST)) * times
    confidence = statement.confidence / (statement.confidence + doubt)
    return statement if statement.exact else replace(statement, confidence=confidence)


def guarded(statement: Statement, fact: Fact, hypothesis: Hypothesis | None) -> Statement | None:
    """The statement as it counts, given who made it and how its hypothesis has fared."""
    if not {"research": fact.outside, "profile": fact.personal}.get(statement.passage.origin, True):
        return None
    stance, status = statement.stance, hypothesis.status if hypothesis else None
    if stance == "for" and statement.figure is not None:
        too_low = statement.figure < fact.least if fact.least else statement.figure <= 0
        stance = "against" if too_low else stance
    if status == "unconfirmed":
        hoped: Stance = "claim" if fact.result else stance
        return None if stance == "against" else replace(statement, stance=hoped, assumed=True)
    if status == "refuted":
        return replace(statement, stance="against") if fact.result or stance != "for" else None
    return replace(statement, stance="for" if status and stance == "claim" else stance)
