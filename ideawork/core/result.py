"""An evaluation together with where it is kept and what came before it."""

from dataclasses import dataclass, field
from pathlib import Path

from ideawork.core.evaluation import Evaluation


@dataclass(frozen=True)
class Result:
    """What `evaluate` and `clarity` return.

    `file` is None when nothing was saved. `reused` says that a saved evaluation was shown again,
    and `stale` that the documents or rubrics have changed since it was made. `earlier` holds the
    previous comparable total of each agent, and of "combined". `model` is a model's evaluation,
    kept in sight beside an offline estimate. `warnings` name files that could not be used.
    `destinations` says where this run sent the founder's text, if anywhere.
    """

    evaluation: Evaluation
    file: Path | None = None
    reused: bool = False
    stale: bool = False
    earlier: dict[str, float] = field(default_factory=dict)
    model: "Result | None" = None
    warnings: tuple[str, ...] = ()
    destinations: str = ""
