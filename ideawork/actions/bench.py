"""Which judge sits, and the services that it may use."""

from functools import cached_property
from typing import Literal

from ideawork.actions.options import Options
from ideawork.core.agents import JUDGES
from ideawork.core.answers import JudgeId
from ideawork.core.errors import IdeaError
from ideawork.core.text import listed
from ideawork.judges import local
from ideawork.judges.model import prompts_hash
from ideawork.models.claude import Claude
from ideawork.models.ledger import Ledger
from ideawork.models.program import Program
from ideawork.models.session import Session
from ideawork.research.exa import Exa
from ideawork.store import services
from ideawork.store.prices import Prices, load_prices
from ideawork.store.settings import COMMAND_VARIABLE, load_settings
from ideawork.store.workspace import Workspace

_CALLS_AT_ONCE = 48
_PROGRAMS_AT_ONCE = 4


class Bench:
    def __init__(self, workspace: Workspace, options: Options, *, dry: bool = False) -> None:
        """A `dry` one will call nothing, so it needs no key."""
        self._dry = dry
        self.options, self._root = options, workspace.root
        self.settings = load_settings(workspace)
        chosen = options.judge or ("command" if options.judge_command else self.settings.judge)
        if chosen not in JUDGES:
            raise IdeaError(f"There is no judge called {chosen!r}.", f"Use {listed(JUDGES, 'or')}.")
        self.automatic = chosen == "auto"
        if self.automatic:
            chosen = "claude" if services.has_anthropic_key() or options.model else "local"
        self.name = chosen
        by_default = self.name == "claude" or options.deep
        self.researches = by_default if options.research is None else options.research

    @cached_property
    def prices(self) -> Prices:
        return load_prices(self._root)

    @cached_property
    def model(self) -> str:
        """The Claude model that judges, and that searches for the other judges."""
        named = self.options.model if self.name != "command" else None
        return named or self.settings.models.get("judge") or self.prices.judge

    def model_for(self, role: Literal["summary", "routing"]) -> str:
        """A server that needed a model named for judging is unlikely to have ours for the rest."""
        other_server = services.anthropic().custom and self.model not in self.prices.prices
        ours: str = getattr(self.prices, role)
        return self.settings.models.get(role) or (self.model if other_server else ours)

    @cached_property
    def prompts(self) -> str:
        return "" if self.name == "local" else prompts_hash(self._root)

    @cached_property
    def judge_id(self) -> JudgeId:
        if self.name == "command":
            return JudgeId(self.name, self.options.model or self._program.model)
        return JudgeId(self.name, self.model) if self.name == "claude" else local.judge_id()

    @cached_property
    def ledger(self) -> Ledger:
        budget = self.settings.budget if self.options.budget is None else self.options.budget
        dearest = max(self.prices.prices.values(), key=lambda price: price.output)
        # An unlisted model of Anthropic's still costs money. Elsewhere there is no knowing.
        billed = self.name != "command" and not services.anthropic().custom
        return Ledger(self.prices, budget, dearest if billed else None)

    @cached_property
    def _program(self) -> Program:
        command = (self.options.judge_command or self.settings.judge_command).strip()
        if not command:
            raise IdeaError(
                "The command judge needs a program to run.",
                f"Name one with --judge-command or {COMMAND_VARIABLE}; see `idea setup`.",
            )
        return Program(command, self.ledger)

    @cached_property
    def claude(self) -> Session | None:
        service = services.anthropic()
        if not service.key and not ((service.custom or self._dry) and self.name == "claude"):
            return None
        jobs = self.options.jobs or _CALLS_AT_ONCE
        return Session(Claude(service, self.ledger), self.ledger, jobs, fresh=self.options.fresh)

    @cached_property
    def session(self) -> Session | None:
        """What the judge is called through. The local judge has none."""
        if self.name == "command":
            jobs = self.options.jobs or _PROGRAMS_AT_ONCE
            return Session(self._program, self.ledger, jobs, fresh=self.options.fresh)
        if self.name == "claude" and self.claude is None:
            raise IdeaError(
                "The Claude judge needs a key, and ANTHROPIC_API_KEY is not set.",
                "Set it, or use --judge local; see `idea setup`.",
            )
        return self.claude if self.name == "claude" else None

    @cached_property
    def exa(self) -> Exa | None:
        service = services.exa()
        return Exa(service, self.ledger, fresh=self.options.fresh) if service.key else None

    def destinations(self, *, researching: bool) -> str:
        """Where the founder's text goes in this run."""
        places = []
        if self.name == "command":
            places.append(f"your text goes to {self._program.title}, and wherever that sends it")
        elif self.name == "claude":
            service = services.anthropic()
            where = "a server on this machine" if service.on_this_machine else service.host
            leaves = "" if service.on_this_machine else "leaves this machine and "
            places.append(f"your text {leaves}is sent to {where}")
        if researching and (self.exa or self.claude):
            places.append(f"searches go to {'Exa' if self.exa else 'the web through Claude'}")
        return "; ".join(places)

    def stop(self) -> None:
        """Let no waiting call begin."""
        for name in ("claude", "session"):
            if session := vars(self).get(name):
                session.stopped.set()
