"""Evaluate an idea, or show again the evaluation that still stands."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ideawork.actions.sitting import Sitting
from ideawork.core.agents import CLARITY, JUDGES, select
from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.core.result import Result
from ideawork.judges import local
from ideawork.judges.local.language import english_part
from ideawork.judges.local.reader import Progress
from ideawork.store.reports import save_clarity, save_evaluation
from ideawork.store.workspace import SETTINGS, Place


def evaluate(
    place: Place,
    agents: Iterable[str] = (),
    *,
    judge: str | None = None,
    save: bool = True,
    fresh: bool = False,
    progress: Progress | None = None,
) -> Result:
    keys = [agent.key for agent in select(agents)]
    sitting = Sitting(place)
    if (
        _chosen_judge(place, judge) == "auto"
        and not fresh
        and (model := sitting.standing_model(keys))
    ):
        return sitting.result(model.evaluation, model)
    last = next(sitting.history.newest_first(offline=True), None)
    if last and save and not fresh and _unchanged(last.evaluation, keys, sitting):
        return sitting.result(last.evaluation, last)
    result = sitting.result(_estimate(sitting, keys, progress))
    if not (save and place.is_folder):
        return result
    return replace(result, file=save_evaluation(place, result.evaluation))


def clarity(
    place: Place,
    *,
    judge: str | None = None,
    save: bool = True,
    fresh: bool = False,
    progress: Progress | None = None,
) -> Result:
    result = evaluate(
        place, [CLARITY.filter], judge=judge, save=False, fresh=fresh, progress=progress
    )
    result = replace(result, file=None, reused=False)
    if not (save and place.is_folder):
        return result
    return replace(result, file=save_clarity(place, result.evaluation))


def _estimate(sitting: Sitting, agents: Sequence[str], progress: Progress | None) -> Evaluation:
    idea = english_part(sitting.idea)
    questions = sitting.questions(idea, agents, reads_prose=False)
    answers = local.LocalJudge(idea, sitting.rubrics, progress).answer(questions)
    return sitting.score(idea, agents, questions, answers, local.judge_id())


def _unchanged(last: Evaluation, agents: list[str], sitting: Sitting) -> bool:
    inputs = last.hashes, last.judge, [agent.key for agent in last.agents]
    whole = bool(last.findings) and set(sitting.contents.notes) <= set(last.notes)
    return whole and inputs == (sitting.hashes, local.judge_id(), agents)


def _chosen_judge(place: Place, judge: str | None) -> str:
    chosen = judge or place.workspace.settings().get("judge") or "auto"
    if chosen not in JUDGES:
        where = "" if judge else f"{place.workspace.root / SETTINGS}: "
        raise IdeaError(
            f"{where}there is no judge called {chosen!r}.",
            "Use auto or local. For a model's judgement, see `idea agent --help`.",
        )
    return str(chosen)
