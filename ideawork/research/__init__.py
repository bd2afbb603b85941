"""Web research: Exa if there is a key for it, else Claude's web search."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from pathlib import Path
from typing import TypeVar

from ideawork.core.answers import Question
from ideawork.core.idea import Idea
from ideawork.core.research import ADDRESS, Competitor, Excerpt, Research, without_other_addresses
from ideawork.core.text import shorten
from ideawork.models.calls import (
    TEXT,
    CallError,
    Reply,
    Request,
    as_data,
    list_of,
    object_with,
    record,
    rows,
    tagged,
)
from ideawork.models.session import Session
from ideawork.models.together import each
from ideawork.research import queries
from ideawork.research.exa import Exa
from ideawork.research.queries import Query
from ideawork.store.resources import prompt

T = TypeVar("T")

_LONGEST_EXCERPT = 700
_COLUMNS = ("name", "features", "pricing", "gap", "url")
_TABLE = record(competitors=list_of(record(**dict.fromkeys(_COLUMNS, TEXT))))


@dataclass
class Researcher:
    """`session` plans the queries and makes the table; `searcher` can search the web itself."""

    idea: Idea
    workspace: Path
    model: str
    session: Session | None
    search_model: str
    searcher: Session | None
    exa: Exa | None
    notes: list[str] = field(default_factory=list)

    def run(self, deep: Sequence[Question] = ()) -> Research | None:
        """`deep` are the dimensions that may ask for searches of their own."""
        if not (self.exa or self.searcher):
            self.notes.append("No research: there is no key for Exa or Claude; see `idea setup`.")
            return None
        plans = each(self._plan, [None, *deep])
        planned = [
            *queries.completed(plans[0], self.idea),
            *(q for plan in plans[1:] for q in plan),
        ]
        source, excerpts = "Exa", self._with_exa(planned)
        if not excerpts and self.searcher:
            source, excerpts = "Claude's web search", self._with_claude(self.searcher, planned)
        if not excerpts:
            rest = "earlier research" if self.idea.research else "the documents alone"
            self.notes.append(f"No research was found, so the scores rest on {rest}.")
            return None
        return Research(
            created=datetime.now().astimezone().isoformat(timespec="seconds"),
            source=source,
            subject=queries.subject_of(self.idea),
            excerpts=excerpts,
            queries=tuple(dict.fromkeys(query for _, query in planned)),
            competitors=self._competitors(excerpts),
            deep=bool(deep),
        )

    def _ask(self, request: Request, read: Callable[[Reply], list[T]]) -> list[T]:
        try:
            return self.session.ask(request, read) if self.session else []
        except CallError:
            return []

    def _plan(self, question: Question | None) -> list[Query]:
        request = queries.plan_request(self.idea, self.model, self.workspace, question)
        planned = self._ask(request, queries.read_plan)
        if question is None:
            return planned
        return [(question.address, query) for _, query in planned[: queries.MOST_OF_ITS_OWN]]

    def _with_exa(self, planned: list[Query]) -> tuple[Excerpt, ...]:
        instead = ", so Claude's web search was used" if self.searcher else ""
        if (exa := self.exa) is None:
            self.notes.append(f"Exa is not set up{instead}. `idea setup` says how to add it.")
            return ()
        first, *rest = dict.fromkeys(query for _, query in planned)
        # One search goes alone, so that a wrong key fails once.
        found = {first: _tried(exa.search, first)}
        if not isinstance(found[first], CallError):
            found |= zip(rest, each(lambda query: _tried(exa.search, query), rest), strict=True)
        return self._gathered([(t, found[q]) for t, q in planned if q in found], "Exa", instead)

    def _with_claude(self, session: Session, planned: list[Query]) -> tuple[Excerpt, ...]:
        by_topic: dict[str, list[str]] = defaultdict(list)
        for topic, query in planned:
            by_topic[topic].append(query)

        def search(topic: str) -> tuple[Excerpt, ...]:
            own = "\n- ".join([f"Today is {date.today()}.", *by_topic[topic]])
            request = Request(
                self.search_model,
                prompt("search", self.workspace),
                "",
                own,
                searches=len(by_topic[topic]),
            )
            return session.ask(request, lambda reply: reply.excerpts)

        found = each(lambda topic: (topic, _tried(search, topic)), by_topic)
        return self._gathered(found, "Claude's web search", "")

    def _gathered(
        self,
        found: Sequence[tuple[str, tuple[Excerpt, ...] | CallError]],
        source: str,
        instead: str,
    ) -> tuple[Excerpt, ...]:
        excerpts = dict.fromkeys(
            replace(excerpt, topic=topic, text=shorten(excerpt.text, _LONGEST_EXCERPT))
            for topic, own in found
            if not isinstance(own, CallError)
            for excerpt in own
            if ADDRESS.match(excerpt.url)
        )
        errors = [own for _, own in found if isinstance(own, CallError)]
        if errors and excerpts:
            self.notes.append(f"Some searches with {source} failed ({errors[0]}).")
        elif errors or (instead and not excerpts):
            self.notes.append(
                f"{source} gave nothing ({errors[0] if errors else 'no results'}){instead}."
            )
        return tuple(excerpts)

    def _competitors(self, excerpts: Sequence[Excerpt]) -> tuple[Competitor, ...]:
        about = [excerpt for excerpt in excerpts if excerpt.topic == "competitive"]
        retrieved = {excerpt.url for excerpt in about}

        def read(reply: Reply) -> list[Competitor]:
            table = rows(object_with("competitors", reply), "competitors", *_COLUMNS)
            return [
                Competitor(
                    *(without_other_addresses(cell, retrieved) for cell in row[:-1]), *row[-1:]
                )
                for row in table
                if row[-1] in retrieved
            ]

        documents = as_data(self.idea.founder_documents)
        own = "\n\n".join([documents, *(tagged("research", e.text, e.url) for e in about)])
        request = Request(self.model, prompt("competitors", self.workspace), "", own, _TABLE)
        return tuple(self._ask(request, read)) if about else ()


def _tried(
    search: Callable[[str], tuple[Excerpt, ...]], what: str
) -> tuple[Excerpt, ...] | CallError:
    try:
        return search(what)
    except CallError as error:
        return error
