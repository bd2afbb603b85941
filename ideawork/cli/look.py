"""idea show, idea list, idea canvas."""

import click

from ideawork.cli import common
from ideawork.core.errors import IdeaError


@click.command()
@click.argument("idea")
@click.argument("dimension", required=False)
@common.json_option
@common.directory_option
def show(idea: str, dimension: str | None, as_json: bool) -> None:
    """Print the last evaluation in full, or one dimension of it.

    DIMENSION is a key such as traction or vc.traction.
    """
    from dataclasses import replace

    from ideawork.actions.show import dimensions_named, latest
    from ideawork.views.terminal import details, scores
    from ideawork.views.terminal.screen import Screen

    place = common.place_of(idea)
    result, problems = latest(place)
    common.warn_of(problems)
    if result is None:
        raise IdeaError(
            f"{place.name} has no saved evaluation{' that can be read' if problems else ''}.",
            f"Run `{common.commands_for(place)('evaluate', '--full')}`.",
        )
    evaluation = result.evaluation
    chosen = dimensions_named(evaluation, dimension) if dimension else []
    if chosen and not as_json:
        screen = Screen()
        scores.print_opening(screen, result)
        for agent, own in chosen:
            details.print_dimension(screen, evaluation, agent, own)
        return
    if chosen:
        findings = (f for agent, own in chosen for f in evaluation.findings_for(agent.key, own.key))
        evaluation = replace(evaluation, findings=tuple(findings))
    result = replace(result, evaluation=evaluation, warnings=())
    common.print_result(result, place, as_json=as_json, full=True)


@click.command("list")
@common.json_option
@common.directory_option
def list_ideas(as_json: bool) -> None:
    """List the ideas, with their latest scores."""
    from ideawork.actions.show import listing
    from ideawork.store.workspace import Workspace
    from ideawork.views.data import listing_json
    from ideawork.views.terminal.listing import print_listing
    from ideawork.views.terminal.screen import Screen

    ideas, problems = listing(Workspace.around(common.directory()))
    common.warn_of(problems)
    if as_json:
        common.print_json(listing_json(ideas))
    elif ideas:
        print_listing(Screen(), ideas)
    else:
        common.say("There are no ideas here yet. Start one with `idea new NAME`.")


@click.command()
@click.argument("idea")
@common.json_option
@common.directory_option
def canvas(idea: str, as_json: bool) -> None:
    """Draw the canvas as it was read."""
    from ideawork.store.folder import load_contents
    from ideawork.store.reading import read_idea
    from ideawork.views.data import canvas_json
    from ideawork.views.terminal.canvas import print_canvas
    from ideawork.views.terminal.screen import Screen

    place = common.place_of(idea)
    read = read_idea(place, load_contents(place))
    common.warn_of(read.notes)
    if as_json:
        common.print_json(canvas_json(read.canvas))
    else:
        print_canvas(Screen(), place.name, read.canvas)
