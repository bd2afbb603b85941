"""The local judge: labelled lines read by code, and prose read by a small trained model."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from ideawork.core.agents import CLARITY
from ideawork.core.answers import Answer, JudgeId, Question, Ruling
from ideawork.core.idea import BOXES, Idea, Passage
from ideawork.core.rubric import BOX_SIGNS, Criterion, Rubrics, Term
from ideawork.judges.local import experiments
from ideawork.judges.local.labelled import LabelReader
from ideawork.judges.local.quantities import quantities
from ideawork.judges.local.reader import Progress, Reader, weights_id
from ideawork.judges.local.rulings import rule
from ideawork.judges.local.statements import Statement, context, discounted, from_readings, guarded
from ideawork.judges.local.weighing import LIKELY, PROVEN, Standing, State, weigh

# Raise this when a change to the code would answer the same documents differently.
_REVISION = 1
_ON_CANVAS = 0.5  # a box's own name already says what its text is about
_RELATED, _UNRELATED = 0.2, 0.05
_COMPARED_PASSAGES = 8


def judge_id() -> JudgeId:
    return JudgeId("local", f"reader-{_REVISION}-{weights_id()}")


class LocalJudge:
    def __init__(self, idea: Idea, rubrics: Rubrics, progress: Progress | None = None) -> None:
        self._idea, self._facts, self._progress = idea, rubrics.facts, progress
        self._reader, self._labels = Reader(), LabelReader(rubrics.facts)
        self._high = {
            rung.criterion.id
            for rubric in rubrics.by_agent.values()
            for dimension in rubric.dimensions
            for rung in dimension.rungs
            if (rung.level or 0) >= 4
        }

    def answer(self, questions: Iterable[Question]) -> list[Answer]:
        answers = []
        for question in questions:
            criteria = [rung.criterion for rung in question.dimension.rungs]
            if question.agent == CLARITY.key:
                rulings = tuple(map(self._rule_on_canvas, criteria))
            else:
                rulings = tuple(self._rule(c, set(question.files)) for c in criteria)
            answers.append(Answer(question.agent, question.dimension.key, rulings))
        return answers

    def _rule(self, criterion: Criterion, files: set[str]) -> Ruling:
        bar = PROVEN if criterion.id in self._high else LIKELY

        def stands(term: Term) -> Standing:
            seen = [s for s in self._by_fact[term.fact] if s.passage.file in files]
            return weigh(term, self._facts[term.fact], seen, bar)

        return rule(criterion, stands)

    def _rule_on_canvas(self, criterion: Criterion) -> Ruling:
        def stands(term: Term) -> Standing:
            if term.fact in BOX_SIGNS:
                return self._sign(term.fact, criterion.boxes)
            seen = [s for box in criterion.boxes for s in self._by_box[box] if s.fact == term.fact]
            # Clarity does not ask whether a thing is true, so only its absence counts against it.
            stated = [s for s in seen if s.stance != "against" or term.fact in criterion.unless]
            found = weigh(term, self._facts[term.fact], stated, _ON_CANVAS)
            return (
                found
                if found.state > State.SILENT
                else weigh(term, self._facts[term.fact], seen, _ON_CANVAS)
            )

        return rule(criterion, stands)

    def _sign(self, sign: str, boxes: Sequence[str]) -> Standing:
        filled = self._idea.canvas.boxes
        passages = [passage for box in boxes for passage in filled.get(box, ())]
        state = State.MET
        if sign == "connected":
            passages = [filled[box][0] for box in ("solution", "problem") if box in filled]
            state = self._connection if len(passages) == 2 else State.SILENT
        else:
            passages = [p for p in passages if sign == "written" or quantities(p.words)][:1]
        if state == State.SILENT or not passages:
            return Standing(State.SILENT)
        return Standing(state, tuple(Statement(sign, "for", passage) for passage in passages))

    @cached_property
    def _connection(self) -> State:
        solution, problem = (
            [passage.words for passage in self._idea.canvas.boxes[box][:_COMPARED_PASSAGES]]
            for box in ("solution", "problem")
        )
        likeness = self._reader.likeness(solution, problem)
        if likeness < _UNRELATED:
            return State.DENIED
        return State.MET if likeness >= _RELATED else State.DOUBTFUL

    @cached_property
    def _by_fact(self) -> dict[str, list[Statement]]:
        passages = self._idea.passages
        said = dict(
            zip(passages, self._read([(p, "") for p in passages], "documents"), strict=True)
        )
        experiments.settle(passages, said, self._facts)
        by_fact, lengths = defaultdict(list), Counter(passage.file for passage in passages)
        for passage, statements in said.items():
            hypothesis = (
                self._idea.hypothesis_at(passage.file, passage.span) if statements else None
            )
            given = {statement.fact for statement in statements}
            for statement in statements:
                fact = self._facts[statement.fact]
                if kept := guarded(statement, fact, hypothesis):
                    by_fact[fact.key].append(discounted(kept, fact, given, lengths[passage.file]))
        return by_fact

    @cached_property
    def _by_box(self) -> dict[str, list[Statement]]:
        placed = [(p, box) for box, passages in self._idea.canvas.boxes.items() for p in passages]
        by_box: dict[str, list[Statement]] = defaultdict(list)
        for (_, box), statements in zip(placed, self._read(placed, "canvas"), strict=True):
            by_box[box] += statements
        return by_box

    def _read(self, placed: Sequence[tuple[Passage, str]], part: str) -> list[list[Statement]]:
        pairs = [(context(passage, BOXES.get(box, "")), passage.words) for passage, box in placed]
        readings = self._reader.read(pairs, f"{self._idea.name}/{part}", self._progress)
        found = []
        for (passage, _), pair in zip(placed, pairs, strict=True):
            statements = list(from_readings(passage, readings[pair], self._facts))
            if exact := self._labels.read(passage):
                others = (s for s in statements if s.fact != exact.fact)
                statements = [exact, *(s for s in others if not self._facts[s.fact].result)]
            found.append(statements)
        return found
