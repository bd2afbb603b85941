"""Rubrics: dimensions, their criteria, and the facts that criteria test."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["stated", "observed", "inferred"]
Unit = Literal["count", "money", "percent", "years"]

# What the local judge can tell of a canvas box without reading a fact from it.
BOX_SIGNS = ("written", "figure", "connected")


@dataclass(frozen=True)
class Fact:
    key: str
    label: str
    hint: str
    also: tuple[str, ...] = ()
    unit: Unit | None = None
    least: float | None = None
    result: bool = False
    outside: bool = False
    personal: bool = False
    figure: bool = False
    named: bool = False
    beside: tuple[str, ...] = ()


@dataclass(frozen=True)
class Term:
    """One fact that a criterion needs, perhaps at a threshold, or for which a claim will do."""

    fact: str
    least: float | None = None
    claim: bool = False


Way = tuple[Term, ...]


@dataclass(frozen=True)
class Criterion:
    """`text` is what a model judges. The local judge goes by the facts.

    Any one of `ways` meets the criterion unless there is evidence against a fact in `unless`; any
    one of `proofs` meets it regardless.
    """

    id: str
    title: str
    text: str
    question: str
    kind: Kind = "stated"
    risk: str = ""
    document: str = ""
    test: str = ""
    pass_mark: str = ""
    revision: str = ""
    ways: tuple[Way, ...] = ()
    proofs: tuple[Way, ...] = ()
    unless: tuple[str, ...] = ()
    boxes: tuple[str, ...] = ()
    fatal: bool = False


@dataclass(frozen=True)
class Rung:
    """A criterion's place in a dimension: a level from 2 to 5, or points out of 100."""

    criterion: Criterion
    level: int | None = None
    points: int | None = None


@dataclass(frozen=True)
class Dimension:
    key: str
    title: str
    about: str
    weight: float
    rungs: tuple[Rung, ...]
    founders: bool = False
    research: tuple[str, ...] = ()
    critical: bool = False
    boxes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rubric:
    agent: str
    title: str
    lens: str
    dimensions: tuple[Dimension, ...]


@dataclass(frozen=True)
class Rubrics:
    by_agent: dict[str, Rubric]
    facts: dict[str, Fact]
    hash: str
