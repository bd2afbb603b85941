"""Where our templates and references are, and how a workspace overrides them."""

from pathlib import Path

from ideawork.store.files import read_text

_PACKAGE = Path(__file__).parent.parent


def resource(name: str, workspace: Path | None = None) -> Path:
    """The file `references/…` or `templates/…`: the workspace's own if it has one, else ours."""
    if workspace is not None and (workspace / name).is_file():
        return workspace / name
    packaged = _PACKAGE / name
    # An editable install leaves the two folders beside the package.
    return packaged if packaged.exists() else _PACKAGE.parent / name


def is_ours(path: Path) -> bool:
    return any(path.is_relative_to(base / "references") for base in (_PACKAGE, _PACKAGE.parent))


def prompt(name: str, workspace: Path) -> str:
    return read_text(resource(f"references/prompts/{name}.md", workspace)).strip()
