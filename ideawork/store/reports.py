"""Save evaluation, clarity and research files."""

from datetime import date, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Any

import frontmatter
from frontmatter.default_handlers import YAMLHandler

from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.core.research import Research
from ideawork.store import files
from ideawork.store.resources import resource
from ideawork.store.workspace import Place
from ideawork.store.yaml_text import dump_yaml
from ideawork.views import clarity, data, markdown


class _CompactYaml(YAMLHandler):
    def export(self, metadata: dict[str, Any], **kwargs: object) -> str:
        return dump_yaml(metadata).strip()


def save_evaluation(place: Place, evaluation: Evaluation, over: Path | None = None) -> Path:
    template = resource("templates/evaluation.md.j2", place.workspace.root)
    body = markdown.evaluation_body(evaluation, files.read_text(template), str(template))
    return _save(place, data.frontmatter(evaluation), body, over)


def save_clarity(place: Place, evaluation: Evaluation, over: Path | None = None) -> Path:
    template = resource("templates/clarity.md.j2", place.workspace.root)
    body = markdown.clarity_body(evaluation, files.read_text(template), str(template))
    agent = clarity.agent_of(evaluation)
    figures = {"overall": agent.overall, "grade": agent.grade, "recommendation": agent.verdict}
    return _save(place, data.provenance(evaluation, "clarity") | figures, body, over)


def save_research(place: Place, research: Research) -> Path:
    return _save(place, data.research_frontmatter(research), markdown.research_body(research))


def research_text(research: Research) -> str:
    """What `save_research` would write, for a run that saves nothing."""
    return _text(data.research_frontmatter(research), markdown.research_body(research))


def _text(metadata: dict[str, Any], body: str) -> str:
    post = frontmatter.Post(body, _CompactYaml())
    post.metadata = metadata | {"date": date.fromisoformat(metadata["date"])}
    return f"{frontmatter.dumps(post)}\n"


def _save(place: Place, metadata: dict[str, Any], body: str, over: Path | None = None) -> Path:
    """`over` is a report of our own to replace."""
    if over:
        files.replace(over, _text(metadata, body))
        return over
    created = datetime.fromisoformat(metadata["created"])
    seconds = (created + timedelta(seconds=later) for later in count())
    names = (place.path / f"{metadata['type']}-{second:%Y%m%d-%H%M%S}.md" for second in seconds)
    try:
        path = files.create(names, _text(metadata, body))
    except IdeaError as error:
        remedy = f"{error.remedy} Or add --no-save to see the result without saving it."
        raise IdeaError(error.problem, remedy) from error
    assert path is not None, "the seconds never run out"
    return path
