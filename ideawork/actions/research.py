"""Research an idea, and decide when saved research still serves."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from ideawork.actions.bench import Bench
from ideawork.actions.options import Options
from ideawork.actions.sitting import Sitting
from ideawork.core.agents import AGENTS
from ideawork.core.answers import Question
from ideawork.core.errors import IdeaError
from ideawork.core.idea import Idea
from ideawork.core.research import Research
from ideawork.core.usage import Usage
from ideawork.research import Researcher
from ideawork.research.queries import subject_of
from ideawork.store.reports import save_research
from ideawork.store.workspace import Place

_LIFE = timedelta(days=30)


@dataclass(frozen=True)
class Found:
    research: Research | None
    notes: tuple[str, ...] = ()
    file: Path | None = None
    usage: Usage | None = None


def still_serves(idea: Idea, *, deep: bool) -> bool:
    saved = idea.research
    if saved and saved.subject == subject_of(idea) and (saved.deep or not deep):
        with suppress(ValueError):
            return (
                datetime.now().astimezone() - datetime.fromisoformat(saved.created).astimezone()
                < _LIFE
            )
    return False


def deep_questions(sitting: Sitting, agents: Sequence[str], options: Options) -> list[Question]:
    asked = sitting.questions(sitting.idea, agents, reads_prose=True) if options.deep else []
    return [question for question in asked if question.dimension.research]


def gather(sitting: Sitting, agents: Sequence[str], bench: Bench) -> Found:
    idea, place = sitting.idea, sitting.place
    if not any(passage.origin == "founder" for passage in idea.passages):
        return Found(None, ("No research: nothing is written yet to search for.",))
    planner = bench.session
    deep = deep_questions(sitting, agents, bench.options) if planner else []
    model = bench.judge_id.model or "" if bench.name == "command" else bench.model
    researcher = Researcher(
        idea, place.workspace.root, model, planner, bench.model, bench.claude, bench.exa
    )
    found = researcher.run(deep)
    if bench.options.deep and not planner:
        researcher.notes.append("--deep needs a model judge, so only the usual searches were made.")
    saves = found and bench.options.save and place.is_folder
    return Found(
        found, tuple(researcher.notes), save_research(place, found) if found and saves else None
    )


def research(place: Place, options: Options) -> Found:
    """Search anew, whatever is saved."""
    bench = Bench(place.workspace, replace(options, research=True, fresh=True))
    sitting = Sitting(place)
    if going := bench.destinations(researching=True):
        options.watcher.tell(f"{place.name}: {going}")
    options.watcher.progress("Research", 0, 1)
    try:
        found = gather(sitting, [agent.key for agent in AGENTS], bench)
    finally:
        bench.stop()
    if found.research is None:
        raise IdeaError(" ".join(found.notes), "`idea setup --check` tests your keys.")
    return replace(found, usage=bench.ledger.usage())
