"""The options that choose a judge and limit what it spends."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import click

from ideawork.core.agents import JUDGES

F = TypeVar("F", bound=Callable[..., Any])


def _finite(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise click.BadParameter("give a number of dollars")
    return value


model_option = click.option("--model", metavar="NAME", help="The model that judges.")
deep_option = click.option(
    "--deep", is_flag=True, help="Let each dimension ask for three searches of its own."
)
fresh_option = click.option("--fresh", is_flag=True, help="Judge anew even if nothing has changed.")
_OPTIONS = (
    click.option(
        "--judge",
        type=click.Choice(JUDGES),
        help="auto is claude when a key is set, and otherwise local.",
    ),
    model_option,
    click.option(
        "--judge-command",
        metavar="COMMAND",
        help="A program that reads a prompt and prints the answer.",
    ),
    click.option(
        "--budget",
        metavar="DOLLARS",
        type=click.FloatRange(0),
        callback=_finite,
        help="Spend no more than this; 5 by default.",
    ),
    click.option(
        "--jobs", metavar="N", type=click.IntRange(1), help="Make at most N calls at once."
    ),
)


def judge_options(command: F) -> F:
    """They reach the command under the names of the fields of Options."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
