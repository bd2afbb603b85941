"""Commit an idea, with a message that carries the change in its score."""

from itertools import islice

from ideawork.actions.show import latest
from ideawork.core.changes import earlier_totals, totals
from ideawork.core.errors import IdeaError
from ideawork.core.timeline import Commit
from ideawork.store import commits, git
from ideawork.store.history import History
from ideawork.store.settings import load_settings
from ideawork.store.workspace import Place
from ideawork.views import wording

_LOOK_BACK = 20


def save(place: Place, text: str = "") -> Commit | None:
    """None when there is nothing to commit."""
    if not place.is_folder:
        raise IdeaError(
            f"{place.path} is a file, and only a folder is committed.",
            "Use `idea new NAME --from FILE`.",
        )
    first, _, rest = text.strip().partition("\n")
    change = _score_change(place)
    subject = f"{place.name}: {first} ({change})" if first else f"{place.name}: {change}"
    commit = commits.commit(place, f"{subject}\n\n{rest.strip()}".strip())
    return Commit(commit, "", "", subject) if commit else None


def save_if_wanted(place: Place, asked: bool | None, text: str = "") -> Commit | None:
    wanted = load_settings(place.workspace).commit if asked is None else asked
    return save(place, text) if wanted and (asked or place.is_folder) else None


def _score_change(place: Place) -> str:
    """From the last committed evaluation that compares to the one that stands."""
    result, _ = latest(place)
    committed = set(git.names(place.path, "ls-tree", "-z", "--name-only", "HEAD"))
    if result is None or result.file is None:
        return "not yet evaluated"
    now = result.evaluation
    older = (
        own.evaluation
        for own in islice(History(place).newest_first(), _LOOK_BACK)
        if own.path.name in committed
    )
    before = next(filter(None, (earlier_totals(own, now) for own in older)), {})
    key, figure = next(iter(totals(now).items()), ("", None))
    change = f"{key} {wording.change(before.get(key), figure)}" if key else "not scored"
    flags = [("partial", now.partial), ("edited since", result.stale)]
    return ", ".join([change, wording.judge_name(now.judge), *(flag for flag, on in flags if on)])
