"""Score a startup idea on the evidence in its own documents."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ideawork.api import (
        AgentScore,
        DimensionScore,
        Evaluation,
        Finding,
        IdeaError,
        Quote,
        Result,
        clarity,
        evaluate,
    )

__all__ = [
    "AgentScore",
    "DimensionScore",
    "Evaluation",
    "Finding",
    "IdeaError",
    "Quote",
    "Result",
    "clarity",
    "evaluate",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, because the command line imports this package too.
    if name in __all__:
        return getattr(import_module("ideawork.api"), name)
    raise AttributeError(f"module 'ideawork' has no attribute {name!r}")
