"""idea save, idea history, idea diff."""

import click

from ideawork.cli import common


@click.command()
@click.argument("idea")
@click.option("-m", "--message", metavar="TEXT", default="", help="Say what changed.")
@common.json_option
@common.directory_option
def save(idea: str, message: str, as_json: bool) -> None:
    """Commit the idea's folder and the founder profile.

    Nothing else is committed, your staged work is left as it is, and nothing is pushed.
    """
    from ideawork.actions.save import save as run

    made = run(common.place_of(idea), message)
    if as_json:
        common.print_json({"commit": made and made.commit, "message": made and made.subject})
    else:
        common.say(common.committed(made) if made else "Nothing has changed since the last commit.")


@click.command()
@click.argument("idea")
@common.json_option
@common.directory_option
def history(idea: str, as_json: bool) -> None:
    """Show evaluations and commits in one timeline, with trends."""
    from ideawork.actions.past import history as run
    from ideawork.views.past import history_json
    from ideawork.views.terminal.past import print_history
    from ideawork.views.terminal.screen import Screen

    place = common.place_of(idea)
    events, problems = run(place)
    common.warn_of(problems)
    if as_json:
        common.print_json(history_json(events))
    elif events:
        print_history(Screen(), events)
    else:
        common.say(
            f"{place.name} has no history yet. Run `{common.commands_for(place)('evaluate')}`."
        )


@click.command()
@click.argument("idea")
@click.argument("first", metavar="[A", required=False)
@click.argument("second", metavar="[B]]", required=False)
@common.json_option
@common.directory_option
def diff(idea: str, first: str | None, second: str | None, as_json: bool) -> None:
    """Show what moved between two evaluations, and why.

    A and B are evaluation files, dates or git revisions. By default they are the last two
    evaluations that can be compared.
    """
    from ideawork.actions.past import two_points
    from ideawork.views.past import diff_json
    from ideawork.views.terminal.past import print_diff
    from ideawork.views.terminal.screen import Screen

    old, new, problems = two_points(common.place_of(idea), first, second)
    common.warn_of(problems)
    if as_json:
        common.print_json(diff_json((old.name, new.name), old.evaluation, new.evaluation))
    else:
        print_diff(Screen(), (old.name, new.name), old.evaluation, new.evaluation)
