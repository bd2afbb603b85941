"""idea research, idea setup."""

from typing import Any

import click

from ideawork.cli import common, judging


@click.command()
@click.argument("idea")
@judging.deep_option
@judging.judge_options
@common.no_save_option
@common.json_option
@common.directory_option
def research(idea: str, no_save: bool, as_json: bool, **chosen: Any) -> None:
    """Search the web for competitors, market, users and timing.

    The excerpts are saved in the idea's folder, where evaluations can quote them.
    """
    from dataclasses import asdict

    from ideawork.actions.options import Options
    from ideawork.actions.research import research as run
    from ideawork.cli.watcher import TerminalWatcher
    from ideawork.views.terminal.research import print_research
    from ideawork.views.terminal.screen import Screen

    place = common.place_of(idea)
    with TerminalWatcher() as watcher:
        found = run(place, Options(save=not no_save, watcher=watcher, **chosen))
    assert found.research and found.usage, "research that finds nothing is an error"
    for note in found.notes:
        common.warn(note, "Note")
    if as_json:
        about = {"file": found.file and str(found.file), "usage": asdict(found.usage)}
        common.print_json(asdict(found.research) | about)
    else:
        print_research(
            Screen(), found.research, found.usage, found.file, common.commands_for(place)
        )


@click.command()
@click.option("--check", is_flag=True, help="Try each key with one small call, for under a cent.")
@judging.model_option
@common.json_option
@common.directory_option
def setup(check: bool, model: str | None, as_json: bool) -> None:
    """Show which judges and research sources are ready.

    Keys are read from the environment, and are never printed or stored.
    """
    from dataclasses import asdict

    from ideawork.actions.setup import setup as run
    from ideawork.store.workspace import Workspace
    from ideawork.views.terminal.screen import Screen

    found = run(Workspace.around(common.directory()), model, check=check)
    if as_json:
        common.print_json(asdict(found))
        return
    screen = Screen()
    screen.say(f"`idea evaluate` will use the {found.default_judge} judge.")
    for title, states in (("Judges", found.judges), ("Research", found.research)):
        screen.heading(title)
        for state in states:
            sign, colour = ("✓", "green") if state.ready else ("✗", "red")
            screen.say(state.detail, lead=(f"  {sign} {state.name:<9}", colour))
            if state.fix:
                screen.say((state.fix, "dim"), lead=" " * 13)
    if not check and any(state.ready for state in found.research):
        screen.blank()
        screen.say("`idea setup --check` tries the keys.")
