"""The whole analysis of one dimension, and the assumptions behind the scores."""

from ideawork.core.agents import CLARITY
from ideawork.core.evaluation import AgentScore, DimensionScore, Evaluation
from ideawork.views import scorecard, wording
from ideawork.views.terminal.screen import Screen

_SIGNS = {"PASS": ("✓", "green"), "CONDITIONAL": ("?", "yellow"), "FAIL": ("✗", "red")}


def print_dimension(
    screen: Screen, evaluation: Evaluation, agent: AgentScore, dimension: DimensionScore
) -> None:
    score = dimension.score
    figure = (
        f"{score}/100"
        if agent.key == CLARITY.key and score is not None
        else wording.out_of_five(score)
    )
    potential = (
        f"potential {dimension.potential}" if (dimension.potential or 0) > (score or 0) else ""
    )
    about = ", ".join(
        filter(None, (figure, potential, "" if agent.key == CLARITY.key else dimension.label))
    )
    screen.heading(f"{agent.title} → {dimension.title}", f"  {about}")
    screen.say(dimension.assessment or "Only the score was stored.", lead="  ")
    for finding in evaluation.findings_for(agent.key, dimension.key):
        sign, colour = _SIGNS[finding.status]
        rung = f"Level {finding.level}" if finding.level else f"{finding.points} points"
        tier = f", {finding.tier}" if finding.quotes else ""
        screen.say(
            f"{rung}: {finding.title}",
            (f" ({finding.status}{tier})", "dim"),
            lead=(f"  {sign} ", colour),
        )
        for quote in finding.quotes:
            screen.quote(quote, indent=6)
        if finding.reason and (
            not evaluation.judge.offline or (finding.quotes and finding.status != "PASS")
        ):
            screen.say((finding.reason, "dim"), lead=" " * 6)
    rows = [("Key risk", dimension.risk), ("Question", dimension.question)]
    for need in dimension.needs[: 1 if agent.key == CLARITY.key else None]:
        rows.append(("Test", need.test and f"{need.test} Pass mark: {need.pass_mark}."))
        rows += [("Write", f"in {need.document}: `{line}`") for line in need.lines]
    for label, text in rows:
        if text:
            screen.say(text, lead=(f"  {label + ':':<10}", "bold"))


def print_assumptions(screen: Screen, evaluation: Evaluation) -> None:
    open_ones = [h for h in evaluation.hypotheses if h.status != "confirmed"]
    claims = scorecard.unlisted_claims(evaluation)
    if open_ones or claims:
        screen.heading("Assumption gaps")
    for hypothesis in open_ones:
        place = f" {hypothesis.file}:{hypothesis.line}"
        screen.say(hypothesis.text, (place, "dim"), lead=f"  {hypothesis.status:<13}")
    for claim in claims:
        screen.say(f"for {claim.title}", lead=f"  {'only claimed':<13}")
        screen.quote(claim.quotes[0], indent=15, lines=2)
