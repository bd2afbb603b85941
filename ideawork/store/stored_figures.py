"""Open an evaluation file from its frontmatter alone, with its figures as they were stored."""

from typing import Any

from ideawork.core.agents import agent_named
from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.core.records import from_data
from ideawork.store.markdown import frontmatter
from ideawork.store.rubrics import load_rubrics


def from_frontmatter(text: str, created: str) -> Evaluation:
    """Raises ValueError, saying what is wrong, if the frontmatter holds no scores."""
    stored, _ = frontmatter(text)
    if not stored:
        raise ValueError("its frontmatter is missing or is not valid YAML")
    try:
        weakest = stored.get("weakest_dimension")
        record = {
            "idea": "",
            "created": created,
            "judge": stored.get("judge") or {"name": "unknown"},
            "agents": [_agent(name, scores) for name, scores in stored["scores"].items()],
            "deal_breakers": stored.get("deal_breakers") or [],
            "weakest": weakest and weakest | {"agent": agent_named(weakest["agent"]).key},
        }
    except (KeyError, TypeError, AttributeError, IdeaError) as error:
        raise ValueError("its frontmatter has no usable scores") from error
    kept = {key: stored[key] for key in ("combined_score", "partial", "hashes") if key in stored}
    return from_data(Evaluation, record | kept)


def _agent(name: str, scores: dict[str, Any]) -> dict[str, Any]:
    rubric = load_rubrics().by_agent[agent_named(name).key]
    titles = {dimension.key: dimension.title for dimension in rubric.dimensions}
    dimensions = [
        {"key": key, "title": titles.get(key, key), "weight": 1.0}
        | (stored if isinstance(stored, dict) else {"score": stored})
        for key, stored in (scores.get("dimensions") or {}).items()
    ]
    return {
        "key": rubric.agent,
        "title": rubric.title,
        "overall": scores["overall"],
        "dimensions": dimensions,
        "potential": scores.get("potential"),
        "verdict": scores.get("verdict") or scores.get("recommendation"),
        "grade": scores.get("grade"),
    }
