"""--watch, for evaluate and clarity."""

import json
import signal
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from ideawork.cli import common

if TYPE_CHECKING:
    from ideawork.actions.options import Options
    from ideawork.actions.watch import Update
    from ideawork.store.workspace import Place

watch_option = click.option(
    "--watch", is_flag=True, help="Score again on every save, until Ctrl-C."
)
poll_option = click.option("--poll", is_flag=True, help="Watch by polling, for network drives.")


def watch(
    place: "Place",
    agents: Iterable[str],
    options: "Options",
    *,
    clarity: bool,
    poll: bool,
    as_json: bool,
) -> None:
    from ideawork.actions.watch import Watch
    from ideawork.cli.watcher import TerminalWatcher

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, signal.default_int_handler)
    with TerminalWatcher() as watcher, suppress(KeyboardInterrupt):
        session = Watch(place, agents, replace(options, watcher=watcher), clarity=clarity)
        for update in session.updates(poll=poll):
            watcher.clear()
            _print(update, clarity=clarity, as_json=as_json)


def _print(update: "Update", *, clarity: bool, as_json: bool) -> None:
    from ideawork.views.data import clarity_json, evaluation_json
    from ideawork.views.terminal.live import print_live
    from ideawork.views.terminal.screen import Screen

    screen, result = Screen(), update.result
    if result and as_json:
        click.echo(
            json.dumps(clarity_json(result.evaluation) if clarity else evaluation_json(result))
        )
    elif result:
        with screen.console:
            screen.console.clear()
            print_live(screen, result, update.moves)
            screen.blank()
    common.warn_of([*(result.warnings if result else ()), *filter(None, [update.problem])])
    spent = "" if update.spent is None else f"${update.spent:.2f} of ${update.budget:g} spent. "
    if spent or not as_json:
        common.say(f"{spent}Watching for saves; Ctrl-C stops.", aside=True)
