"""The canvas as it was read, and how clear it is."""

from rich import box
from rich.table import Table
from rich.text import Text

from ideawork.core.idea import BOXES, CANVAS, Canvas
from ideawork.core.result import Result
from ideawork.core.text import printable
from ideawork.views import clarity, wording
from ideawork.views.terminal import scores, summary
from ideawork.views.terminal.screen import Screen, padded, tone


def print_canvas(screen: Screen, name: str, canvas: Canvas) -> None:
    if canvas.file is None:
        screen.say((name, "bold"), f": no canvas was found. Fill in the boxes in {CANVAS}.")
        return
    screen.say((name, "bold"), f": the canvas as read from {canvas.file}")
    table = Table(box=box.ROUNDED, show_header=False, show_lines=True, width=screen.width)
    table.add_column(style="bold", width=13)
    table.add_column(overflow="fold", ratio=1)
    for key, title in BOXES.items():
        text = canvas.text(key)
        table.add_row(title, Text(printable(text)) if text else Text("empty", "dim"))
    screen.console.print(table)


def print_clarity(screen: Screen, result: Result, command: wording.Commands) -> None:
    evaluation = result.evaluation
    agent = clarity.agent_of(evaluation)
    scores.print_opening(screen, result)
    for dimension in agent.dimensions if agent.overall is not None else ():
        screen.blank()
        share = None if dimension.score is None else dimension.score / 100
        figure = "not scored" if dimension.score is None else f"{dimension.score:>3}/100"
        screen.row((padded(dimension.title, scores.TITLE_WIDTH), "bold"), (figure, tone(share)))
        screen.say(dimension.summary, lead="  ")
    scores.print_notes(screen, evaluation)
    summary.print_model(screen, result)
    screen.heading(
        f"Clarity {wording.total(agent)}",
        "" if agent.overall is None else f"  {wording.verdict(agent, evaluation)}",
    )
    screen.say(clarity.summary(evaluation))
    if first := clarity.sharpening(evaluation):
        screen.blank()
        if first.quote:
            screen.quote(first.quote, indent=2, lines=3)
        screen.say(first.need.question, lead="  ")
        for line in first.need.lines:
            screen.say((line, "cyan"), lead="  Try: ")
    screen.blank()
    if evaluation.canvas_file and evaluation.empty_boxes:
        screen.say(clarity.empty_boxes(evaluation), lead=("Empty:   ", "bold"))
    if agent.verdict == "GO":
        move = f"`{command('evaluate')}` weighs the evidence behind it."
    else:
        move = f"revise the canvas, then run `{command('clarity')}`. "
        move += clarity.PROCEED if agent.verdict else ""
    screen.say(move, lead=("Next:    ", "bold"))
    summary.print_file(screen, result)
