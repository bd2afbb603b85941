"""An idea's history, and what moved between two evaluations."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from ideawork.core.agents import AGENTS, TWEAK, agent_named
from ideawork.core.changes import Flip, Move, differences, moves, totals
from ideawork.core.evaluation import Evaluation
from ideawork.core.text import counted, listed
from ideawork.core.timeline import Commit, Scored, trends
from ideawork.views import wording
from ideawork.views.terminal.screen import Screen, padded

_NAMES = {"combined": "combined"} | {agent.key: agent.filter for agent in AGENTS}
_BARS = "▁▂▃▄▅▆▇█"
_TREND_POINTS = 30


def _when(created: str) -> str:
    return f"{datetime.fromisoformat(created).astimezone():%Y-%m-%d %H:%M}"


def print_history(screen: Screen, events: Sequence[Scored | Commit]) -> None:
    first = next((event for event in events if isinstance(event, Scored)), None)
    for event in events:
        when = f"{_when(event.created)}  "
        if isinstance(event, Commit):
            screen.say(
                (f"{event.commit[:7]} ", "yellow"),
                event.subject,
                (f" ({event.author})", "dim"),
                lead=(when, "dim"),
            )
            continue
        evaluation = event.evaluation
        if event.changed or event is first:
            change = (
                f"{listed(event.changed)} changed, so not comparable: " if event.changed else ""
            )
            screen.say(
                (f"{change}{wording.judge_name(evaluation.judge)}", "cyan"), lead=("── ", "cyan")
            )
        scores = "  ".join(f"{_NAMES[key]} {figure}" for key, figure in totals(evaluation).items())
        screen.say(
            (scores or "not scored", "bold"),
            ("  partial" if evaluation.partial else "", "red"),
            lead=(when, "dim"),
        )
    lines = trends([event.evaluation for event in events if isinstance(event, Scored)])
    if lines:
        screen.heading("Trend", " (whole evaluations by the latest judge and rubric)")
    for key, figures in lines.items():
        scale = 5 if key == TWEAK.key else 100
        bars = "".join(
            _BARS[max(0, min(7, int(8 * own / scale)))] for own in figures[-_TREND_POINTS:]
        )
        change = wording.change(figures[0] if figures[1:] else None, figures[-1])
        screen.row(f"  {_NAMES[key]:<10}", padded(change, 20), (bars, "cyan"))


def print_diff(screen: Screen, names: tuple[str, str], old: Evaluation, new: Evaluation) -> None:
    for label, name, own in zip(("From: ", "To:   "), names, (old, new), strict=True):
        screen.say(
            name,
            (f" ({_when(own.created)}, {wording.judge_name(own.judge)})", "dim"),
            lead=(label, "bold"),
        )
    if other := differences(old, new):
        screen.say((f"The {listed(other)} changed, so these figures are not comparable.", "yellow"))
    screen.blank()
    before = totals(old)
    for key, figure in totals(new).items():
        if key in before:
            change = f"{before[key]} | {figure}" if other else wording.change(before[key], figure)
            screen.row(f"  {_NAMES[key]:<10}", change)
    screen.blank()
    print_moves(screen, moves(old, new))


def print_moves(screen: Screen, moved: Sequence[Move], most: int | None = None) -> None:
    """Dimensions that moved for the same reason share one explanation."""
    groups: dict[tuple[tuple[Flip, ...], bool | None], list[Move]] = defaultdict(list)
    for move in moved:
        groups[move.flips, move.evidence_changed].append(move)
    if not groups:
        screen.say("No dimension moved.")
    for (flips, evidence_changed), group in list(groups.items())[:most]:
        for move in group:
            rose = (move.after or 0) > (move.before or 0)
            scores = " → ".join(
                "not scored" if own is None else str(own) for own in (move.before, move.after)
            )
            name = f"{agent_named(move.agent).filter}.{move.dimension}"
            screen.say(
                (name, "bold"), f" {scores}", lead=("▲ ", "green") if rose else ("▼ ", "red")
            )
        _flips(screen, flips, brief=most is not None)
        if evidence_changed is False:
            screen.say(
                ("No change of evidence: the same sentences were judged differently.", "yellow"),
                lead="    ",
            )
    if hidden := sum(map(len, list(groups.values())[most or len(groups) :])):
        screen.say((f"…and {counted(hidden, 'more dimension')}", "dim"))


def _flips(screen: Screen, flips: Sequence[Flip], *, brief: bool) -> None:
    shown = set()
    for flip in flips[:1] if brief else flips:
        if not brief:
            screen.say(f"{flip.title}: {flip.before} → {flip.after}", lead="    ")
        quotes = [
            *(("+", "green", own) for own in flip.appeared),
            *(("−", "red", own) for own in flip.went),
        ]
        for sign, colour, quote in quotes[:1] if brief else quotes:
            if quote not in shown:
                screen.quote(quote, indent=6, lines=2 if brief else 0, sign=(sign, colour))
                shown.add(quote)
