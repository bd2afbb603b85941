"""A model's part in a run: what is carried over, what is asked, and the wording of the result."""

import threading
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace

from ideawork.actions import routing
from ideawork.actions.bench import Bench
from ideawork.actions.sitting import Sitting
from ideawork.actions.summary import worded, worded_as
from ideawork.core.agents import CLARITY
from ideawork.core.answers import Answer, Question
from ideawork.core.carrying import Edit
from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.core.idea import Hypothesis, Idea, same_words
from ideawork.judges.claims import Claims, claims_request, read_claims
from ideawork.judges.model import ModelJudge
from ideawork.models.calls import CallError, RefusedError
from ideawork.models.session import Session
from ideawork.models.together import begin
from ideawork.store.additions import already_answered

_KEPT = "Answers that arrived are kept, so running again pays only for the rest."


class Hearing:
    """`base` is the earlier evaluation whose answers may be carried over, if there is one."""

    def __init__(
        self, sitting: Sitting, agents: Sequence[str], bench: Bench, session: Session
    ) -> None:
        self._agents, self._bench, self._session = agents, bench, session
        self._rubrics, self._root = sitting.rubrics, sitting.place.workspace.root
        self._model = bench.judge_id.model or ""
        self._only_clarity = list(agents) == [CLARITY.key]
        self._notes: list[str] = []
        self._claims: Future[Claims] | None = None
        fresh = bench.options.fresh
        self.base = None if fresh else sitting.base_for(agents, bench.judge_id, bench.prompts)

    def claims(self, idea: Idea) -> "Future[Claims]":
        """Begin the search for untested claims, once."""
        if self._claims is None:
            self._claims = begin(lambda: Claims() if self._only_clarity else self._find(idea))
        return self._claims

    def _find(self, idea: Idea) -> Claims:
        request = claims_request(idea, self._rubrics, self._model, self._root)
        try:
            return self._session.ask(request, lambda reply: read_claims(reply, idea, self._rubrics))
        except CallError as error:
            self._notes.append(f"No further hypotheses were extracted: {error}.")
            return Claims()

    def evaluate(self, sitting: Sitting) -> Evaluation:
        bench, idea = self._bench, sitting.idea
        questions = sitting.questions(idea, self._agents, reads_prose=True)
        edit = Edit(self.base, idea) if self.base else None
        carried = self._carry(edit, idea, questions) if edit else []
        kept = {(answer.agent, answer.dimension) for answer in carried}
        asked = [q for q in questions if (q.agent, q.dimension.key) not in kept]
        if asked:
            self.claims(idea)
        answers = self._ask(idea, asked)
        self._check(answers, alone=all(answer.agent == CLARITY.key for answer in carried))
        evaluation = sitting.score(
            idea, self._agents, questions, [*carried, *answers], bench.judge_id
        )
        routing.remember(idea, evaluation)
        evaluation = replace(
            evaluation,
            hypotheses=(*evaluation.hypotheses, *self._extracted(idea, edit)),
            notes=(*evaluation.notes, *self._notes),
            prompts=bench.prompts,
            carried_over=len(carried),
        )
        if edit and not asked and len(edit.base.agents) == len(self._agents):
            return worded_as(evaluation, edit.base)
        if self._only_clarity:
            return evaluation
        bench.options.watcher.progress("Summary", 0, 1)
        return worded(
            evaluation, self._session, bench.model_for("summary"), idea.addresses(), self._root
        )

    def _carry(self, edit: Edit, idea: Idea, questions: Sequence[Question]) -> list[Answer]:
        router = self._bench.model_for("routing")
        carried = routing.carried_over(
            edit, idea, self._rubrics, questions, self._session, router, self._root
        )
        if carried:
            share = f"{len(carried)} of {len(questions)} dimensions"
            self._notes.append(f"{share} were carried over, since no edit touched them.")
        return carried

    def _extracted(self, idea: Idea, edit: Edit | None) -> list[Hypothesis]:
        earlier = edit.extracted() if edit else ()
        found = self._claims.result().hypotheses if self._claims else earlier
        listed = {same_words(hypothesis.text) for hypothesis in idea.hypotheses}
        return [
            h for h in found if same_words(h.text) not in listed and not already_answered(idea, h)
        ]

    def _ask(self, idea: Idea, questions: Sequence[Question]) -> list[Answer]:
        totals = Counter(question.agent for question in questions)
        done: Counter[str] = Counter()
        turn = threading.Lock()

        def count(agent: str, more: int) -> None:
            with turn:
                done[agent] += more
                title = self._rubrics.by_agent[agent].title
                self._bench.options.watcher.progress(title, done[agent], totals[agent])

        for agent in totals:
            count(agent, 0)
        judge = ModelJudge(self._session, self._model, idea, self._rubrics, self._root)
        try:
            return judge.answer(questions, lambda question: count(question.agent, 1))
        except RefusedError as error:
            remedy = f"{error.remedy} {_KEPT}" if done.total() else error.remedy
            raise IdeaError(error.problem, remedy) from error

    def _check(self, answers: list[Answer], *, alone: bool) -> None:
        """`alone` says that no other 1–5 answers stand, so if these all fail nothing is left."""
        if alone and answers and not any(answer.rulings for answer in answers):
            raise IdeaError(
                f"The judge scored nothing, so no file was saved: {answers[0].failure}.",
                self._session.remedy or "Try again later, or with another --model or --judge.",
            )
        failures = Counter(answer.failure for answer in answers if answer.failure)
        self._notes += (
            f"{n} of {len(answers)} dimensions failed: {why}." for why, n in failures.items()
        )
        self._notes += [_KEPT] if failures else []
