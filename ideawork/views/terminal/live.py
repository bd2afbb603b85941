"""The screen that --watch keeps up to date."""

from collections.abc import Sequence

from ideawork.core.changes import Move
from ideawork.core.result import Result
from ideawork.views import clarity, wording
from ideawork.views.terminal import past, summary
from ideawork.views.terminal.screen import Screen

_MOVES = 3


def print_live(screen: Screen, result: Result, moved: Sequence[Move] | None) -> None:
    """`moved` is None on the first run."""
    evaluation = result.evaluation
    screen.say(
        (evaluation.idea, "bold"), f": {wording.judge_line(evaluation.judge, result.destinations)}"
    )
    if evaluation.too_early:
        screen.say("Too early to score, so these figures are provisional.")
    screen.blank()
    summary.print_totals(screen, result)
    if moved is not None:
        screen.blank()
        past.print_moves(screen, moved, _MOVES)
    screen.blank()
    _next(screen, result)
    for note in evaluation.notes[-2:]:
        screen.say(note, lead=("Note:    ", "yellow"))
    if result.file:
        screen.whole(("Saved:   ", "bold"), wording.short_path(result.file))


def _next(screen: Screen, result: Result) -> None:
    evaluation, lead = result.evaluation, ("Next:    ", "bold")
    if evaluation.questions:
        need = evaluation.questions[0]
        screen.say(wording.task(need), lead=lead)
    elif wording.weakest(evaluation):
        screen.say("every criterion is met.", lead=lead)
        return
    elif first := clarity.sharpening(evaluation):
        need = first.need
        screen.say(need.question, lead=lead)
    else:
        screen.say(clarity.summary(evaluation), lead=lead)
        return
    for line in need.lines[:1]:
        screen.say((line, "cyan"), lead=("Write:   ", "bold"))
