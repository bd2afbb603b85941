"""Ask the founder what only they know. Enter skips, and every answer is saved as it is given."""

from ideawork.actions.options import Watcher
from ideawork.actions.sitting import Sitting
from ideawork.core.idea import FIT, HypothesisStatus, is_named, same_words
from ideawork.judges.claims import Claims
from ideawork.store import additions

_PROFILE_QUESTIONS = (
    "Who are the founders, and where has each worked, for how long?",
    "What have you built, led or sold before?",
    "How much time and money can you put in?",
)
_FIT_CRITERIA = ("founder_deep", "customers_reachable", "can_build")
_FEWEST_FIT_ANSWERS = 2
_STATUSES: dict[str, HypothesisStatus] = {
    **dict.fromkeys(("y", "yes", "c", "confirm", "confirmed"), "confirmed"),
    **dict.fromkeys(("n", "no", "r", "refute", "refuted"), "refuted"),
}


def interview(sitting: Sitting, claims: Claims, watcher: Watcher) -> None:
    _hypotheses(sitting, claims, watcher)
    _fit(sitting, claims, watcher)
    _profile(sitting, watcher)


def _hypotheses(sitting: Sitting, claims: Claims, watcher: Watcher) -> None:
    idea = sitting.idea
    every = {same_words(h.text): h for h in (*idea.hypotheses, *claims.hypotheses)}.values()
    waiting = [
        h for h in every if h.status == "unconfirmed" and not additions.already_answered(idea, h)
    ]
    if waiting:
        watcher.tell(
            "\nWhich of these have you tested? y if it held, n if it did not, Enter skips."
        )
    for number, hypothesis in enumerate(waiting, 1):
        answer = watcher.ask(f"{number}/{len(waiting)} {hypothesis.text}")
        while answer and answer.lower() not in _STATUSES:
            answer = watcher.ask("y, n or Enter")
        if answer:
            evidence = ""
            try:
                evidence = watcher.ask("What showed that?")
            finally:
                additions.add_status(
                    sitting.place, idea, hypothesis, _STATUSES[answer.lower()], evidence
                )


def _fit(sitting: Sitting, claims: Claims, watcher: Watcher) -> None:
    answered = {p.lead for p in sitting.idea.passages if is_named(p.file, FIT)}
    if len(answered) >= _FEWEST_FIT_ANSWERS:
        return
    rungs = (
        r
        for rubric in sitting.rubrics.by_agent.values()
        for d in rubric.dimensions
        for r in d.rungs
    )
    usual = {r.criterion.question: None for r in rungs if r.criterion.id in _FIT_CRITERIA}
    offered = claims.fit_questions if len(claims.fit_questions) >= _FEWEST_FIT_ANSWERS else usual
    watcher.tell("\nAbout you and this idea. Enter skips.")
    for question in offered:
        if question not in answered and (answer := watcher.ask(question)):
            additions.add_fit_answer(sitting.place, question, answer)


def _profile(sitting: Sitting, watcher: Watcher) -> None:
    if any(p.origin == "profile" and not is_named(p.file, FIT) for p in sitting.idea.passages):
        return
    watcher.tell("\nAbout you, for every idea here; this is kept in founder.md. Enter skips.")
    for question in _PROFILE_QUESTIONS:
        if answer := watcher.ask(question):
            additions.add_to_profile(sitting.place, question, answer)
