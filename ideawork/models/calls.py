"""What is sent to a model, what comes back, and the ways in which that fails."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from ideawork.core.errors import IdeaError
from ideawork.core.idea import Document
from ideawork.core.research import Excerpt

TEXT = {"type": "string"}
_OBJECTS_TRIED = 200


@dataclass(frozen=True)
class Request:
    """`system` and `shared` are the same across many calls, so they are marked for caching.

    `follow_up` is the model's earlier reply and what is said to it. `searches` allows web search.
    """

    model: str
    system: str
    shared: str
    own: str
    schema: dict[str, Any] | None = None
    max_tokens: int = 6000
    follow_up: tuple[str, ...] = ()
    searches: int = 0

    @property
    def length(self) -> int:
        return sum(map(len, (self.system, self.shared, self.own, *self.follow_up)))


@dataclass(frozen=True)
class Reply:
    text: str
    excerpts: tuple[Excerpt, ...] = ()


class Transport(Protocol):
    """`name` tells one service or program from another in the cache."""

    name: str

    def send(self, request: Request, started: Callable[[], None]) -> Reply: ...


class CallError(Exception):
    """One call failed, and trying again may help unless it is `final`.

    `wait` is how long the service asked for. `remedy` is what to say if no call succeeds.
    """

    def __init__(
        self,
        problem: str,
        *,
        wait: float | None = None,
        remedy: str = "",
        final: bool = False,
        truncated: bool = False,
    ) -> None:
        super().__init__(problem)
        self.wait, self.remedy, self.final, self.truncated = wait, remedy, final, truncated


class RefusedError(IdeaError):
    """The service will refuse every such call: a wrong key, no credit, an unknown model."""


class AccountError(RefusedError):
    """The refusal holds for every model."""


def record(**fields: dict[str, Any]) -> dict[str, Any]:
    """A JSON schema for an object, in the strict form that structured output accepts."""
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }


def list_of(item: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": item}


def tagged(tag: str, text: str, name: str = "") -> str:
    """Text marked as data, which cannot close its own tag."""
    inside = re.sub(r"<(?=/?\s*(?:document|research|evaluation)\b)", "‹", text.strip(), flags=re.I)
    attribute = f" name={json.dumps(name.replace('>', ''), ensure_ascii=False)}" if name else ""
    return f"<{tag}{attribute}>\n{inside}\n</{tag}>"


def as_data(documents: Iterable[Document]) -> str:
    """Comments, frontmatter and changelogs are not evidence, so they are never sent."""
    texts = (
        (d.name, re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.rstrip, d.visible.split("\n")))))
        for d in documents
    )
    return "\n\n".join(tagged("document", text, name) for name, text in texts)


def objects_in(text: str, *keys: str) -> Iterator[dict[str, Any]]:
    """The JSON objects in a reply that have one of these keys, whatever surrounds them."""
    decoder, position = json.JSONDecoder(strict=False), 0
    opening = re.compile(r'\{\s*"')
    for _ in range(_OBJECTS_TRIED):
        if not (match := opening.search(text, position)):
            return
        position = match.end()
        try:
            value, end = decoder.raw_decode(text, match.start())
        except (ValueError, RecursionError):
            continue
        if any(key in value for key in keys):
            position = end
            yield value


def object_with(key: str, reply: Reply) -> dict[str, Any]:
    """The last one, since a model that restates the shape does so before it answers."""
    found = list(objects_in(reply.text, key))
    if not found:
        raise CallError("the reply was not the JSON that was asked for")
    return found[-1]


def rows(data: dict[str, Any], key: str, *fields: str) -> list[tuple[str, ...]]:
    """The entries of a list in which all these fields are text. The rest are passed over."""
    entries = data[key] if isinstance(data.get(key), list) else []
    values = (
        [entry.get(field) for field in fields] for entry in entries if isinstance(entry, dict)
    )
    return [tuple(map(one_line, row)) for row in values if all(isinstance(v, str) for v in row)]


def one_line(text: object) -> str:
    return (
        " ".join(text.encode("utf-8", "replace").decode().split()) if isinstance(text, str) else ""
    )
