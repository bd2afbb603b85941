"""idea evaluate, idea clarity."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ideawork.cli import common, judging, live
from ideawork.cli.start import workspace_to_start_in
from ideawork.core.agents import agent_named, is_agent
from ideawork.core.errors import IdeaError

if TYPE_CHECKING:
    from ideawork.actions.options import Options
    from ideawork.store.workspace import Place


def check_agents(names: Iterable[str]) -> None:
    try:
        for name in names:
            agent_named(name)
    except IdeaError as error:
        raise click.UsageError(f"{error.problem} {error.remedy}") from error


@click.command()
@click.argument("idea", required=False)
@click.argument("agents", metavar="[AGENT]...", nargs=-1)
@click.option(
    "--text", help="Start a new idea from this description ('-' reads stdin), and score it."
)
@click.option("-i", "--interactive", is_flag=True, help="First ask about hypotheses and founders.")
@judging.judge_options
@click.option(
    "--research/--no-research", default=None, help="Search the web; on by default with Claude."
)
@judging.deep_option
@click.option("--dry-run", is_flag=True, help="Estimate the cost, and call nothing.")
@click.option("--at", "revision", metavar="REV", help="Score the idea as it was at a git revision.")
@judging.fresh_option
@common.full_option
@live.watch_option
@live.poll_option
@common.commit_option
@common.no_save_option
@common.json_option
@common.directory_option
def evaluate(
    idea: str | None,
    agents: tuple[str, ...],
    text: str | None,
    dry_run: bool,
    revision: str | None,
    watch: bool,
    poll: bool,
    commit: bool | None,
    full: bool,
    no_save: bool,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Score an idea, and save the evaluation in its folder.

    AGENT is vc, market, yc, tweak or clarity; all five run if none is named. With --text, IDEA
    names the new folder and may be left out.
    """
    from ideawork.actions.evaluate import evaluate as run
    from ideawork.actions.options import Options
    from ideawork.actions.past import evaluate_at
    from ideawork.cli.watcher import TerminalWatcher

    if text is not None and idea and is_agent(idea):
        agents = (idea, *agents)
        idea = None
    check_agents(agents)
    modes = {"--dry-run": dry_run, "--at": revision is not None, "--watch": watch or poll}
    if sum(modes.values()) > 1 or (modes["--at"] and text is not None):
        raise click.UsageError(
            "--dry-run, --at and --watch do not go together, nor --at with --text."
        )
    if idea is None and text is None and common.at_terminal():
        text = click.prompt("Describe the idea in a sentence or more", err=True)
    with ExitStack() as stack:
        if text is not None:
            place = _start(
                idea, common.text_of(text) if text == "-" else text, no_save or dry_run, stack
            )
        elif idea is not None:
            place = common.place_of(idea)
        else:
            raise click.UsageError('Name an idea, or describe a new one with --text "…".')
        if dry_run:
            _print_estimate(place, agents, Options(**chosen), as_json)
            return
        options = Options(save=not no_save, **chosen)
        commit = False if no_save or revision is not None else commit
        if modes["--watch"]:
            live.watch(place, agents, options, clarity=False, poll=poll, as_json=as_json)
            common.commit_if_wanted(place, commit)
            return
        with TerminalWatcher() as watcher:
            options = replace(options, watcher=watcher)
            result = (
                run(place, agents, options)
                if revision is None
                else evaluate_at(place, revision, agents, options)
            )
        common.print_result(result, place, as_json=as_json, full=full)
    common.commit_if_wanted(place, commit)
    common.exit_if_partial(result)


def _print_estimate(
    place: "Place", agents: Iterable[str], options: "Options", as_json: bool
) -> None:
    from dataclasses import asdict

    from ideawork.actions.evaluate import dry_run
    from ideawork.views import wording
    from ideawork.views.terminal.screen import Screen

    judge, usage, budget = dry_run(place, agents, options)
    if as_json:
        common.print_json({"judge": asdict(judge), "estimate": asdict(usage), "budget": budget})
        return
    screen = Screen()
    screen.whole(
        (place.name, "bold"), f": {wording.judge_name(judge)}; a dry run, so nothing was sent"
    )
    screen.say(wording.cost(usage), lead=("Estimate: ", "bold"))
    over = ", so this run would be refused" if (usage.dollars or 0) > budget else ""
    screen.say(f"${budget:.2f}{over}", lead=("Budget:   ", "bold"))


def _start(name: str | None, text: str, no_save: bool, stack: ExitStack) -> "Place":
    from tempfile import TemporaryDirectory

    from ideawork.actions import start
    from ideawork.store.workspace import Workspace

    if not text.strip():
        raise click.UsageError("--text is empty. Describe the idea in a sentence or more.")
    home = workspace_to_start_in()
    workspace = Workspace(Path(stack.enter_context(TemporaryDirectory()))) if no_save else home
    place = start.new(workspace, name, text)[0] if name else start.from_text(workspace, text)
    if no_save:
        return replace(place, workspace=home)
    common.say(
        f"Your text is in {common.shown(place.path)}, with five more documents to fill in.",
        aside=True,
    )
    return place


@click.command()
@click.argument("idea")
@judging.judge_options
@judging.fresh_option
@live.watch_option
@live.poll_option
@common.commit_option
@common.no_save_option
@common.json_option
@common.directory_option
def clarity(
    idea: str,
    watch: bool,
    poll: bool,
    commit: bool | None,
    no_save: bool,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Score how clear the canvas is on paper, before any evidence."""
    from ideawork.actions.evaluate import clarity as run
    from ideawork.actions.options import Options
    from ideawork.cli.watcher import TerminalWatcher
    from ideawork.views.data import clarity_json
    from ideawork.views.terminal.canvas import print_clarity
    from ideawork.views.terminal.screen import Screen
    from ideawork.views.wording import total

    place, options = common.place_of(idea), Options(save=not no_save, **chosen)
    commit = False if no_save else commit
    if watch or poll:
        live.watch(place, ["clarity"], options, clarity=True, poll=poll, as_json=as_json)
        common.commit_if_wanted(place, commit)
        return
    with TerminalWatcher() as watcher:
        result = run(place, replace(options, watcher=watcher))
    common.warn_of(result.warnings)
    if as_json:
        common.print_json(clarity_json(result.evaluation))
    else:
        print_clarity(Screen(), result, common.commands_for(place))
    common.commit_if_wanted(place, commit, f"clarity {total(result.evaluation.agents[0])}")
    common.exit_if_partial(result)
