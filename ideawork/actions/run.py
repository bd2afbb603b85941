"""One run of a judge over an idea: prepare, question, evaluate."""

from collections.abc import Sequence
from dataclasses import replace

from ideawork.actions import research
from ideawork.actions.bench import Bench
from ideawork.actions.estimate import estimate
from ideawork.actions.hearing import Hearing
from ideawork.actions.interview import interview
from ideawork.actions.sitting import Sitting
from ideawork.core.agents import CLARITY
from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.judges.claims import Claims
from ideawork.judges.local import LocalJudge
from ideawork.judges.local.language import english_part
from ideawork.models.together import begin


class Run:
    """`sitting` is renewed whenever research or an answer adds to the documents."""

    def __init__(self, sitting: Sitting, agents: Sequence[str], bench: Bench) -> None:
        self.sitting, self._agents, self._bench = sitting, agents, bench
        self._watcher = bench.options.watcher
        self._reads_research = list(agents) != [CLARITY.key]
        self.wants_research = bench.researches and self._reads_research
        self._hearing = Hearing(sitting, agents, bench, bench.session) if bench.session else None
        self._notes: list[str] = []

    @property
    def researching(self) -> bool:
        deep = self._bench.options.deep
        return self.wants_research and not research.still_serves(self.sitting.idea, deep=deep)

    def prepare(self) -> None:
        """Research goes on while the founder is being asked."""
        bench, sitting, hearing = self._bench, self.sitting, self._hearing
        researching = self.researching
        if researching or (hearing and not hearing.base):
            self._check_budget(researching)
        search = (
            begin(lambda: research.gather(sitting, self._agents, bench)) if researching else None
        )
        claims = (
            hearing.claims(sitting.idea)
            if hearing and (search or bench.options.interactive)
            else None
        )
        if bench.options.interactive:
            interview(sitting, claims.result() if claims else Claims(), self._watcher)
            self.sitting = Sitting(sitting.place)
        if search:
            self._watcher.progress("Research", 0, 1)
            found = search.result()
            self._notes += found.notes
            if found.research:
                self.sitting = Sitting(
                    sitting.place, research=None if found.file else found.research
                )
            self._watcher.progress("Research", 1, 1)

    def _check_budget(self, researching: bool) -> None:
        ledger = self._bench.ledger
        dollars = estimate(self.sitting, self._agents, self._bench, researching=researching).dollars
        if dollars and dollars > ledger.budget:
            ledger.exhausted = True
            raise IdeaError(
                f"This run would cost about ${dollars:.2f}, and the budget is ${ledger.budget:g}. "
                "Nothing was sent.",
                "Raise --budget, name fewer agents, add --no-research, or use --judge local.",
            )

    def evaluate(self) -> Evaluation:
        idea, hearing = self.sitting.idea, self._hearing
        if idea.research and self._reads_research and not research.still_serves(idea, deep=False):
            self._notes.append(
                f"The research of {idea.research.created[:10]} was read, but it is old or about "
                "another problem or customer. Renew it with `idea research`, or delete it."
            )
        evaluation = hearing.evaluate(self.sitting) if hearing else self._estimate_offline()
        return replace(
            evaluation,
            notes=(*evaluation.notes, *self._notes),
            researched=self.wants_research,
            usage=self._bench.ledger.usage() if hearing or self.wants_research else None,
        )

    def _estimate_offline(self) -> Evaluation:
        sitting, idea = self.sitting, english_part(self.sitting.idea)
        questions = sitting.questions(idea, self._agents, reads_prose=False)
        answers = LocalJudge(idea, sitting.rubrics, self._watcher.progress).answer(questions)
        return sitting.score(idea, self._agents, questions, answers, self._bench.judge_id)
