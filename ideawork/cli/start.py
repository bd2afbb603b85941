"""idea init, idea new."""

from typing import TYPE_CHECKING

import click

from ideawork.cli import common

if TYPE_CHECKING:
    from ideawork.store.workspace import Workspace


def workspace_to_start_in() -> "Workspace":
    from ideawork.store.workspace import Workspace

    start = common.directory().absolute()
    found = Workspace.around(start)
    named_another = common.named_directory() and not start.is_relative_to(found.ideas)
    return Workspace(start.resolve()) if named_another and not found.root.samefile(start) else found


@click.command()
@common.json_option
@common.directory_option
def init(as_json: bool) -> None:
    """Start a workspace here, with settings, a profile and git."""
    from ideawork.actions import start
    from ideawork.core.text import listed
    from ideawork.store import git
    from ideawork.store.workspace import Workspace

    root = common.directory().absolute()
    around = Workspace.around(root)
    root = around.root if root.is_relative_to(around.ideas) else root
    made = start.init(root)
    if not git.in_repository(root):
        common.warn("git could not be run, so no history is kept. Install it, then run `git init`.")
    if as_json:
        common.print_json({"workspace": str(root), "created": made})
        return
    common.say(f"Created {listed(made)} in {root}." if made else f"{root} is already a workspace.")
    common.say("Next: say who you are in founder.md, then run `idea new NAME`.")


@click.command()
@click.argument("name", required=False)
@click.argument("description", required=False)
@click.option(
    "--from", "source", metavar="FILE", help="Take the description from FILE ('-' reads stdin)."
)
@common.json_option
@common.directory_option
def new(name: str | None, description: str | None, source: str | None, as_json: bool) -> None:
    """Create an idea's six documents, or add those that it lacks.

    The description is kept whole in the overview. Nothing is ever overwritten.
    """
    from ideawork.actions import start
    from ideawork.core.idea import OVERVIEW

    text = "\n\n".join(filter(None, (description, source and common.text_of(source))))
    if common.at_terminal() and not as_json:
        name = name or click.prompt("A short name for the idea", err=True)
        if description is None and source is None:
            question = "Describe it in a sentence or two (Enter skips)"
            text = click.prompt(question, default="", show_default=False, err=True)
    if name is None:
        raise click.UsageError("Give the idea a name: idea new NAME")
    place, made = start.new(workspace_to_start_in(), name, text)
    if as_json:
        common.print_json({"name": place.name, "folder": str(place.path), "created": made})
        return
    common.say(f"Created in {common.shown(place.path)}:\n" + "\n".join(f"  {own}" for own in made))
    first = OVERVIEW if OVERVIEW in made else made[0]
    common.say(f"Next: fill in {first}, then run `{common.commands_for(place)('evaluate')}`.")
