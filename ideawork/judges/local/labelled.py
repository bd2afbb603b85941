"""Facts written as `Label: value`, which are read by code and so exactly."""

import re

from ideawork.core.idea import Passage
from ideawork.core.rubric import Fact
from ideawork.judges.local.quantities import figure, quantities
from ideawork.judges.local.reader import Stance
from ideawork.judges.local.statements import Statement

PLANNED = re.compile(
    r"\b(?:targets?|goals?|aims?|objectives?|okrs?|milestones?|projections?|projected|forecasts?"
    r"|scenarios?|roadmap|kill criteria|success (?:criteria|metrics)|pass marks?"
    r"|(?:year|month) \d+)\b(?! (?:customer|market|audience|user|segment))",
    re.IGNORECASE,
)
ACTUAL = re.compile(r"\b(?:actuals?|results?|outcome|current|now|today|so far|to date)\b", re.I)
_RIVALS = re.compile(r"competit|rival|alternative|comparable|benchmark|incumbent|landscape", re.I)
_ABOUT_RIVALS = ("competitor", "rival", "incumbent", "proxy", "open_field", "workaround", "budget")
_HOPE = (
    r"\b(?:target\w*|goal|aim\w*|plan\w*|hop\w+|expect\w*|assum\w+|project(?:ed|ion)|forecast"
    r"|estimat\w+|guess|will|would|should|could|intend\w*|pending|applied for)\b|['’]ll\b"
)
_DUE = (
    r"\bby (?:the end|end|next|q[1-4]|(?:month|year|week) \d|20\d\d|launch|jan|feb|mar|apr|may|jun"
    r"|jul|aug|sep|oct|nov|dec)|\bin (?:year|month) \w+|\bnext (?:year|month|quarter)"
)
_HOPEFUL = re.compile(
    rf"(?:(?![;(]|[,.] ).)*?(?:{_HOPE}|{_DUE})|^[^(]*\((?:{_HOPE})\D*\)|[<>≥≤]", re.I
)
_NOTHING = re.compile(
    r"(?:no|none|nobody|no one|nothing|never|nil|zero|not (?:yet|built|started))"
    r"(?:\s*(?:$|[.,;(—–-])| (?:yet|so far|of)\b)|[$€£]?0(?![.,]?\d)",
    re.IGNORECASE,
)
_UNKNOWN = re.compile(r"unknown|unclear|n/?a\b|not (?:yet )?(?:known|measured|sure|tested)", re.I)
_NEGATED = re.compile(r"\b(?:no|not|none|nobody|nothing|never)\b|n['’]t\b", re.IGNORECASE)


class LabelReader:
    def __init__(self, facts: dict[str, Fact]) -> None:
        self._facts = {_key(name): f for f in facts.values() for name in (f.label, *f.also)}

    def read(self, passage: Passage) -> Statement | None:
        """None when the line is not a labelled fact, or its value is better left to the reader."""
        label, value, column = _labelled(passage)
        fact = self._facts.get(_key(label))
        if fact is None or not value or _UNKNOWN.match(value):
            return None
        place = [*(passage.headings[1:] or passage.headings), passage.lead, column]
        ours = _key(label) == _key(fact.label) and not (fact.unit or fact.figure)
        if not ours and not fact.key.startswith(_ABOUT_RIVALS) and any(map(_RIVALS.search, place)):
            return None
        planned = any(PLANNED.search(part) and not ACTUAL.search(part) for part in place)
        if _NOTHING.match(value):
            return None if planned else Statement(fact.key, "against", passage, exact=True)
        amount = _amount(fact, label, value)
        if (fact.unit and amount is None) or (fact.figure and not quantities(value)):
            return None
        if fact.result and not fact.unit and _NEGATED.match(value):
            return None
        stance: Stance = "claim" if fact.result and (planned or _HOPEFUL.match(value)) else "for"
        return Statement(fact.key, stance, passage, figure=amount, exact=True)


def _key(label: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", label.casefold().replace("’", "'")))


def _labelled(passage: Passage) -> tuple[str, str, str]:
    """The label, its value and the value's column: a line's, or those of a row of metrics."""
    if len(passage.fields) < 2:
        return (*passage.fields[0], "") if passage.fields else ("", "", "")
    (_, label), *cells = passage.fields
    actual = [cell for cell in cells if ACTUAL.search(cell[0])]
    column, value = actual[0] if actual else cells[0] if len(cells) == 1 else ("", "")
    return label, value, column


def _amount(fact: Fact, label: str, value: str) -> float | None:
    if fact.unit is None:
        return None
    text = f"{label}: {value}"
    found = [q for q in quantities(text) if figure(text, q, fact.unit) is not None]
    found = [q for q in found if q.unit == fact.unit] or found
    if "=" in text:
        found = [q for q in found if q.start > text.rindex("=")] or found
    elif fact.unit == "money" and re.search(r"×|\d [x*] ", text):
        count = next((q.value for q in quantities(text) if q.unit == "count"), 1)
        return count * (figure(text, found[0], fact.unit) or 0) if found else None
    return figure(text, found[0], fact.unit) if found else None
