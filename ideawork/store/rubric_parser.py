"""Turn rubric files into Rubrics, reporting every fault with its file and line."""

import math
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, get_args

from ideawork.core.agents import CLARITY
from ideawork.core.errors import IdeaError
from ideawork.core.idea import BOXES
from ideawork.core.research import CLUSTERS
from ideawork.core.rubric import (
    BOX_SIGNS,
    Criterion,
    Dimension,
    Fact,
    Kind,
    Rubric,
    Rubrics,
    Rung,
    Term,
    Unit,
    Way,
)
from ideawork.core.scoring import LEVELS
from ideawork.store.resources import is_ours
from ideawork.store.yaml_text import YamlError, line_of, parse_yaml

_TERM = re.compile(r"\s*(\??)(\w+)\s*(?:>=\s*(\d+(?:\.\d+)?))?\s*")
_NUMBER = (int, float)
_FACT = {"label": str, "hint": str, "also": list, "unit": str, "least": _NUMBER, "result": bool}
_FACT |= {"outside": bool, "personal": bool, "figure": bool, "named": bool}
_FACT |= {"beside": list, "means": str, "against": str, "claim": str}
_WORDING = ("title", "text", "question", "risk", "document", "test", "pass_mark", "revision")
_CRITERION: dict[str, type] = dict.fromkeys((*_WORDING, "kind"), str) | {"fatal": bool}
_CRITERION |= dict.fromkeys(("any", "proof", "unless", "boxes"), list)
_RUBRIC = {"title": str, "lens": str, "dimensions": dict}
_DIMENSION = {"title": str, "about": str, "weight": _NUMBER, "founders": bool, "research": list}
_DIMENSION |= {"critical": bool, "boxes": list, "levels": dict, "points": dict}
_KIND_NAMES = {str: "text", list: "a list", dict: "a mapping", bool: "true or false"}

Place = tuple[Any, ...]  # a file, then the keys that lead to a value in it


