"""Have a model find the untested claims in the documents, and what to ask their founder."""

from dataclasses import dataclass
from pathlib import Path

from ideawork.core.agents import TWEAK
from ideawork.core.answers import Citation
from ideawork.core.idea import Hypothesis, Idea, same_words
from ideawork.core.quotes import QuoteFinder
from ideawork.core.rubric import Rubrics
from ideawork.models.calls import (
    TEXT,
    Reply,
    Request,
    as_data,
    list_of,
    object_with,
    one_line,
    record,
    rows,
)
from ideawork.store.resources import prompt

_MOST_CLAIMS = 12
_MOST_QUESTIONS = 4
_SCHEMA = record(
    hypotheses=list_of(record(claim=TEXT, quote=TEXT, dimension=TEXT)), fit_questions=list_of(TEXT)
)


@dataclass(frozen=True)
class Claims:
    hypotheses: tuple[Hypothesis, ...] = ()
    fit_questions: tuple[str, ...] = ()


def _dimensions(rubrics: Rubrics) -> list[str]:
    return [dimension.key for dimension in rubrics.by_agent[TWEAK.key].dimensions]


def claims_request(idea: Idea, rubrics: Rubrics, model: str, workspace: Path) -> Request:
    documents = as_data(idea.founder_documents)
    own = f"{documents}\n\nThe dimensions: {', '.join(_dimensions(rubrics))}."
    return Request(model, prompt("claims", workspace), "", own, _SCHEMA)


def read_claims(reply: Reply, idea: Idea, rubrics: Rubrics) -> Claims:
    """A claim whose quote is not in the documents is the model's, not the founder's."""
    data = object_with("hypotheses", reply)
    finders = [QuoteFinder(d) for d in idea.founder_documents]
    seen = {same_words(hypothesis.text) for hypothesis in idea.hypotheses}
    found = []
    for claim, quote, dimension in rows(data, "hypotheses", "claim", "quote", "dimension"):
        places = ((f.document, span) for f in finders for span in f.places(Citation(quote)))
        document, span = next(places, (None, None))
        if (
            document
            and span
            and claim
            and same_words(claim) not in seen
            and not idea.hypothesis_at(document.name, span)
        ):
            seen.add(same_words(claim))
            tag = dimension if dimension in _dimensions(rubrics) else ""
            line, words = document.line_of(span.start), span.of(document.text)
            found.append(Hypothesis(claim, "unconfirmed", document.name, line, span, tag, words))
    asked = data.get("fit_questions")
    questions = list(filter(None, map(one_line, asked))) if isinstance(asked, list) else []
    return Claims(tuple(found[:_MOST_CLAIMS]), tuple(questions[:_MOST_QUESTIONS]))
