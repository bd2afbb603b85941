"""Check a judge's rulings against the documents, and give each its tier."""

from dataclasses import dataclass
from itertools import islice

from ideawork.core.answers import Citation, Question, Ruling, Status
from ideawork.core.evaluation import Finding, Quote, Tier
from ideawork.core.idea import Document, HypothesisStatus, Idea, Origin, Span
from ideawork.core.quotes import QuoteFinder
from ideawork.core.rubric import Rung
from ideawork.core.text import STRUCK

_PLACES_TRIED = 20
_BEST_FIRST = ("confirmed", "unconfirmed", "refuted")


@dataclass(frozen=True)
class _Located:
    quote: Quote
    origin: Origin
    standing: HypothesisStatus


class Checker:
    """Turns rulings into findings, and lists the criterion of each quote that was not there."""

    def __init__(self, idea: Idea) -> None:
        self.dropped: list[str] = []
        self._idea = idea
        self._finders = {document.name: QuoteFinder(document) for document in idea.documents}
        self._struck = {
            document.name: [Span(*match.span()) for match in STRUCK.finditer(document.visible)]
            for document in idea.documents
        }

    def check(self, question: Question, rung: Rung, ruling: Ruling) -> Finding:
        tried = [self._locate(citation, question.files) for citation in ruling.citations]
        found = list(dict.fromkeys(filter(None, tried)))
        self.dropped += [rung.criterion.id] * tried.count(None)
        status, correction = _checked_status(ruling.status, found)
        return Finding(
            agent=question.agent,
            dimension=question.dimension.key,
            criterion=rung.criterion.id,
            status=status,
            tier=_tier(found, status, inferred=rung.criterion.kind == "inferred"),
            reason=" ".join(filter(None, (correction, ruling.reason))),
            quotes=tuple(located.quote for located in found),
            title=rung.criterion.title,
            level=rung.level,
            points=rung.points,
        )

    def _locate(self, citation: Citation, files: tuple[str, ...]) -> _Located | None:
        places = [
            self._located(self._finders[file].document, span)
            for file in files
            for span in islice(self._finders[file].places(citation), _PLACES_TRIED)
        ]
        # Words that are listed as an open or refuted hypothesis stay one wherever else they stand.
        return max(places, key=lambda place: _BEST_FIRST.index(place.standing), default=None)

    def _located(self, document: Document, span: Span) -> _Located:
        hypothesis = self._idea.hypothesis_at(document.name, span)
        struck = sum(span.overlap(other) for other in self._struck[document.name])
        standing: HypothesisStatus = hypothesis.status if hypothesis else "confirmed"
        if 2 * struck >= span.end - span.start:
            standing = "refuted"
        line, within = document.line_of(span.start), self._idea.passages_at(document.name, span)
        url = document.sources.get(line, "")
        quote = Quote(document.name, line, span.of(document.text), url, within)
        return _Located(quote, document.origin, standing)


def _checked_status(status: Status, found: list[_Located]) -> tuple[Status, str]:
    standings = {located.standing for located in found}
    if status == "FAIL" or "confirmed" in standings:
        return status, ""
    if not found:
        return "FAIL", f"Answered {status}, but with no quote that is in the documents."
    if "unconfirmed" not in standings:
        return "FAIL", "It rests on a refuted or withdrawn claim."
    return "CONDITIONAL", "It rests on an unconfirmed hypothesis." if status == "PASS" else ""


def _tier(found: list[_Located], status: Status, *, inferred: bool) -> Tier:
    research = any(located.origin == "research" for located in found)
    founder = any(x.origin != "research" and x.standing != "unconfirmed" for x in found)
    if research:
        # Research that is quoted against the founder verifies nothing of theirs.
        return "Verified" if founder and status == "PASS" and not inferred else "Research-Backed"
    return "Founder-Asserted" if founder and not inferred else "Assumed"
