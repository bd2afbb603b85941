"""Load the rubrics from references/, with a workspace's own files in place of ours."""

from dataclasses import asdict
from pathlib import Path

from ideawork.core.agents import AGENTS
from ideawork.core.records import from_data
from ideawork.core.rubric import Rubrics
from ideawork.core.text import digest
from ideawork.store import cache
from ideawork.store.files import read_text
from ideawork.store.resources import resource

# Raise this when the same files would be parsed into something else.
_PARSER_REVISION = "1"


def load_rubrics(workspace: Path | None = None) -> Rubrics:
    folders = [resource("references/criteria")]
    if workspace:
        folders.append(workspace / "references/criteria")
    criteria_names = sorted({path.name for folder in folders for path in folder.glob("*.yaml")})
    facts = resource("references/facts.yaml", workspace)
    criteria = [resource(f"references/criteria/{name}", workspace) for name in criteria_names]
    rubrics = {a.key: resource(f"references/rubrics/{a.filter}.yaml", workspace) for a in AGENTS}
    texts = {path: read_text(path) for path in (facts, *criteria, *rubrics.values())}
    content_hash = digest(*texts.values())

    key = f"rubrics-{_PARSER_REVISION}-{content_hash}"
    try:
        return from_data(Rubrics, cache.recall(key))
    except ValueError:
        from ideawork.store.rubric_parser import RubricParser

        parsed = RubricParser(texts).parse(facts, criteria, rubrics, content_hash)
        cache.keep(key, asdict(parsed))
        return parsed
