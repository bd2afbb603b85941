"""Add a founder's answers to their documents: dated, at the end, and changing nothing else."""

import re
from datetime import date

from ideawork.core.idea import ASSUMPTIONS, FIT, Hypothesis, HypothesisStatus, Idea, is_named
from ideawork.core.text import digest
from ideawork.store import files
from ideawork.store.workspace import PROFILE, Place

_CHECKED = "## Checked assumptions"


def _mark(hypothesis: Hypothesis) -> str:
    """Names the passage behind an extracted claim, which a model may word differently next time."""
    return f"<!-- about {digest(' '.join(hypothesis.quote.split()))[:8]} -->"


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
