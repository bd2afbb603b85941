"""What every action on one idea starts from."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from itertools import islice

from ideawork.core import engine
from ideawork.core.answers import Answer, JudgeId, Question, ask
from ideawork.core.changes import earlier_totals
from ideawork.core.evaluation import Evaluation
from ideawork.core.idea import Document, Idea
from ideawork.core.research import Research
from ideawork.core.result import Result
from ideawork.store import git
from ideawork.store.folder import load_contents
from ideawork.store.history import History, Saved
from ideawork.store.reports import research_text
from ideawork.store.rubrics import load_rubrics
from ideawork.store.workspace import Place

_LOOK_BACK = 10


class Sitting:
    """One idea as it is now, the rubrics that it is held to, and its saved evaluations."""

    def __init__(
        self, place: Place, history: History | None = None, research: Research | None = None
    ) -> None:
        """`research` is read as if it had been saved."""
        self.place = place
        self.contents = load_contents(place)
        if research:
            text = research_text(research)
            unsaved = Document("research (not saved)", text, text, "research")
            self.contents = replace(self.contents, documents=(*self.contents.documents, unsaved))
        self.rubrics = load_rubrics(place.workspace.root)
        self.hashes = engine.input_hashes(self.contents.documents, self.rubrics)
        self.history = history or History(place)

    @cached_property
    def idea(self) -> Idea:
        from ideawork.store.reading import read_idea

        return read_idea(self.place, self.contents)

    def questions(self, idea: Idea, agents: Iterable[str], *, reads_prose: bool) -> list[Question]:
        return ask(idea, (self.rubrics.by_agent[key] for key in agents), reads_prose=reads_prose)

    def score(
        self,
        idea: Idea,
        agents: Sequence[str],
        questions: Sequence[Question],
        answers: Iterable[Answer],
        judge: JudgeId,
    ) -> Evaluation:
        created = datetime.now().astimezone().isoformat(timespec="seconds")
        commit = git.head_commit(self.place.folder)
        return engine.score(
            idea,
            self.rubrics,
            agents,
            questions,
            answers,
            judge=judge,
            created=created,
            commit=commit,
        )

    def standing_model(self, agents: Sequence[str], judge: JudgeId | None = None) -> Saved | None:
        """A model's evaluation of these very documents, if one scored all that is asked.

        Given a `judge`, it must be that judge's, and of just these agents.
        """
        for saved in islice(self.history.newest_first(offline=False), _LOOK_BACK):
            current = saved.evaluation.hashes == self.hashes and saved.evaluation.findings
            same = (saved.evaluation.judge, len(saved.evaluation.agents)) == (judge, len(agents))
            if current and (same or judge is None):
                part = engine.summed(saved.evaluation, agents)
                if len(part.agents) == len(agents) and not part.partial:
                    return replace(saved, evaluation=part)
        return None

    def base_for(self, agents: Sequence[str], judge: JudgeId, prompts: str) -> Evaluation | None:
        """The newest of the fullest evaluations that this judge would make in the same way."""
        recent = (
            own.evaluation for own in islice(self.history.newest_first(offline=False), _LOOK_BACK)
        )
        same = judge, prompts, self.hashes["rubrics"]
        alike = [e for e in recent if (e.judge, e.prompts, e.hashes.get("rubrics")) == same]

        def scored(evaluation: Evaluation) -> int:
            asked = (agent for agent in evaluation.agents if agent.key in agents)
            return sum(d.score is not None for agent in asked for d in agent.dimensions)

        return max(alike, key=scored, default=None)

    def standing_estimate(self, agents: Sequence[str], judge: JudgeId) -> Saved | None:
        """The last offline estimate, if making it again would give just the same."""
        if (saved := next(self.history.newest_first(offline=True), None)) is None:
            return None
        last = saved.evaluation
        inputs = last.hashes, last.judge, [agent.key for agent in last.agents]
        whole = last.findings and set(self.contents.notes) <= set(last.notes)
        return saved if whole and inputs == (self.hashes, judge, list(agents)) else None

    def result(self, evaluation: Evaluation, saved: Saved | None = None) -> Result:
        """`saved` is the file that the evaluation was read from, if it is not new."""
        models = self.history.newest_first(offline=False) if evaluation.judge.offline else iter(())
        model = next(
            (m for m in models if any(m.evaluation.agent(a.key) for a in evaluation.agents)), None
        )
        return Result(
            evaluation=evaluation,
            file=saved.path if saved else None,
            reused=saved is not None,
            stale=self.is_stale(evaluation),
            earlier=self._earlier(evaluation, saved),
            model=Result(model.evaluation, model.path, stale=self.is_stale(model.evaluation))
            if model
            else None,
            warnings=tuple(self.history.problems),
        )

    def is_stale(self, evaluation: Evaluation) -> bool:
        return bool(evaluation.hashes) and evaluation.hashes != self.hashes

    def _earlier(self, evaluation: Evaluation, saved: Saved | None) -> dict[str, float]:
        """Only the same judge on the same rubrics gives figures that can be compared."""
        history = self.history.newest_first(offline=evaluation.judge.offline)
        if saved:
            next((own for own in history if own.path == saved.path), None)
        totals: dict[str, float] = {}
        for older in islice(history, _LOOK_BACK):
            totals = earlier_totals(older.evaluation, evaluation) | totals
        return totals
