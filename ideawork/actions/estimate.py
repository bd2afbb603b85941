"""What a run would use, worked out without calling anything."""

from collections.abc import Sequence

from ideawork.actions.bench import Bench
from ideawork.actions.research import deep_questions
from ideawork.actions.sitting import Sitting
from ideawork.core.agents import CLARITY
from ideawork.core.research import CLUSTERS
from ideawork.core.usage import Usage
from ideawork.judges.claims import claims_request
from ideawork.judges.model import ModelJudge, batches
from ideawork.models.ledger import SEARCH_TOKENS, Ledger
from ideawork.research.queries import MOST_OF_ITS_OWN

_CHARACTERS_A_TOKEN = 3.5
_THINKING, _A_CRITERION = 800, 120  # output tokens of a call, and of each criterion in it
_LONGER_REPLY = 2000
_SUMMARY_PROMPT = 5000
_SEARCHES = 8
_RESEARCH_IN_A_PROMPT = 1500


def estimate(sitting: Sitting, agents: Sequence[str], bench: Bench, *, researching: bool) -> Usage:
    """Calls whose replies are already cached are left out."""
    tally = Ledger(bench.prices, 0, bench.ledger.unlisted)
    idea, session, root = sitting.idea, bench.session, sitting.place.workspace.root
    model = bench.judge_id.model or ""
    claims = claims_request(idea, sitting.rubrics, model, root)
    documents = round(claims.length / _CHARACTERS_A_TOKEN)
    if researching and (bench.exa or bench.claude):
        deep = len(deep_questions(sitting, agents, bench.options)) if session else 0
        searches = _SEARCHES + deep * MOST_OF_ITS_OWN
        tally.add_searches("exa" if bench.exa else "claude", searches)
        for _ in range(0 if bench.exa else len(CLUSTERS) + deep):
            tally.add_call(
                bench.model, searches * SEARCH_TOKENS // (len(CLUSTERS) + deep), output=_THINKING
            )
        for number in range(2 + deep if session else 0):
            tally.add_call(
                model, *((documents, 0, 0) if number < 2 else (0, 0, documents)), _THINKING
            )
    if session is None:
        return tally.usage()
    judge = ModelJudge(session, model, idea, sitting.rubrics, root)
    warm: set[str] = set()
    for batch in batches(sitting.questions(idea, agents, reads_prose=True)):
        request = judge.request(batch)
        if researching or not session.recall(request):
            own = round(len(request.own) / _CHARACTERS_A_TOKEN)
            shared = round(request.length / _CHARACTERS_A_TOKEN) - own
            own += _RESEARCH_IN_A_PROMPT if researching and batch[0].dimension.research else 0
            output = _THINKING + _A_CRITERION * sum(len(q.dimension.rungs) for q in batch)
            tally.add_call(
                model, own, *((0, shared) if request.shared in warm else (shared, 0)), output
            )
            warm.add(request.shared)
    if list(agents) != [CLARITY.key]:
        if not session.recall(claims):
            tally.add_call(model, documents, output=_LONGER_REPLY)
        tally.add_call(bench.model_for("summary"), _SUMMARY_PROMPT, output=_LONGER_REPLY)
    return tally.usage()
