"""Options and output that the commands share."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from ideawork.core.result import Result
    from ideawork.core.timeline import Commit
    from ideawork.store.workspace import Place
    from ideawork.views.wording import Commands

_PARTIAL = 3


def _remember_directory(context: click.Context, _: click.Parameter, value: Path | None) -> None:
    if value is not None:
        context.meta["directory"] = value


directory_option = click.option(
    "-C",
    "directory",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    expose_value=False,
    callback=_remember_directory,
    help="Use the workspace in DIR.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
no_save_option = click.option("--no-save", is_flag=True, help="Write no file.")
commit_option = click.option(
    "--commit/--no-commit",
    default=None,
    help="Commit the idea afterwards, whatever the settings say.",
)
full_option = click.option("--full", is_flag=True, help="Print the whole analysis.")


def named_directory() -> Path | None:
    directory: Path | None = click.get_current_context().meta.get("directory")
    return directory


def directory() -> Path:
    return named_directory() or Path.cwd()


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def place_of(idea: str) -> "Place":
    from ideawork.store.workspace import find_idea

    return find_idea(idea, directory())


def commands_for(place: "Place") -> "Commands":
    from ideawork.store.workspace import Workspace
    from ideawork.views.wording import Commands

    named = named_directory()
    at_home = place.is_folder and place.path.parent == Workspace.around(directory()).ideas
    program = "ideawork" if Path(sys.argv[0]).stem == "ideawork" else "idea"
    prefix = (program, "-C", str(named)) if named else (program,)
    return Commands(place.name if at_home else shown(place.path), prefix)


def shown(path: Path) -> str:
    from ideawork.views.wording import short_path

    return short_path(path)


def text_of(name: str) -> str:
    """The text of a file, or of standard input for '-'."""
    from ideawork.store.files import decode, read_text

    return (
        decode(sys.stdin.buffer.read(), "Standard input") if name == "-" else read_text(Path(name))
    )


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def say(text: str, *, aside: bool = False) -> None:
    from ideawork.core.text import printable

    click.echo(printable(text), err=aside)


def warn(text: str, label: str = "Warning") -> None:
    say(f"{label}: {text}", aside=True)


def warn_of(problems: Iterable[str]) -> None:
    for problem in problems:
        warn(problem)


def committed(commit: "Commit") -> str:
    return f"Committed {commit.commit[:7]} {commit.subject}"


def commit_if_wanted(place: "Place", asked: bool | None, text: str = "") -> None:
    """The report is already saved, so a commit that fails is only a note."""
    from ideawork.actions.save import save_if_wanted
    from ideawork.core.errors import IdeaError

    try:
        if commit := save_if_wanted(place, asked, text):
            say(committed(commit), aside=True)
    except IdeaError as error:
        warn(f"Nothing was committed. {error.problem} {error.remedy}", "Note")


def exit_if_partial(result: "Result") -> None:
    if result.evaluation.partial:
        click.get_current_context().exit(_PARTIAL)


def print_result(result: "Result", place: "Place", *, as_json: bool, full: bool) -> None:
    from ideawork.views.data import evaluation_json

    warn_of(result.warnings)
    if as_json:
        print_json(evaluation_json(result))
        return
    from ideawork.views.terminal.scores import print_evaluation
    from ideawork.views.terminal.screen import Screen

    print_evaluation(Screen(), result, commands_for(place), full=full)
