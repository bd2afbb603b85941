"""Settings: the workspace's over the user's own.

A workspace may have come from somebody else, so it can name no program, address or key.
"""

import math
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from ideawork.core.agents import JUDGES
from ideawork.core.errors import IdeaError
from ideawork.core.text import listed
from ideawork.store.files import read_text
from ideawork.store.workspace import SETTINGS, Workspace
from ideawork.store.yaml_text import YamlError, line_of, parse_yaml

COMMAND_VARIABLE = "IDEAWORK_JUDGE_COMMAND"
_SHARED = ("judge", "models", "budget", "commit")


@dataclass(frozen=True)
class Settings:
    judge: str
    models: dict[str, str]
    budget: float
    commit: bool
    judge_command: str
    warnings: tuple[str, ...]


def user_settings_path() -> Path:
    return user_config_path("ideawork", appauthor=False) / "settings.yaml"


def load_settings(workspace: Workspace) -> Settings:
    path = workspace.root / SETTINGS
    own, shared = _read(user_settings_path()), _read(path)
    ignored = [key for key in shared if key not in _SHARED or shared[key] == "command"]
    values = own | {key: value for key, value in shared.items() if key not in ignored}
    warning = (
        f"{path}: ignored {listed(map(str, ignored))}. A workspace sets only the judge, models, "
        f"budget and commit; a program is chosen on the command line or in {user_settings_path()}."
    )
    return Settings(
        judge=values.get("judge", "auto"),
        models=values.get("models", {}),
        budget=values.get("budget", 5.0),
        commit=values.get("commit", False),
        judge_command=os.environ.get(COMMAND_VARIABLE, "").strip()
        or values.get("judge_command", ""),
        warnings=(warning,) if ignored else (),
    )


def _read(path: Path) -> dict[str, Any]:
    remedy = "Write one `name: value` a line, or delete the file to use the defaults."
    text = read_text(path) if path.is_file() else ""
    try:
        data = parse_yaml(text) if text else None
    except YamlError as error:
        raise IdeaError(f"{path}:{error.line}: not valid YAML: {error}.", remedy) from error
    if not isinstance(data, dict | None):
        raise IdeaError(f"{path} does not hold settings.", remedy)
    given = {key: value for key, value in (data or {}).items() if value is not None}
    for key, value in given.items():
        if fault := _fault(key, value):
            raise IdeaError(
                f"{path}:{line_of(text, [key])}: {fault}.", "Correct it, or delete the line."
            )
    return given


def _fault(key: str, value: Any) -> str:
    if key == "judge" and value not in JUDGES:
        return f"there is no judge called {value!r}; use {listed(JUDGES, 'or')}"
    if key == "budget" and not (type(value) in (int, float) and 0 <= value < math.inf):
        return "budget must be a number of dollars"
    if key == "commit" and not isinstance(value, bool):
        return "commit must be true or false"
    if key == "judge_command" and not isinstance(value, str):
        return "judge_command must be one line of text"
    if key == "models" and not (
        isinstance(value, dict)
        and all(
            role in ("judge", "summary", "routing") and isinstance(name, str)
            for role, name in value.items()
        )
    ):
        return "write models as {judge: NAME, summary: NAME, routing: NAME}"
    return ""