class RubricParser:
    def __init__(self, texts: dict[Path, str]) -> None:
        self._texts = texts
        self._faults: list[str] = []
        self._facts: dict[str, Fact] = {}
        self._criteria: dict[str, Criterion] = {}

    def parse(
        self, facts: Path, criteria: list[Path], rubrics: dict[str, Path], content_hash: str
    ) -> Rubrics:
        for place, data in self._entries((facts,), self._load(facts)):
            self._fact(place, data)
        self._stop_at_faults()
        for path in criteria:
            for place, data in self._entries((path,), self._load(path)):
                self._criterion(place, data)
        self._stop_at_faults()
        by_agent = {agent: self._rubric(agent, path) for agent, path in rubrics.items()}
        self._stop_at_faults()
        return Rubrics(by_agent, self._facts, content_hash)

    def _stop_at_faults(self) -> None:
        if self._faults:
            remedy = "Mend the file, or remove it to use the built-in one."
            raise IdeaError("\n".join(self._faults), remedy)

    def _fault(self, place: Place, problem: str) -> None:
        path, *keys = place
        self._faults.append(f"{path}:{line_of(self._texts[path], keys)}: {problem}")

    def _load(self, path: Path) -> Any:
        try:
            return parse_yaml(self._texts[path], ours=is_ours(path))
        except YamlError as error:
            self._faults.append(f"{path}:{error.line}: not valid YAML: {error}")
            self._stop_at_faults()

    def _entries(self, place: Place, data: Any) -> Iterator[tuple[Place, Any]]:
        if isinstance(data, dict) and data and all(isinstance(key, str) for key in data):
            yield from (((*place, key), value) for key, value in data.items())
        else:
            self._fault(place, "expected one or more named entries")

    def _fits(self, place: Place, data: Any, kinds: dict[str, Any], *required: str) -> bool:
        before = len(self._faults)
        if not isinstance(data, dict):
            self._fault(place, "expected a mapping of fields")
            return False
        for key, value in data.items():
            if key not in kinds:
                self._fault((*place, key), f"unknown field {key!r}; use {', '.join(kinds)}")
            elif not isinstance(value, kinds[key]):
                self._fault(
                    (*place, key), f"{key} must be {_KIND_NAMES.get(kinds[key], 'a number')}"
                )
        for key in required:
            if key not in data:
                self._fault(place, f"{key} is missing")
        return len(self._faults) == before

    def _known(
        self, place: Place, names: Any, known: Collection[str], what: str
    ) -> tuple[Any, ...]:
        names = [str(name) for name in (names if isinstance(names, list) else [names])]
        for name in names:
            if name not in known:
                self._fault(place, f"there is no {what} called {name!r}")
        return tuple(name for name in names if name in known)

    def _fact(self, place: Place, data: Any) -> None:
        if self._fits(place, data, _FACT, "label", "hint"):
            self._known((*place, "unit"), data.get("unit", []), get_args(Unit), "unit")
            fields = {k: v for k, v in data.items() if k not in ("means", "against", "claim")}
            fields |= {key: tuple(map(str, data.get(key, ()))) for key in ("also", "beside")}
            self._facts[place[-1]] = Fact(place[-1], **fields)

    def _criterion(self, place: Place, data: Any) -> None:
        advice = () if isinstance(data, dict) and "boxes" in data else _WORDING[3:7]
        if not self._fits(place, data, _CRITERION, *_WORDING[:3], *advice):
            return
        if place[-1] in self._criteria:
            self._fault(place, f"{place[-1]} is defined twice")
        self._known((*place, "kind"), data.get("kind", []), get_args(Kind), "kind")
        self._criteria[place[-1]] = Criterion(
            id=place[-1],
            ways=self._ways((*place, "any"), data),
            proofs=self._ways((*place, "proof"), data),
            unless=self._known((*place, "unless"), data.get("unless", []), self._facts, "fact"),
            boxes=self._known((*place, "boxes"), data.get("boxes", []), BOXES, "canvas box"),
            **{key: data[key] for key in (*_WORDING, "kind", "fatal") if key in data},
        )

    def _ways(self, place: Place, criterion: dict[str, Any]) -> tuple[Way, ...]:
        known = [*self._facts, *(BOX_SIGNS if "boxes" in criterion else ())]
        ways = []
        for written in criterion.get(place[-1], ()):
            terms = [term for part in str(written).split("+") if (term := _TERM.fullmatch(part))]
            if len(terms) <= str(written).count("+"):
                self._fault(place, f"cannot read {written!r}; write it like 'paying >= 10 + price'")
            self._known(place, [term[2] for term in terms], known, "fact")
            ways.append(tuple(Term(t[2], float(t[3]) if t[3] else None, bool(t[1])) for t in terms))
        return tuple(ways)

    def _rubric(self, agent: str, path: Path) -> Rubric:
        data = self._load(path)
        if not self._fits((path,), data, _RUBRIC, "title", "dimensions"):
            return Rubric(agent, "", "", ())
        ladder = "points" if agent == CLARITY.key else "levels"
        dimensions = tuple(
            self._dimension(place, entry, ladder)
            for place, entry in self._entries((path, "dimensions"), data["dimensions"])
            if self._fits(place, entry, _DIMENSION, "title", ladder)
        )
        return Rubric(agent, data["title"], data.get("lens", ""), dimensions)

    def _dimension(self, place: Place, data: dict[str, Any], ladder: str) -> Dimension:
        weight = float(data.get("weight", 1))
        if not 0 < weight < math.inf:
            self._fault((*place, "weight"), "weight must be above 0")
        read_rungs = self._points if ladder == "points" else self._levels
        rungs = tuple(read_rungs((*place, ladder), data[ladder]))
        if len({rung.criterion.id for rung in rungs}) < len(rungs):
            self._fault((*place, ladder), "a criterion is used twice in this dimension")
        return Dimension(
            key=place[-1],
            title=data["title"],
            about=data.get("about", ""),
            weight=weight,
            rungs=rungs,
            founders=data.get("founders", False),
            research=self._known(
                (*place, "research"), data.get("research", []), CLUSTERS, "cluster"
            ),
            critical=data.get("critical", False),
            boxes=self._known((*place, "boxes"), data.get("boxes", []), BOXES, "canvas box"),
        )

    def _levels(self, place: Place, levels: dict[Any, Any]) -> Iterator[Rung]:
        if set(levels) != set(LEVELS):
            self._fault(place, "levels must be exactly 2, 3, 4 and 5")
            return
        for level in LEVELS:
            if not isinstance(levels[level], list) or not 1 <= len(levels[level]) <= 3:
                self._fault((*place, level), "a level is a list of one to three criteria")
                continue
            for name in self._known((*place, level), levels[level], self._criteria, "criterion"):
                yield Rung(self._criteria[name], level=level)

    def _points(self, place: Place, points: dict[Any, Any]) -> Iterator[Rung]:
        if not all(isinstance(p, int) and p > 0 for p in points.values()) or (
            sum(points.values()) != 100
        ):
            self._fault(place, "points must be whole numbers that add up to 100")
        for name in self._known(place, list(points), self._criteria, "criterion"):
            yield Rung(self._criteria[name], points=points[name])
