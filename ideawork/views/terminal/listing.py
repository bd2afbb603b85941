"""All the ideas of a workspace, a line each."""

from rich.cells import cell_len

from ideawork.core.agents import CLARITY, TWEAK
from ideawork.core.result import Result
from ideawork.views.terminal.screen import Screen, padded

_COLUMNS = (("Combined", 10), ("TweakIdea", 11), ("Clarity", 9), ("Evaluated", 0))


def print_listing(screen: Screen, ideas: dict[str, Result | None]) -> None:
    width = max(map(cell_len, ["Idea", *ideas])) + 2
    screen.whole((padded("Idea", width) + "".join(padded(*c) for c in _COLUMNS), "bold"))
    for name, result in ideas.items():
        cells = _cells(result) if result else ["–", "–", "–", "not yet"]
        columns = zip(cells, _COLUMNS, strict=True)
        screen.whole(padded(name, width), *(padded(cell, size) for cell, (_, size) in columns))
        if result and result.model:
            columns = zip(_cells(result.model), _COLUMNS, strict=True)
            screen.whole(" " * width, *((padded(cell, size), "dim") for cell, (_, size) in columns))


def _cells(result: Result) -> list[str]:
    evaluation = result.evaluation
    tweak, clarity = evaluation.agent(TWEAK.key), evaluation.agent(CLARITY.key)
    worth = f"{tweak.overall:.1f} {tweak.verdict or ''}" if tweak and tweak.overall else "–"
    judge = "offline estimate" if evaluation.judge.offline else evaluation.judge.name
    about = [evaluation.created[:10], "" if judge == "unknown" else judge]
    about += [flag for flag, on in (("stale", result.stale), ("partial", evaluation.partial)) if on]
    return [
        "–" if evaluation.combined_score is None else str(evaluation.combined_score),
        "too early" if evaluation.too_early else worth,
        "–" if clarity is None or clarity.overall is None else str(clarity.overall),
        ", ".join(filter(None, about)),
    ]
