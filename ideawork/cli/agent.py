"""idea agent questions, answer and install."""

from pathlib import Path

import click

from ideawork.cli import common
from ideawork.cli.evaluate import check_agents
from ideawork.cli.start import workspace_to_start_in


@click.group()
def agent() -> None:
    """Have your own coding agent judge an idea.

    Run `idea agent install` once, then ask Claude Code or Codex to evaluate the idea. The agent
    only answers criteria; idea checks its quotes and does the scoring. Your documents go wherever
    that agent sends what it reads.
    """


@agent.command()
@click.argument("idea")
@click.argument("agents", metavar="[AGENT]...", nargs=-1)
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write one file for each agent in DIR.",
)
@common.json_option
@common.directory_option
def questions(idea: str, agents: tuple[str, ...], out: Path | None, as_json: bool) -> None:
    """Print the instructions, documents and criteria, as JSON."""
    from ideawork.actions import agent as action

    check_agents(agents)
    place = common.place_of(idea)
    if out is None:
        common.print_json(action.questions(place, agents))
        return
    written = [str(path) for path in action.write_questions(place, agents, out)]
    if as_json:
        common.print_json({"files": written})
    else:
        common.say("\n".join(written))


@agent.command()
@click.argument("idea")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--model", help="Record which model answered.")
@common.full_option
@common.no_save_option
@common.commit_option
@common.json_option
@common.directory_option
def answer(
    idea: str,
    files: tuple[str, ...],
    model: str | None,
    full: bool,
    no_save: bool,
    commit: bool | None,
    as_json: bool,
) -> None:
    """Check and score the answers in each FILE ('-' reads stdin)."""
    from ideawork.actions import agent as action

    place = common.place_of(idea)
    sheets = [(name, common.text_of(name)) for name in files]
    result = action.answer(place, sheets, model, save=not no_save)
    common.print_result(result, place, as_json=as_json, full=full)
    common.commit_if_wanted(place, False if no_save else commit)
    common.exit_if_partial(result)


@agent.command()
@click.option("--force", is_flag=True, help="Replace a skill file that differs from ours.")
@common.json_option
@common.directory_option
def install(force: bool, as_json: bool) -> None:
    """Write the skill for Claude Code and Codex into the workspace."""
    from ideawork.actions import agent as action

    outcome = action.install(workspace_to_start_in().root, force=force)
    for path in (path for path, ours in outcome.items() if not ours):
        common.warn(f"{common.shown(path)} differs from ours and was kept. --force replaces it.")
    written = [path for path, ours in outcome.items() if ours]
    if as_json:
        common.print_json({"files": list(map(str, written))})
    elif written:
        common.say("\n".join(f"Installed {common.shown(path)}" for path in written))
        common.say('Now ask your coding agent: "Evaluate my-idea with ideawork."')
