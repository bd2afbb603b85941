"""Outside evidence, as it was retrieved."""

import re
from collections.abc import Collection
from dataclasses import dataclass

CLUSTERS = ("competitive", "market", "user", "timing")
ADDRESS = re.compile(r"(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;:!?')\]]", re.IGNORECASE)


@dataclass(frozen=True)
class Excerpt:
    """A page's own words. `topic` is a cluster, or one dimension such as 'vc.timing'."""

    topic: str
    text: str
    url: str
    title: str = ""


@dataclass(frozen=True)
class Competitor:
    name: str
    features: str
    pricing: str
    gap: str
    url: str


@dataclass(frozen=True)
class Research:
    """`subject` is a hash of the problem and the customer that were researched."""

    created: str
    source: str
    subject: str
    excerpts: tuple[Excerpt, ...]
    queries: tuple[str, ...] = ()
    competitors: tuple[Competitor, ...] = ()
    deep: bool = False


def without_other_addresses(text: str, known: Collection[str]) -> str:
    """A model may cite only an address that was retrieved, or that the founder gave."""
    return ADDRESS.sub(lambda match: match[0] if match[0] in known else "(link removed)", text)
