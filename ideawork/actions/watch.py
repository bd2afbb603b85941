"""Score an idea again whenever its words change."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ideawork.actions.bench import Bench
from ideawork.actions.evaluate import judged
from ideawork.actions.options import Options
from ideawork.actions.sitting import Sitting
from ideawork.core.agents import select
from ideawork.core.changes import Move, moves
from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.core.result import Result
from ideawork.store import git
from ideawork.store.reports import save_clarity, save_evaluation
from ideawork.store.watching import Changes
from ideawork.store.workspace import Place

QUIET_SECONDS = {"free": 0.06, "paid": 2.5}


@dataclass(frozen=True)
class Update:
    """A new result and what moved, or else a `problem`. `spent` is None for a free judge."""

    result: Result | None = None
    moves: tuple[Move, ...] | None = None
    problem: str = ""
    spent: float | None = None
    budget: float = 0


class Watch:
    def __init__(
        self, place: Place, agents: Iterable[str], options: Options, *, clarity: bool
    ) -> None:
        self._place, self._options, self._clarity = place, options, clarity
        self._agents = [agent.key for agent in select(agents)]
        bench = Bench(place.workspace, options)
        self._paid = bench.session is not None or (bench.researches and not clarity)
        self._budget = bench.ledger.budget if self._paid else 0
        self._spent, self._paused = 0.0, False
        self._last: Evaluation | None = None
        self._seen: object = None
        self._own: tuple[Path, bytes] | None = None

    def updates(self, *, poll: bool) -> Iterator[Update]:
        """Endless. An edit made during a run is picked up as soon as that run ends."""
        changes = Changes(self._place, poll=poll)
        try:
            while True:
                if update := self.refresh():
                    yield update
                changes.wait(QUIET_SECONDS["paid" if self._paid else "free"])
        finally:
            changes.close()

    def refresh(self) -> Update | None:
        """None when nothing that is read has changed."""
        try:
            sitting = Sitting(self._place)
            if self._paused or sitting.hashes == self._seen:
                return None
            self._seen = sitting.hashes
            update = self._judge(sitting)
        except (IdeaError, OSError) as error:
            # Files come and go in mid-save, and a founder can mend the rest while the watch runs.
            repeated, self._seen = self._seen == str(error), str(error)
            update = Update(problem=str(error))
            if repeated:
                return None
        if self._paused:
            why = f"Paused: going on could pass the budget of ${self._budget:g}."
            update = replace(update, problem=f"{why} Start again with a larger --budget.")
        return replace(update, spent=self._spent if self._paid else None, budget=self._budget)

    def _judge(self, sitting: Sitting) -> Update:
        options = (
            replace(self._options, budget=max(0, self._budget - self._spent))
            if self._paid
            else self._options
        )
        self._options = replace(self._options, fresh=False, interactive=False)
        bench = Bench(self._place.workspace, options)
        try:
            result = judged(sitting, self._agents, bench)
        finally:
            if self._paid:
                self._spent += bench.ledger.spent
                self._paused = bench.ledger.exhausted
        evaluation = result.evaluation
        if self._clarity or not result.reused:
            result = replace(result, file=self._save(evaluation), reused=False)
        moved = tuple(moves(self._last, evaluation)) if self._last else None
        self._last, self._seen = evaluation, evaluation.hashes
        return Update(result, moved)

    def _save(self, evaluation: Evaluation) -> Path | None:
        if not (self._options.save and self._place.is_folder):
            return None
        over = None
        # A whole evaluation that was paid for is never replaced by a partial one.
        if self._own and not (evaluation.partial and self._last and not self._last.partial):
            path, written = self._own
            untouched = path.is_file() and path.read_bytes() == written
            over = path if untouched and not git.is_tracked(path) else None
        path = (save_clarity if self._clarity else save_evaluation)(self._place, evaluation, over)
        self._own = path, path.read_bytes()
        return path
