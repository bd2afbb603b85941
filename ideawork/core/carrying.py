"""Which of an earlier evaluation's answers an edit has left standing."""

from dataclasses import replace

from ideawork.core.answers import Answer, Citation, Question, Ruling
from ideawork.core.changes import changed_statuses
from ideawork.core.evaluation import Evaluation, Quote
from ideawork.core.idea import Hypothesis, Idea, Passage, Span, same_words
from ideawork.core.quotes import QuoteFinder


class Edit:
    """The idea as it is now, against an evaluation of it as it was."""

    def __init__(self, base: Evaluation, idea: Idea) -> None:
        self.base, self._idea = base, idea
        self._finders = {document.name: QuoteFinder(document) for document in idea.documents}
        self._present = {passage.hash for passage in idea.parts}
        self.added: list[Passage] = [p for p in idea.parts if p.hash not in base.passage_hashes]
        self.removed = base.passage_hashes - self._present
        self._restated = changed_statuses(
            base, {same_words(h.text): h.status for h in idea.hypotheses}
        )

    def touches(self, file: str) -> bool:
        now = {passage.hash for passage in self._idea.parts if passage.file == file}
        return now != set(self.base.passages.get(file, "").split())

    def carried(self, question: Question) -> Answer | None:
        """The earlier answer with its quotes relocated, unless one of them has changed."""
        agent = self.base.agent(question.agent)
        dimension = agent.dimension(question.dimension.key) if agent else None
        findings = self.base.findings_for(question.agent, question.dimension.key)
        if (
            dimension is None
            or dimension.score is None
            or len(findings) < len(question.dimension.rungs)
        ):
            return None
        rulings = []
        for finding in findings:
            citations = [self._relocated(quote, question.files) for quote in finding.quotes]
            if None in citations:
                return None
            rulings.append(
                Ruling(
                    finding.criterion,
                    finding.status,
                    finding.reason,
                    tuple(filter(None, citations)),
                )
            )
        words = dimension.assessment, dimension.risk, dimension.question
        return Answer(question.agent, question.dimension.key, tuple(rulings), *words)

    def _relocated(self, quote: Quote, files: tuple[str, ...]) -> Citation | None:
        words = same_words(quote.text)
        if not self._present.issuperset(quote.passages) or any(
            words in h or h in words for h in self._restated
        ):
            return None
        for file in sorted(files, key=lambda file: file != quote.file):
            for span in self._finders[file].places(Citation(quote.text)):
                if self._idea.passages_at(file, span) == quote.passages:
                    return Citation(span.of(self._finders[file].document.text), file, span.start)
        return None

    def extracted(self) -> tuple[Hypothesis, ...]:
        """The hypotheses that a model drew from sentences that are still there."""
        found = []
        for old in self.base.hypotheses:
            finder = self._finders.get(old.file) if old.quote else None
            span: Span | None = next(finder.places(Citation(old.quote)), None) if finder else None
            if finder and span:
                found.append(replace(old, span=span, line=finder.document.line_of(span.start)))
        return tuple(found)
