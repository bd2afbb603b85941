"""The last screen of an evaluation."""

from ideawork.core.agents import COMBINED, TWEAK, VC
from ideawork.core.evaluation import AgentScore, Evaluation
from ideawork.core.result import Result
from ideawork.core.text import listed
from ideawork.views import wording
from ideawork.views.terminal.screen import Screen, padded, tone

_NAME_WIDTH = 20
_LEAD_WIDTH = 9


def print_summary(screen: Screen, result: Result, command: wording.Commands) -> None:
    evaluation = result.evaluation
    print_model(screen, result)
    title = "Provisional figures" if evaluation.too_early else "Summary"
    screen.heading(title, f" ({wording.judge_name(evaluation.judge)})")
    print_totals(screen, result)
    screen.blank()
    if evaluation.agent(VC.key):
        breakers = "; ".join(wording.deal_breakers(evaluation))
        style = "red" if breakers and not evaluation.too_early else ""
        screen.say((breakers or "none", style), lead=("Deal-breakers: ", "bold"))
    _weakest(screen, evaluation)
    if evaluation.missing:
        screen.say(", ".join(evaluation.missing), lead=_lead("Missing"))
    screen.say(wording.next_move(evaluation, command), lead=_lead("Next"))
    if (found := wording.weakest(evaluation)) and evaluation.findings and not evaluation.too_early:
        show = command("show", wording.address(*found))
        screen.say(
            f"challenge it with evidence; see `{show}`.",
            lead=_lead("Unfair?", ""),
        )
    print_file(screen, result)


def _lead(label: str, ending: str = ":") -> tuple[str, str]:
    return padded(label + ending, _LEAD_WIDTH), "bold"


def print_model(screen: Screen, result: Result) -> None:
    """An offline estimate never buries a model's evaluation."""
    if result.model:
        other = result.model.evaluation
        state = "stale" if result.model.stale else "current" if other.hashes else "may be stale"
        about = f" ({wording.judge_name(other.judge)}, {other.created[:10]}; {state})"
        screen.heading("A model's evaluation", about)
        print_totals(screen, result.model)


def print_file(screen: Screen, result: Result) -> None:
    if result.evaluation.usage and result.destinations:
        screen.say(wording.cost(result.evaluation.usage), lead=_lead("Cost"))
    if result.file is None:
        screen.whole(_lead("Saved"), "nothing")
        return
    again = " (unchanged, so shown again)" if result.reused else ""
    screen.whole(_lead("Saved"), wording.short_path(result.file), (again, "dim"))


def print_totals(screen: Screen, result: Result) -> None:
    evaluation = result.evaluation
    rows = [agent for agent in evaluation.agents if agent.key in COMBINED]
    if rows:
        rows.append(AgentScore("combined", "Combined", evaluation.combined_score, ()))
    for agent in (*rows, *(a for a in evaluation.agents if a.key not in COMBINED)):
        scale, before = 5 if agent.key == TWEAK.key else 100, result.earlier.get(agent.key)
        change = ""
        if agent.overall is not None and before is not None:
            change = f"{round(agent.overall - before, 1):+g}" if agent.overall != before else "±0"
        share = None if agent.overall is None else agent.overall / scale
        colour = "" if evaluation.too_early else tone(share)
        weight = "bold" if agent.key == "combined" else ""
        screen.row(
            ("  " + padded(agent.title, _NAME_WIDTH), weight),
            (f"{wording.total(agent):>7}", f"{colour} {weight}".strip()),
            (
                f"  {change:<4}" if result.earlier else "",
                {"+": "green", "-": "red"}.get(change[:1], "dim"),
            ),
            "  " + wording.verdict(agent, evaluation),
        )


def _weakest(screen: Screen, evaluation: Evaluation) -> None:
    if (found := wording.weakest(evaluation)) is None:
        return
    agent, dimension = found
    label = f", {dimension.label}" if dimension.label else ""
    screen.say(
        f"{agent.title} → {dimension.title} {dimension.score}/5{label}", lead=_lead("Weakest")
    )
    if quote := wording.deciding_quote(evaluation, agent.key, dimension):
        screen.quote(quote, _LEAD_WIDTH, lines=2)
    if dimension.needs:
        titles = listed(need.title for need in dimension.needs)
        needs = f"A {(dimension.score or 0) + 1} needs {titles}."
        question = "" if evaluation.too_early else f" {dimension.needs[0].question}"
        screen.say(needs + question, lead=" " * _LEAD_WIDTH)
