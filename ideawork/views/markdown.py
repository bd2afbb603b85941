"""The bodies of the evaluation, clarity and research files."""

import json
import re
from dataclasses import asdict
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import quote

from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.core.research import CLUSTERS, Excerpt, Research
from ideawork.core.text import printable
from ideawork.views import clarity, data, scorecard, wording

if TYPE_CHECKING:
    from jinja2 import Template

_MARKS = re.compile(
    r"[\\|<*`~]|(?<!\w)_|_(?!\w)|\[(?=\[|\^|[^\]]{0,500}\][(\[:])|&(?=#?\w+;)|(?<!\S)#(?=\w)"
    r"|\$(?=\S(?:[^$]{0,200}\S)?\$)|%(?=%)|=(?==)"
)
_ADDRESS_MARKS = "%/:=&?~#+!$,;'@()*[]"


class _Markdown(str):
    """Text of our own, whose marks are meant."""


def _escaped(value: object) -> str:
    """Everything that a template prints stays text, in a paragraph or in a table's cell."""
    if isinstance(value, _Markdown):
        return value
    return _MARKS.sub(r"\\\g<0>", " ".join(printable(str(value)).split()))


def _with_code(text: str) -> _Markdown:
    """Our own sentence, in which backticks mark commands."""
    parts = " ".join(printable(text).split()).split("`")
    return _Markdown(
        "`".join(p if i % 2 else _MARKS.sub(r"\\\g<0>", p) for i, p in enumerate(parts))
    )


def _link(url: str) -> _Markdown:
    return _Markdown(f"<{quote(url, safe=_ADDRESS_MARKS)}>")


def _json(value: object, indent: int | None = None) -> str:
    """JSON that cannot close its own fence, or the element around it."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return re.sub("[`<\x7f-\x9f\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", text)


@lru_cache(maxsize=4)
def _compiled(template: str) -> "Template":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import SandboxedEnvironment

    # A workspace's own template may have come from somebody else.
    environment = SandboxedEnvironment(
        finalize=_escaped, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
    )
    environment.filters |= {"code": _with_code, "link": _link}
    return environment.from_string(template)


def _render(template: str, name: str, evaluation: Evaluation) -> str:
    from jinja2 import TemplateError

    values = {"wording": wording, "scorecard": scorecard, "clarity": clarity}
    command = wording.Commands(evaluation.idea)
    try:
        text = _compiled(template).render(e=evaluation, command=command, **values)
    except (TemplateError, TypeError) as error:
        line = f":{error.lineno}" if hasattr(error, "lineno") else ""
        raise IdeaError(
            f"{name}{line}: {error}.", "Mend the template, or remove it to use ours."
        ) from error
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def evaluation_body(evaluation: Evaluation, template: str, name: str) -> str:
    """The prose, then all the data, one finding a line so that git's diffs can be read."""
    rows = [
        f"{_json(key)}: [\n" + ",\n".join(map(_json, value)) + "\n]"
        if isinstance(value, tuple) and value
        else f"{_json(key)}: {_json(value)}"
        for key, value in asdict(evaluation).items()
    ]
    block = "```json\n{\n" + ",\n".join(rows) + "\n}\n```"
    folded = f"<details>\n<summary>Findings as data</summary>\n\n{block}\n\n</details>"
    return f"{_render(template, name, evaluation)}\n\n{folded}"


def clarity_body(evaluation: Evaluation, template: str, name: str) -> str:
    block = _json(data.clarity_json(evaluation), indent=2)
    return f"```json\n{block}\n```\n\n{_render(template, name, evaluation)}"


def research_body(research: Research) -> str:
    """store/research_files.py reads this layout back, so it is not a template."""
    parts = ["# Research", f"Found by {research.source}. Only the quoted excerpts are evidence."]
    if research.competitors:
        rows = [
            ("Competitor", "Key Features", "Pricing", "Positioning Gap", "Source"),
            ("---",) * 5,
        ]
        rows += [(c.name, c.features, c.pricing, c.gap, _link(c.url)) for c in research.competitors]
        parts.append("\n".join(f"| {' | '.join(map(_escaped, row))} |" for row in rows))
    for topic in dict.fromkeys([*CLUSTERS, *(excerpt.topic for excerpt in research.excerpts)]):
        excerpts = [_excerpt(excerpt) for excerpt in research.excerpts if excerpt.topic == topic]
        parts += [f"## {topic}", *(excerpts or ["No data found."])]
    return "\n\n".join(parts)


def _excerpt(excerpt: Excerpt) -> str:
    title = _escaped(re.sub(r"[][]", "", excerpt.title or excerpt.url))
    return f"[{title}]({_link(excerpt.url)})\n> {_escaped(excerpt.text)}"
