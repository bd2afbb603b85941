"""idea evaluate, idea clarity."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ideawork.cli import common
from ideawork.cli.start import workspace_to_start_in
from ideawork.core.agents import JUDGES, agent_named, is_agent
from ideawork.core.errors import IdeaError

if TYPE_CHECKING:
    from ideawork.store.workspace import Place

judge_option = click.option(
    "--judge",
    type=click.Choice(JUDGES),
    help="auto shows a model's evaluation while it is current, and otherwise uses the local judge.",
)
fresh_option = click.option("--fresh", is_flag=True, help="Judge anew even if nothing has changed.")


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
@judge_option
@fresh_option
@common.full_option
@common.no_save_option
@common.json_option
@common.directory_option
def evaluate(
    idea: str | None,
    agents: tuple[str, ...],
    text: str | None,
    judge: str | None,
    fresh: bool,
    full: bool,
    no_save: bool,
    as_json: bool,
) -> None:
    """Score an idea, and save the evaluation in its folder.

    AGENT is vc, market, yc, tweak or clarity; all five run if none is named. With --text, IDEA
    names the new folder and may be left out.
    """
    from ideawork.actions.evaluate import evaluate as run

    if text is not None and idea and is_agent(idea):
        agents = (idea, *agents)
        idea = None
    check_agents(agents)
    with ExitStack() as stack:
        if text is not None:
            place = _start(idea, common.text_of(text) if text == "-" else text, no_save, stack)
        elif idea is not None:
            place = common.place_of(idea)
        else:
            raise click.UsageError('Name an idea, or describe a new one with --text "…".')
        with common.progress() as progress:
            result = run(
                place, agents, judge=judge, save=not no_save, fresh=fresh, progress=progress
            )
        common.print_result(result, place, as_json=as_json, full=full)


def _start(name: str | None, text: str, no_save: bool, stack: ExitStack) -> "Place":
    from dataclasses import replace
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
@judge_option
@fresh_option
@common.no_save_option
@common.json_option
@common.directory_option
def clarity(idea: str, judge: str | None, fresh: bool, no_save: bool, as_json: bool) -> None:
    """Score how clear the canvas is on paper, before any evidence."""
    from ideawork.actions.evaluate import clarity as run
    from ideawork.views.data import clarity_json

    place = common.place_of(idea)
    result = run(place, judge=judge, save=not no_save, fresh=fresh)
    common.warn_of(result.warnings)
    if as_json:
        common.print_json(clarity_json(result.evaluation))
        return
    from ideawork.views.terminal.canvas import print_clarity
    from ideawork.views.terminal.screen import Screen

    print_clarity(Screen(), result, common.commands_for(place))
