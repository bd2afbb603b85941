"""Start a workspace, or an idea in one."""

import re
import unicodedata
from itertools import count
from pathlib import Path

from ideawork.core.errors import IdeaError
from ideawork.core.idea import DOCUMENTS, OVERVIEW
from ideawork.store import files, git
from ideawork.store.markdown import frontmatter
from ideawork.store.resources import resource
from ideawork.store.workspace import PROFILE, SETTINGS, Place, Workspace, folded, slug

_UNSAFE = re.compile(r'[/\\<>:"|?*\x00-\x1f\x7f\ud800-\udfff]|^[.~-]|\.$')
_LONGEST_NAME = 200
_NAME_WORDS = 4
_FILLER = re.compile(
    r"an?|the|i|we|my|our|to|for|of|that|which|and|with|is|it|in|on|by|want|build|building|app|idea"
    r"|tool|platform|lets?|helps?|their|your|who|problem|so|mobile|web|can|from|at"
)


def init(root: Path) -> list[str]:
    """Create what is missing of a workspace, and name what was created."""
    made = [] if (root / "ideas").is_dir() else ["ideas/"]
    files.make_folder(root / "ideas")
    for name in (SETTINGS, PROFILE):
        if files.create([root / name], files.read_text(resource(f"templates/{name}", root))):
            made.append(name)
    if not git.in_repository(root) and git.start_repository(root):
        made.append("a git repository")
    return made


def new(workspace: Workspace, title: str, description: str = "") -> tuple[Place, list[str]]:
    """Create the idea's documents, or those that it lacks. Returns the names of the new ones."""
    name = _folder_name(title)
    name = next((own for own in workspace.names() if folded(own) == folded(name)), name)
    folder = workspace.ideas / name
    present = {folded(path.name) for path in folder.iterdir()} if folder.is_dir() else set()
    wanted = [document for document in DOCUMENTS if document not in present]
    if not wanted or (description and OVERVIEW not in wanted):
        raise IdeaError(
            f"{folder} already exists, and nothing in it was changed.",
            f"Choose another name, or edit {OVERVIEW} there.",
        )
    values = {"name": " ".join(title.split()), "description": description.strip("\n")}
    templates = {d: files.read_text(resource(f"templates/{d}", workspace.root)) for d in wanted}
    if frontmatter(description)[1]:
        # Frontmatter is frontmatter only at the very top.
        templates[OVERVIEW] = "{{ description }}\n\n" + templates[OVERVIEW].replace(
            "{{ description }}", ""
        )
    elif description and "{{ description }}" not in templates[OVERVIEW]:
        templates[OVERVIEW] += "\n{{ description }}\n"
    files.make_folder(folder)
    for document, template in templates.items():
        text = re.sub(r"\{\{ (name|description) \}\}", lambda match: values[match[1]], template)
        files.create([folder / document], text)
    return Place(folder, Workspace(workspace.root)), wanted


def from_text(workspace: Workspace, text: str) -> Place:
    """An idea named after its first telling words. The same text finds the same folder again."""
    words = [word for word in slug(text[:300]).split("-") if word and not _FILLER.fullmatch(word)]
    base = "-".join(words[:_NAME_WORDS])[:40].strip("-") or "idea"
    taken = set(map(folded, workspace.names()))
    for name in (base if number == 1 else f"{base}-{number}" for number in count(1)):
        overview = workspace.ideas / name / OVERVIEW
        if folded(name) not in taken:
            break
        if overview.is_file() and f"\n{text.strip()}\n" in files.read_text(overview):
            return Place(overview.parent, workspace)
    return new(workspace, name, text)[0]


def _folder_name(title: str) -> str:
    name = unicodedata.normalize("NFC", title.strip())
    name = slug(name) if " " in name and not re.search(r"[/\\]", name) else name
    if not name or _UNSAFE.search(name) or len(name.encode()) > _LONGEST_NAME:
        raise IdeaError(
            f"{title!r} cannot be the name of a folder.",
            "Use a short name of letters, digits and hyphens, in any script.",
        )
    return name
