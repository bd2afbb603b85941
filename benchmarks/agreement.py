"""Compare the local judge with labelled idea folders.

Give it a folder of <idea>/<stage>/ folders, each with a labels.json that maps agent to dimension
to score. The stages are hype, planned, validated and refuted.
"""

import json
import statistics
import sys
from pathlib import Path

import ideawork

ORDER = (
    ("validated", "planned"),
    ("planned", "hype"),
    ("validated", "refuted"),
    ("planned", "refuted"),
)


def ranks(values: tuple[int, ...]) -> list[float]:
    """Tied values share their mean rank."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def report(title: str, pairs: list[tuple[int, int]], near: int) -> None:
    ours, theirs = zip(*pairs, strict=True)
    gaps = [abs(a - b) for a, b in pairs]
    print(
        f"{title}: {len(pairs)} scores, rank correlation "
        f"{statistics.correlation(ranks(ours), ranks(theirs)):.2f}, mean error "
        f"{statistics.mean(gaps):.2f}, "
        f"{sum(gap <= near for gap in gaps) / len(gaps):.0%} within {near}"
    )


def main(corpus: Path) -> None:
    pairs: dict[bool, list[tuple[int, int]]] = {False: [], True: []}
    combined: dict[str, dict[str, int]] = {}
    for path in sorted(corpus.glob("*/*/labels.json")):
        labels = json.loads(path.read_text("utf-8"))
        evaluation = ideawork.evaluate(path.parent, judge="local", save=False).evaluation
        idea, stage = path.parts[-3:-1]
        combined.setdefault(idea, {})[stage] = evaluation.combined_score or 0
        totals = "  ".join(f"{a.key} {a.overall} {a.verdict or ''}" for a in evaluation.agents[3:])
        early = "too early" if evaluation.too_early else ""
        print(f"{idea + '/' + stage:<26} combined {evaluation.combined_score}  {totals}  {early}")
        for agent in evaluation.agents:
            scored = (d for d in agent.dimensions if d.score is not None)
            pairs[agent.key == "clarity"] += ((d.score, labels[agent.key][d.key]) for d in scored)
    in_order = [
        stages[above] > stages[below] for stages in combined.values() for above, below in ORDER
    ]
    print(f"Stages in order: {sum(in_order)} of {len(in_order)}")
    report("Dimensions", pairs[False], near=1)
    report("Clarity variables", pairs[True], near=20)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
