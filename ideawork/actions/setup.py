"""Which judges and research sources are ready, and how to make the others so."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace

from ideawork.actions.bench import Bench
from ideawork.actions.options import Options
from ideawork.core.errors import IdeaError
from ideawork.judges import local
from ideawork.models.calls import CallError, Request
from ideawork.models.program import Program
from ideawork.store import services
from ideawork.store.settings import COMMAND_VARIABLE, user_settings_path
from ideawork.store.workspace import Workspace


@dataclass(frozen=True)
class Readiness:
    name: str
    ready: bool
    detail: str
    fix: str = ""


@dataclass(frozen=True)
class Setup:
    default_judge: str
    judges: tuple[Readiness, ...]
    research: tuple[Readiness, ...]
    checked: bool


def setup(workspace: Workspace, model: str | None, *, check: bool) -> Setup:
    bench = Bench(workspace, Options(judge="claude", model=model, fresh=True))
    claude = _claude(bench, check)
    search = Readiness(
        "claude",
        claude.ready,
        "Claude's web search, used when Exa is not",
        "" if claude.ready else "Set up the Claude judge.",
    )
    judges = (
        Readiness("local", True, f"an offline estimate, {local.judge_id().model}"),
        claude,
        _command(bench),
        Readiness("agent", True, "your own coding agent, after `idea agent install`"),
    )
    return Setup(Bench(workspace, Options()).name, judges, (_exa(bench, check), search), check)


def _checked(state: Readiness, attempt: Callable[[], object]) -> Readiness:
    try:
        attempt()
    except IdeaError as error:
        return replace(state, ready=False, detail=error.problem, fix=error.remedy)
    except CallError as error:
        if not error.truncated:
            return replace(state, ready=False, detail=str(error), fix=error.remedy)
    return replace(state, detail=f"{state.detail}; it answered")


def _claude(bench: Bench, check: bool) -> Readiness:
    service, session = services.anthropic(), bench.claude
    if session is None:
        fix = (
            "Set ANTHROPIC_API_KEY. For Ollama or another server, set ANTHROPIC_BASE_URL and "
            "use --judge claude --model NAME."
        )
        return Readiness("claude", False, "no key", fix)
    key = f"key in {service.key_name}" if service.key else "no key"
    state = Readiness("claude", True, f"{bench.model} at {service.host}, {key}")
    request = Request(bench.model, "Reply with one word.", "", "Ready?", max_tokens=32)
    return (
        _checked(state, lambda: session.transport.send(request, lambda: None)) if check else state
    )


def _command(bench: Bench) -> Readiness:
    """The program is looked for but never run, since running it may cost money."""
    if not (command := bench.settings.judge_command.strip()):
        fix = (
            f"Pass --judge-command, set {COMMAND_VARIABLE}, or put `judge_command:` in "
            f"{user_settings_path()}."
        )
        return Readiness("command", False, "no program is named", fix)
    program = Program(command, bench.ledger)
    if shutil.which(program.path) is None:
        return Readiness(
            "command", False, f"{program.title} was not found", "Install it, or give its full path."
        )
    return Readiness("command", True, f"{program.title}, with --judge command")


def _exa(bench: Bench, check: bool) -> Readiness:
    if (exa := bench.exa) is None:
        return Readiness("exa", False, "no key", "Set EXA_API_KEY to a key from exa.ai.")
    state = Readiness("exa", True, f"{services.exa().host}, key in EXA_API_KEY")
    return _checked(state, lambda: exa.search("lean canvas")) if check else state
