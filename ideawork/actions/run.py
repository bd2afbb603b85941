"""One run of a judge over an idea: prepare, question, evaluate, merge."""

import threading
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace

from ideawork.actions import research, routing
from ideawork.actions.bench import Bench
from ideawork.actions.estimate import estimate
from ideawork.actions.interview import interview
from ideawork.actions.sitting import Sitting
from ideawork.actions.summary import worded, worded_as
from ideawork.core.agents import CLARITY
from ideawork.core.answers import Answer, Question
from ideawork.core.carrying import Edit
from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.core.idea import Idea, same_words
from ideawork.judges import local
from ideawork.judges.claims import Claims, claims_request, read_claims
from ideawork.judges.local.language import english_part
from ideawork.judges.model import ModelJudge
from ideawork.models.calls import CallError, RefusedError
from ideawork.models.session import Session
from ideawork.models.together import begin
from ideawork.store.additions import already_answered

_KEPT = "Answers that arrived are kept, so running again pays only for the rest."


class Run:
    """`sitting` is renewed whenever research or an answer adds to the documents."""

    def __init__(self, sitting: Sitting, agents: Sequence[str], bench: Bench) -> None:
        self.sitting, self._agents, self._bench = sitting, agents, bench
        self._watcher = bench.options.watcher
        self._root = sitting.place.workspace.root
        self._whole = list(agents) != [CLARITY.key]
        self.wants_research = bench.researches and self._whole
        self._notes: list[str] = []
        self._claims: Future[Claims] | None = None
        carries = bench.name != "local" and not bench.options.fresh
        self._base = sitting.base_for(agents, bench.judge_id, bench.prompts) if carries else None

    @property
    def researching(self) -> bool:
        deep = self._bench.options.deep
        return self.wants_research and not research.still_serves(self.sitting.idea, deep=deep)

    def prepare(self) -> None:
        """Research goes on while the founder is being asked."""
        bench, sitting, researching = self._bench, self.sitting, self.researching
        if researching or (bench.session and not self._base):
            self._check_budget(researching)
        found = (
            begin(lambda: research.gather(sitting, self._agents, bench)) if researching else None
        )
        if bench.options.interactive:
            self._seek_claims()
            interview(sitting, self._claims.result() if self._claims else Claims(), self._watcher)
            self.sitting = Sitting(sitting.place)
        if found:
            self._watcher.progress("Research", 0, 1)
            self._notes += found.result().notes
            if new := found.result().research:
                self.sitting = Sitting(sitting.place, research=None if found.result().file else new)
            self._watcher.progress("Research", 1, 1)

    def _check_budget(self, researching: bool) -> None:
        budget = self._bench.ledger.budget
        dollars = estimate(self.sitting, self._agents, self._bench, researching=researching).dollars
        if dollars and dollars > budget:
            self._bench.ledger.exhausted = True
            raise IdeaError(
                f"This run would cost about ${dollars:.2f}, and the budget is ${budget:g}. "
                "Nothing was sent.",
                "Raise --budget, name fewer agents, add --no-research, or use --judge local.",
            )

    def _seek_claims(self) -> None:
        session, idea = self._bench.session, self.sitting.idea
        if session and self._whole and self._claims is None:
            self._claims = begin(lambda: self._find_claims(session, idea))

    def _find_claims(self, session: Session, idea: Idea) -> Claims:
        rubrics = self.sitting.rubrics
        request = claims_request(idea, rubrics, self._bench.judge_id.model or "", self._root)
        try:
            return session.ask(request, lambda reply: read_claims(reply, idea, rubrics))
        except CallError as error:
            self._notes.append(f"No further hypotheses were extracted: {error}.")
            return Claims()

    def evaluate(self) -> Evaluation:
        bench, sitting = self._bench, self.sitting
        old = sitting.idea.research
        if old and self._whole and not research.still_serves(sitting.idea, deep=False):
            self._notes.append(
                f"The research of {old.created[:10]} was read, but it is old or about another "
                "problem or customer. Renew it with `idea research`, or delete it."
            )
        if bench.session:
            evaluation = self._by_model(bench.session)
        else:
            idea = english_part(sitting.idea)
            questions = sitting.questions(idea, self._agents, reads_prose=False)
            answers = local.LocalJudge(idea, sitting.rubrics, self._watcher.progress).answer(
                questions
            )
            evaluation = sitting.score(idea, self._agents, questions, answers, bench.judge_id)
        return replace(
            evaluation,
            notes=(*evaluation.notes, *self._notes),
            researched=self.wants_research,
            usage=bench.ledger.usage() if bench.session or self.wants_research else None,
        )

    def _by_model(self, session: Session) -> Evaluation:
        bench, sitting, idea = self._bench, self.sitting, self.sitting.idea
        questions = sitting.questions(idea, self._agents, reads_prose=True)
        edit = Edit(self._base, idea) if self._base else None
        carried = []
        if edit:
            model = bench.model_for("routing")
            carried = routing.carried_over(
                edit, idea, sitting.rubrics, questions, session, model, self._root
            )
        kept = {(answer.agent, answer.dimension) for answer in carried}
        asked = [q for q in questions if (q.agent, q.dimension.key) not in kept]
        if asked or not edit:
            self._seek_claims()
        answers = [
            *carried,
            *self._ask_model(
                session, idea, asked, alone=all(a.agent == CLARITY.key for a in carried)
            ),
        ]
        if carried:
            self._notes.append(
                f"{len(carried)} of {len(questions)} dimensions were carried over, "
                "since no edit touched them."
            )
        evaluation = sitting.score(idea, self._agents, questions, answers, bench.judge_id)
        routing.remember(idea, evaluation)
        extracted = (
            self._claims.result().hypotheses if self._claims else edit.extracted() if edit else ()
        )
        known = {same_words(hypothesis.text) for hypothesis in idea.hypotheses}
        new = [
            h
            for h in extracted
            if same_words(h.text) not in known and not already_answered(idea, h)
        ]
        hypotheses = (*evaluation.hypotheses, *new)
        evaluation = replace(
            evaluation, hypotheses=hypotheses, prompts=bench.prompts, carried_over=len(carried)
        )
        if edit and not asked and len(edit.base.agents) == len(self._agents):
            return worded_as(evaluation, edit.base)
        if not self._whole:
            return evaluation
        self._watcher.progress("Summary", 0, 1)
        return worded(evaluation, session, bench.model_for("summary"), idea.addresses(), self._root)

    def _ask_model(
        self, session: Session, idea: Idea, questions: Sequence[Question], *, alone: bool
    ) -> list[Answer]:
        """`alone` says that no other 1–5 answers stand, so if these all fail nothing is left."""
        rubrics, totals = self.sitting.rubrics, Counter(question.agent for question in questions)
        done: Counter[str] = Counter()
        turn = threading.Lock()

        def count(question: Question) -> None:
            with turn:
                done[agent := question.agent] += 1
                self._watcher.progress(rubrics.by_agent[agent].title, done[agent], totals[agent])

        for agent, total in totals.items():
            self._watcher.progress(rubrics.by_agent[agent].title, 0, total)
        judge = ModelJudge(session, self._bench.judge_id.model or "", idea, rubrics, self._root)
        try:
            answers = judge.answer(questions, count)
        except RefusedError as error:
            raise IdeaError(
                error.problem, f"{error.remedy} {_KEPT if done else ''}".strip()
            ) from error
        if alone and answers and not any(answer.rulings for answer in answers):
            remedy = session.remedy or "Try again later, or with another --model or --judge."
            raise IdeaError(
                f"The judge scored nothing, so no file was saved: {answers[0].failure}.", remedy
            )
        failures = Counter(answer.failure for answer in answers if answer.failure)
        self._notes += [
            f"{number} of {len(answers)} dimensions failed: {why}."
            for why, number in failures.items()
        ]
        self._notes += [_KEPT] if failures else []
        return answers
