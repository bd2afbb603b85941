"""The hosted services. Their addresses and keys come from the environment and nowhere else."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from ideawork.core.errors import IdeaError

_SHORTEST_SECRET = 8


@dataclass(frozen=True)
class Service:
    url: str
    key_name: str
    key: str = field(repr=False)
    custom: bool

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def on_this_machine(self) -> bool:
        return self.host in ("localhost", "127.0.0.1", "::1")

    def hide(self, text: str) -> str:
        """A server's words, without the key that some of them echo."""
        return text.replace(self.key, "[key]") if len(self.key) >= _SHORTEST_SECRET else text


def has_anthropic_key() -> bool:
    return bool(_key("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")[1])


def anthropic() -> Service:
    return _service(
        "ANTHROPIC_BASE_URL",
        "https://api.anthropic.com",
        "ANTHROPIC_API_KEY",
        "ANTHROPIC_AUTH_TOKEN",
    )


def exa() -> Service:
    return _service("EXA_BASE_URL", "https://api.exa.ai", "EXA_API_KEY")


def _key(*names: str) -> tuple[str, str]:
    given = ((name, os.environ.get(name, "").strip()) for name in names)
    return next((pair for pair in given if pair[1]), (names[0], ""))


def _service(url_name: str, default: str, *key_names: str) -> Service:
    # The SDK adds /v1 itself, and most servers' own docs give the address with it.
    url = os.environ.get(url_name, "").strip().rstrip("/").removesuffix("/v1") or default
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise IdeaError(
            f"{url_name} is not a web address.", "Write it like http://localhost:11434."
        )
    name, key = _key(*key_names)
    if not (key.isascii() and key.isprintable()):
        raise IdeaError(f"{name} holds characters that no key has.", "Copy the key again.")
    return Service(url, name, key, url != default)
