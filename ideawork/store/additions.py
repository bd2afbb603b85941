"""Add a founder's answers to their documents: dated, at the end, and changing nothing else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from ideawork.core.answers import Citation
from ideawork.core.idea import (
    ASSUMPTIONS,
    FIT,
    Document,
    Hypothesis,
    HypothesisStatus,
    Idea,
    is_named,
)
from ideawork.core.quotes import QuoteFinder
from ideawork.store import files
from ideawork.store.workspace import PROFILE, Place

_CHECKED = "## Checked assumptions"
_MARK = re.compile(r".*?<!-- about: (.*?) -->")


def _mark(hypothesis: Hypothesis) -> str:
    """The founder's words behind an extracted claim, which a model may reword next time."""
    return f"<!-- about: {' '.join(hypothesis.quote.split()).replace('-->', '->')} -->"


def origins_of(listed: Sequence[Hypothesis], documents: Sequence[Document]) -> Iterator[Hypothesis]:
    """Give an answered claim's status to the sentence that it was drawn from, too."""
    finders = [QuoteFinder(document) for document in documents if document.origin == "founder"]
    texts = {document.name: document.text for document in documents}
    for hypothesis in listed:
        if mark := _MARK.match(texts[hypothesis.file], hypothesis.span.end):
            for finder in finders:
                name, line_of = finder.document.name, finder.document.line_of
                for span in finder.places(Citation(mark[1])):
                    yield replace(hypothesis, file=name, line=line_of(span.start), span=span)


def already_answered(idea: Idea, hypothesis: Hypothesis) -> bool:
    return bool(hypothesis.quote) and any(_mark(hypothesis) in d.text for d in idea.documents)


def _literal(text: str) -> str:
    """One line that cannot open a comment, and so hide what follows it."""
    return " ".join(text.split()).replace("<!--", "<\\!--")


def add_status(
    place: Place, idea: Idea, hypothesis: Hypothesis, status: HypothesisStatus, evidence: str
) -> None:
    name = next((d.name for d in idea.documents if is_named(d.name, ASSUMPTIONS)), ASSUMPTIONS)
    path = place.path / name
    headings = re.findall(r"^#.*", files.read_text(path), re.MULTILINE) if path.exists() else []
    line = f"- {date.today()} — {status.capitalize()}: {_literal(hypothesis.text)}"
    line += f" {_mark(hypothesis)}\n" if hypothesis.quote else "\n"
    line += f"  - Evidence ({date.today()}): {_literal(evidence)}\n" if evidence else ""
    files.append(
        path, line if headings[-1:] == [_CHECKED] else f"\n{_CHECKED}\n\n{line}", "# Assumptions\n"
    )


def add_fit_answer(place: Place, question: str, answer: str) -> None:
    opening = "# Founder fit\n\n<!-- Only the dimensions about the founders read this page. -->\n"
    files.append(place.path / FIT, _answered(question, answer), opening)


def add_to_profile(place: Place, question: str, answer: str) -> None:
    files.append(place.workspace.root / PROFILE, _answered(question, answer), "# Founders\n")


def _answered(question: str, answer: str) -> str:
    return f"\n**{_literal(question)}**\n\n{date.today()}: {_literal(answer)}\n"
