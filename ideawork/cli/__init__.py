"""The `idea` command. Commands import their work only when run, so that --help is quick."""

import io
import sys
from typing import Any

import click

from ideawork.cli import agent, evaluate, look, past, services, start
from ideawork.cli.common import directory_option, warn
from ideawork.core.errors import IdeaError


class _Idea(click.Group):
    """The only place where an error becomes a message and an exit status."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except IdeaError as error:
            warn(str(error), "Error")
        except BrokenPipeError:
            raise
        except OSError as error:
            subject = f"{error.filename}: " if error.filename else ""
            warn(f"{subject}{error.strerror}.\nCheck the path and its permissions.", "Error")
        raise click.exceptions.Exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(cls=_Idea, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ideawork", prog_name="ideawork")
@directory_option
def main() -> None:
    """Score a startup idea on the evidence in its own documents.

    \b
    Start with one sentence:
      idea evaluate --text "Farriers lose a day a week to no-shows"

    IDEA is a name under ideas/, any unique part of one, or the path of a folder or file.
    """


for _command in (
    start.init,
    start.new,
    evaluate.evaluate,
    evaluate.clarity,
    look.show,
    look.list_ideas,
    look.canvas,
    past.save,
    past.history,
    past.diff,
    services.research,
    services.setup,
    agent.agent,
):
    main.add_command(_command)
