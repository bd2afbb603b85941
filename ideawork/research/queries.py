"""What to search for."""

from collections.abc import Sequence
from pathlib import Path

from ideawork.core.answers import Question
from ideawork.core.idea import Idea
from ideawork.core.research import CLUSTERS
from ideawork.core.text import digest, shorten
from ideawork.models.calls import TEXT, Reply, Request, as_data, list_of, object_with, record, rows
from ideawork.store.files import read_text
from ideawork.store.resources import prompt, resource

FEWEST, MOST, MOST_OF_ITS_OWN = 6, 10, 3
_SCHEMA = record(queries=list_of(record(topic=TEXT, query=TEXT)))
_OPENING_PASSAGES = 6
_PLAIN = (
    ("competitive", "products and companies that solve this: {problem}"),
    ("market", "how many {customer} there are"),
    ("user", "customers describing this problem: {problem}"),
    ("timing", "recent changes in regulation or technology affecting {customer}"),
    ("competitive", "prices of tools and services for {customer}"),
    ("market", "market size and growth rate: {problem}"),
)

Query = tuple[str, str]  # a topic, and what to search for


def _problem_and_customer(idea: Idea) -> tuple[str, str]:
    """From the canvas, or else from the opening of the documents."""
    opening = [p.words for p in idea.passages if p.origin == "founder"][:_OPENING_PASSAGES]
    problem = idea.canvas.text("problem") or " ".join(opening)
    return problem, idea.canvas.text("customer_segments") or problem


def subject_of(idea: Idea) -> str:
    return digest(*(" ".join(text.casefold().split()) for text in _problem_and_customer(idea)))


def plain_queries(idea: Idea) -> list[Query]:
    """Queries that need no model."""
    problem, customer = (
        shorten(" ".join(text.split()), 200).rstrip(".…") for text in _problem_and_customer(idea)
    )
    return [(topic, shape.format(problem=problem, customer=customer)) for topic, shape in _PLAIN]


def plan_request(
    idea: Idea, model: str, workspace: Path, question: Question | None = None
) -> Request:
    guide = read_text(resource("references/exa-research.md", workspace))
    own = f"Write {FEWEST} to {MOST} queries. Each topic is one of: {', '.join(CLUSTERS)}."
    if question:
        criteria = "\n".join(f"- {rung.criterion.text}" for rung in question.dimension.rungs)
        own = (
            f"General research is already done. Write up to {MOST_OF_ITS_OWN} more queries, "
            "or none, that could confirm or contradict these points about "
            f"{question.dimension.title}:\n{criteria}"
        )
    documents = as_data(idea.founder_documents)
    return Request(
        model, f"{prompt('queries', workspace)}\n\n{guide}", documents, own, _SCHEMA, 3000
    )


def read_plan(reply: Reply) -> list[Query]:
    found = rows(object_with("queries", reply), "queries", "topic", "query")
    return [(topic.lower(), shorten(query, 300)) for topic, query in found if query]


def completed(planned: Sequence[Query], idea: Idea) -> list[Query]:
    """Six to ten queries that leave no cluster out, whatever the model came up with."""
    kept = list(dict.fromkeys(query for query in planned if query[0] in CLUSTERS))
    plain = plain_queries(idea)
    missing = [query for query in plain[: len(CLUSTERS)] if query[0] not in dict(kept)]
    chosen = [*kept[: MOST - len(missing)], *missing]
    return [*chosen, *(query for query in plain if query not in chosen)][: max(FEWEST, len(chosen))]
