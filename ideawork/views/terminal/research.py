"""Research in brief."""

from collections import defaultdict
from pathlib import Path

from ideawork.core.research import CLUSTERS, Competitor, Excerpt, Research
from ideawork.core.text import counted, shorten
from ideawork.core.usage import Usage
from ideawork.views import wording
from ideawork.views.terminal.screen import Screen

_SHOWN = 2


def print_competitors(screen: Screen, competitors: tuple[Competitor, ...]) -> None:
    if competitors:
        screen.heading("Competitive landscape")
    for rival in competitors:
        about = ". ".join(part.rstrip(".") for part in (rival.features, rival.pricing) if part)
        screen.say(
            (rival.name, "bold"),
            f": {about}.",
            (f" Gap: {rival.gap}" if rival.gap else "", "dim"),
            lead="  • ",
        )


def print_research(
    screen: Screen, research: Research, usage: Usage, file: Path | None, command: wording.Commands
) -> None:
    pages = counted(len({excerpt.url for excerpt in research.excerpts}), "page")
    screen.say(
        f"{counted(len(research.excerpts), 'excerpt')} from {pages}, found by {research.source}."
    )
    by_topic: dict[str, list[Excerpt]] = defaultdict(list)
    for excerpt in research.excerpts:
        by_topic[excerpt.topic].append(excerpt)
    for cluster in CLUSTERS:
        screen.heading(cluster.capitalize(), f" ({len(by_topic[cluster]) or 'no data found'})")
        for excerpt in by_topic[cluster][:_SHOWN]:
            screen.say((f"“{shorten(excerpt.text, 200)}”", "italic"), lead="  ")
            screen.whole("  ", (excerpt.url, "dim"))
    print_competitors(screen, research.competitors)
    screen.blank()
    screen.say(wording.cost(usage), lead=("Cost:    ", "bold"))
    screen.say(f"`{command('evaluate')}` checks the idea against it.", lead=("Next:    ", "bold"))
    screen.whole(("Saved:   ", "bold"), wording.short_path(file) if file else "nothing")
