"""Histories and differences as plain data."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ideawork.core.changes import Flip, differences, moves, totals
from ideawork.core.evaluation import Evaluation
from ideawork.core.timeline import Commit, Scored, trends
from ideawork.views.data import quote_json


def _brief(name: str, evaluation: Evaluation) -> dict[str, Any]:
    return {
        "file": name,
        "created": evaluation.created,
        "judge": asdict(evaluation.judge),
        "partial": evaluation.partial,
        "combined_score": evaluation.combined_score,
        "totals": totals(evaluation),
    }


def history_json(events: Sequence[Scored | Commit]) -> dict[str, Any]:
    return {
        "timeline": [
            {"type": "commit"} | asdict(event)
            if isinstance(event, Commit)
            else {"type": "evaluation", "changed": list(event.changed)}
            | _brief(event.file, event.evaluation)
            for event in events
        ],
        "trends": trends([event.evaluation for event in events if isinstance(event, Scored)]),
    }


def diff_json(names: tuple[str, str], old: Evaluation, new: Evaluation) -> dict[str, Any]:
    return {
        "before": _brief(names[0], old),
        "after": _brief(names[1], new),
        "changed": differences(old, new),
        "dimensions": [
            asdict(move) | {"flips": list(map(_flip, move.flips))} for move in moves(old, new)
        ],
    }


def _flip(flip: Flip) -> dict[str, Any]:
    return asdict(flip) | {
        key: list(map(quote_json, getattr(flip, key))) for key in ("appeared", "went")
    }
