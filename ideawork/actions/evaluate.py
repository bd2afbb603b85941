"""Evaluate an idea, or show again the evaluation that still stands."""

from collections.abc import Iterable
from dataclasses import replace

from ideawork.actions.bench import Bench
from ideawork.actions.estimate import estimate
from ideawork.actions.options import Options
from ideawork.actions.run import Run
from ideawork.actions.sitting import Sitting
from ideawork.core.agents import CLARITY, select
from ideawork.core.answers import JudgeId
from ideawork.core.errors import IdeaError
from ideawork.core.result import Result
from ideawork.core.usage import Usage
from ideawork.store.history import Saved
from ideawork.store.reports import save_clarity, save_evaluation
from ideawork.store.workspace import Place
from ideawork.views.wording import judge_line


def evaluate(place: Place, agents: Iterable[str], options: Options) -> Result:
    keys = [agent.key for agent in select(agents)]
    bench = Bench(place.workspace, options)
    result = judged(Sitting(place), keys, bench)
    if result.reused or not (options.save and place.is_folder):
        return result
    return replace(result, file=save_evaluation(place, result.evaluation))


def judged(sitting: Sitting, agents: list[str], bench: Bench) -> Result:
    """The evaluation that still stands, or else a new one that is not yet saved."""
    options = bench.options
    if options.interactive and not (options.save and sitting.place.is_folder):
        raise IdeaError(
            "-i adds your answers to the idea's documents, so it needs a folder to save in.",
            "Leave out --no-save, or start a folder with `idea new NAME --from FILE`.",
        )
    run = Run(sitting, agents, bench)
    standing = None if options.interactive else _standing(run, agents, bench)
    going = ""
    if standing is None:
        if going := bench.destinations(researching=run.researching):
            options.watcher.tell(f"{sitting.place.name}: {judge_line(bench.judge_id, going)}")
        try:
            run.prepare()
            standing = _standing(run, agents, bench) if options.interactive else None
            evaluation = standing.evaluation if standing else run.evaluate()
        finally:
            bench.stop()
    result = run.sitting.result(standing.evaluation if standing else evaluation, standing)
    return replace(
        result, destinations=going, warnings=(*bench.settings.warnings, *result.warnings)
    )


def clarity(place: Place, options: Options) -> Result:
    result = evaluate(place, [CLARITY.filter], replace(options, save=False))
    result = replace(result, file=None, reused=False)
    if not (options.save and place.is_folder):
        return result
    return replace(result, file=save_clarity(place, result.evaluation))


def dry_run(place: Place, agents: Iterable[str], options: Options) -> tuple[JudgeId, Usage, float]:
    """The judge that would sit, what it would use, and the budget."""
    keys = [agent.key for agent in select(agents)]
    bench = Bench(place.workspace, options, dry=True)
    run = Run(Sitting(place), keys, bench)
    usage = Usage(dollars=0)
    if not _standing(run, keys, bench):
        usage = estimate(run.sitting, keys, bench, researching=run.researching)
    return bench.judge_id, replace(usage, seconds=0), bench.ledger.budget


def _standing(run: Run, agents: list[str], bench: Bench) -> Saved | None:
    sitting, options = run.sitting, bench.options
    if options.fresh:
        return None
    if bench.name != "local":
        saved = sitting.standing_model(agents, bench.judge_id)
        saved = saved if saved and saved.evaluation.prompts == bench.prompts else None
    elif bench.automatic and not run.wants_research and (saved := sitting.standing_model(agents)):
        return saved
    else:
        saved = sitting.standing_estimate(agents, bench.judge_id) if options.save else None
    if saved and run.researching:
        # Research that was tried and found nothing is not tried again until something changes.
        return saved if saved.evaluation.researched and sitting.idea.research is None else None
    return saved
