"""A model as judge: one independent call for each dimension, and one for clarity."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from ideawork.core.agents import CLARITY
from ideawork.core.answers import Answer, Question, Ruling, Status
from ideawork.core.errors import IdeaError
from ideawork.core.idea import Idea
from ideawork.core.quotes import QuoteFinder
from ideawork.core.research import without_other_addresses
from ideawork.core.rubric import Rubrics
from ideawork.core.text import digest
from ideawork.judges.agent import asked, instructions, read_ruling
from ideawork.models.calls import (
    TEXT,
    CallError,
    Reply,
    Request,
    as_data,
    list_of,
    objects_in,
    one_line,
    record,
    tagged,
)
from ideawork.models.session import Session
from ideawork.models.together import each
from ideawork.store.resources import prompt

_STATUS = {"type": "string", "enum": list(get_args(Status))}
# One schema serves every dimension, because a change of schema empties the prompt cache.
SCHEMA = record(
    answers=list_of(
        record(
            agent=TEXT,
            dimension=TEXT,
            analysis=TEXT,
            criteria=list_of(record(id=TEXT, reason=TEXT, quotes=list_of(TEXT), status=_STATUS)),
            risk=TEXT,
            question=TEXT,
        )
    )
)
_REPAIR = (
    "These quotes are not in the documents, or are not evidence:\n{}\n\nGive the whole answer "
    "again. Replace each with words copied exactly from the documents, or else fail the criterion."
)

Batch = Sequence[Question]


def batches(questions: Sequence[Question]) -> list[Batch]:
    clarity = [question for question in questions if question.agent == CLARITY.key]
    return [*([q] for q in questions if q.agent != CLARITY.key), *([clarity] if clarity else [])]


def _system(workspace: Path) -> str:
    return f"{instructions(workspace)}\n\n{prompt('dimension', workspace)}"


def prompts_hash(workspace: Path) -> str:
    return digest(_system(workspace), json.dumps(SCHEMA))


class ModelJudge:
    def __init__(
        self, session: Session, model: str, idea: Idea, rubrics: Rubrics, workspace: Path
    ) -> None:
        self._session, self._model, self._idea, self._rubrics = session, model, idea, rubrics
        self._system = _system(workspace)
        self._finders = {document.name: QuoteFinder(document) for document in idea.documents}
        self._addresses = idea.addresses()

    def answer(
        self, questions: Sequence[Question], done: Callable[[Question], None]
    ) -> list[Answer]:
        def one(batch: Batch) -> list[Answer]:
            answers = self._answer(batch)
            for question in batch:
                done(question)
            return answers

        return [answer for answers in each(one, batches(questions)) for answer in answers]

    def request(self, batch: Batch) -> Request:
        """The founder's documents come first, so that every dimension shares them in the cache."""
        question, idea = batch[0], self._idea
        documents = [d for d in idea.documents if d.name in question.files]
        shared = as_data(d for d in documents if d.origin == "founder")
        if idea.hypotheses and question.agent != CLARITY.key:
            statuses = "\n".join(f"[{h.status.upper()}] {h.text}" for h in idea.hypotheses)
            shared += f"\n\nWhere the founder's hypotheses stand:\n{tagged('document', statuses)}"
        topics = (*question.dimension.research, question.address)
        excerpts = [
            e for e in (idea.research.excerpts if idea.research else ()) if e.topic in topics
        ]
        own = [
            as_data(d for d in documents if d.origin != "founder" and not d.sources),
            *(tagged("research", e.text, e.url) for e in excerpts if question.dimension.research),
            self._rubrics.by_agent[question.agent].lens,
            json.dumps({"questions": list(map(asked, batch))}, ensure_ascii=False),
        ]
        return Request(self._model, self._system, shared, "\n\n".join(filter(None, own)), SCHEMA)

    def _answer(self, batch: Batch) -> list[Answer]:
        request = self.request(batch)
        best: list[Answer] = []

        def whole(reply: Reply) -> tuple[Reply, list[Answer]]:
            nonlocal best
            answers = self._read(reply, batch)
            best = max(best, answers, key=_count)
            if _count(answers) < sum(len(question.dimension.rungs) for question in batch):
                raise CallError(
                    "the reply left criteria out"
                    if _count(answers)
                    else "the reply held no usable answer"
                )
            return reply, answers

        try:
            reply, answers = self._session.ask(request, whole)
        except CallError as error:
            found = best or [Answer(q.agent, q.dimension.key, ()) for q in batch]
            return [replace(answer, failure=str(error)) for answer in found]
        return self._repaired(request, reply, batch, answers)

    def _repaired(
        self, request: Request, reply: Reply, batch: Batch, answers: list[Answer]
    ) -> list[Answer]:
        """A quote that is not there gets one chance. No status may rise on the second look."""
        lost = [q for a in answers for r in a.rulings for q in self._lost(r, batch[0].files)]
        if not lost:
            return answers
        complaint = _REPAIR.format(json.dumps(list(dict.fromkeys(lost)), ensure_ascii=False))
        try:
            again = self._session.ask(
                replace(request, follow_up=(reply.text, complaint)), lambda r: self._read(r, batch)
            )
        except CallError:
            return answers
        second = {ruling.criterion: ruling for answer in again for ruling in answer.rulings}

        def mended(ruling: Ruling) -> Ruling:
            other = second.get(ruling.criterion)
            if other is None or not self._lost(ruling, batch[0].files):
                return ruling
            return replace(
                other,
                status=min(ruling.status, other.status, key=("FAIL", "CONDITIONAL", "PASS").index),
            )

        return [replace(answer, rulings=tuple(map(mended, answer.rulings))) for answer in answers]

    def _lost(self, ruling: Ruling, files: tuple[str, ...]) -> list[str]:
        return [
            c.text
            for c in ruling.citations
            if not any(next(self._finders[f].places(c), None) for f in files)
        ]

    def _read(self, reply: Reply, batch: Batch) -> list[Answer]:
        """Servers that ignore the schema wrap, fence, mislabel and pad their answers."""
        entries = [
            entry
            for found in objects_in(reply.text, "answers", "criteria")
            for entry in (found["answers"] if isinstance(found.get("answers"), list) else [found])
            if isinstance(entry, dict) and isinstance(entry.get("criteria"), list)
        ]
        return [self._best_entry(entries, question) for question in batch]

    def _best_entry(self, entries: list[dict[str, Any]], question: Question) -> Answer:
        wanted = {rung.criterion.id for rung in question.dimension.rungs}
        ranked = [((0, False), Answer(question.agent, question.dimension.key, ()))]
        for entry in reversed(entries):
            rulings = {}
            for item in entry["criteria"]:
                with suppress(IdeaError):
                    if (ruling := read_ruling(item, "")).criterion in wanted:
                        rulings[ruling.criterion] = replace(
                            ruling, reason=self._prose(ruling.reason)
                        )
            words = (self._prose(entry.get(key)) for key in ("analysis", "risk", "question"))
            answer = Answer(question.agent, question.dimension.key, tuple(rulings.values()), *words)
            ranked.append(((len(rulings), entry.get("dimension") == answer.dimension), answer))
        return max(ranked, key=lambda pair: pair[0])[1]

    def _prose(self, text: object) -> str:
        return without_other_addresses(one_line(text), self._addresses)


def _count(answers: list[Answer]) -> int:
    return sum(len(answer.rulings) for answer in answers)
