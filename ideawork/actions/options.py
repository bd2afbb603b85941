"""How a run is to be made, and who is watching it."""

from dataclasses import dataclass, field


class Watcher:
    """Hears nothing and answers nothing. The command line supplies one that does both."""

    def tell(self, text: str) -> None: ...

    def progress(self, title: str, done: int, total: int) -> None: ...

    def ask(self, question: str) -> str:
        return ""


@dataclass(frozen=True)
class Options:
    """None leaves the choice to the settings, or to the judge's own default."""

    judge: str | None = None
    model: str | None = None
    judge_command: str | None = None
    research: bool | None = None
    deep: bool = False
    budget: float | None = None
    jobs: int | None = None
    fresh: bool = False
    save: bool = True
    interactive: bool = False
    watcher: Watcher = field(default_factory=Watcher)
