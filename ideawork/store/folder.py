"""Choose and load the files of an idea's folder that count as evidence."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from ideawork.core.errors import IdeaError
from ideawork.core.idea import FIT, Document, Origin, is_named
from ideawork.core.text import counted
from ideawork.store.files import NotTextError, head_of, read_text
from ideawork.store.workspace import TEXT_SUFFIXES, Place

MOST_BYTES = 2 * 1024 * 1024
MOST_FILES = 500
_KINDS = "evaluation|clarity|forge|pushback|research"
_STAMPED = re.compile(rf"({_KINDS})-(?:.*\D)?\d{{8}}(?:-\d{{6}})?", re.IGNORECASE)
_TYPED = re.compile(rf"---[ \t]*\n(?:(?!---).*\n)*?type:[ \t]*[\"']?({_KINDS})[\"']?[ \t]*\n")


@dataclass(frozen=True)
class Contents:
    """The documents as they are on disk, before anything in them is set aside."""

    documents: tuple[Document, ...]
    notes: tuple[str, ...] = ()


def is_report_name(path: Path) -> bool:
    match = _STAMPED.fullmatch(path.stem)
    return match is not None and match[1].lower() != "research"


def generated_kind(path: Path) -> str | None:
    """Which of our own kinds of file this is, by its name or else by its frontmatter."""
    match = _STAMPED.fullmatch(path.stem) or _TYPED.match(head_of(path))
    return match[1].lower() if match else None


def load_contents(place: Place) -> Contents:
    if not place.is_folder:
        if generated_kind(place.path):
            raise IdeaError(
                f"{place.path} is one of our own reports, and a report is never evidence.",
                "Give the idea's folder, or a document that you wrote.",
            )
        _check_size(place, [place.path])
        return Contents((_document(place.path, place.path.name, "founder"),))

    notes: list[str] = []
    kinds = ((path, generated_kind(path)) for path in _text_files(place, notes))
    wanted = ((path, kind) for path, kind in kinds if kind in (None, "research"))
    chosen = dict(islice(wanted, 10 * MOST_FILES))
    saved = sorted((made, p) for p in chosen if chosen[p] and (made := _when_researched(p)))
    superseded = [path for _, path in saved[:-1]]
    chosen = {path: kind for path, kind in chosen.items() if path not in superseded}
    _check_size(place, list(chosen))
    documents = []
    for path, kind in chosen.items():
        name = path.relative_to(place.path).as_posix()
        try:
            origin: Origin = "profile" if is_named(name, FIT) else "founder"
            documents.append(_document(path, name, "research" if kind else origin))
        except NotTextError:
            notes.append(f"{name} is a binary file, so it was skipped. Save it as UTF-8 text.")
    if not any(document.origin == "founder" for document in documents):
        raise IdeaError(
            " ".join([f"{place.path} has no documents to read.", *notes]),
            "Describe the idea in a .md or .txt file there, such as 00-overview.md.",
        )
    profile = place.workspace.profile
    if profile and not profile.is_relative_to(place.path):
        _check_size(place, [*chosen, profile])
        name = Path(os.path.relpath(profile, place.path)).as_posix()
        documents.append(_document(profile, name, "profile"))
    return Contents(tuple(documents), tuple(notes))


def _when_researched(path: Path) -> float | None:
    """Only the newest of our own is read. Research that the founder gathered is all read."""
    ours = re.search(r'^created: "(.*)"\nsource: .*\nsubject: ', head_of(path), re.MULTILINE)
    with suppress(ValueError, OverflowError):
        return datetime.fromisoformat(ours[1]).timestamp() if ours else None
    return None


def _document(path: Path, name: str, origin: Origin) -> Document:
    text = read_text(path)
    return Document(name.encode("utf-8", "replace").decode(), text, text, origin)


def _text_files(place: Place, notes: list[str]) -> Iterator[Path]:
    ignored = _ignore_rules(place)
    inside = (place.path.resolve(), place.workspace.root.resolve())

    def refuse(error: OSError) -> None:
        raise IdeaError(f"Cannot read {error.filename}: {error.strerror}.", "Make it readable.")

    for folder, subfolders, names in os.walk(place.path, onerror=refuse):
        subfolders[:] = sorted((n for n in subfolders if not n.startswith(".")), key=str.casefold)
        subfolders[:] = [name for name in subfolders if not ignored(Path(folder, name), "/")]
        for path in (Path(folder, name) for name in sorted(names, key=str.casefold)):
            if (
                path.name[0] in ".~"
                or path.suffix.lower() not in TEXT_SUFFIXES
                or ignored(path, "")
            ):
                continue
            if path.is_file() and any(map(path.resolve().is_relative_to, inside)):
                yield path
            else:
                notes.append(f"{path.name} was skipped: it is not a file in this workspace.")


def _ignore_rules(place: Place) -> Callable[[Path, str], bool]:
    """An .ideaignore works like a .gitignore, in the idea's folder or at the workspace's top."""
    files = [
        base / ".ideaignore"
        for base in (place.workspace.root, place.path)
        if place.path.is_relative_to(base) and (base / ".ideaignore").is_file()
    ]
    if not files:
        return lambda path, ending: False
    from pathspec import GitIgnoreSpec

    rules = []
    for file in files:
        try:
            rules.append((file.parent, GitIgnoreSpec.from_lines(read_text(file).splitlines())))
        except ValueError as error:
            raise IdeaError(
                f"{file}: {error}.", "Write its patterns as in a .gitignore."
            ) from error
    return lambda path, ending: any(
        spec.match_file(path.relative_to(base).as_posix() + ending) for base, spec in rules
    )


def _check_size(place: Place, paths: list[Path]) -> None:
    sizes = {path: path.stat().st_size for path in paths}
    if len(sizes) <= MOST_FILES and sum(sizes.values()) <= MOST_BYTES:
        return
    largest = sorted(sizes, key=lambda path: -sizes[path])[:5]
    raise IdeaError(
        f"{place.path} is too large to evaluate: {_size(sum(sizes.values()))} in "
        f"{counted(len(sizes), 'file')}. The limits are 2 MB of text and {MOST_FILES} files.\n"
        "The largest:\n"
        + "\n".join(f"  {_size(sizes[p]):>8}  {os.path.relpath(p, place.folder)}" for p in largest),
        "Move what is not about the idea elsewhere, or list it in an .ideaignore file there.",
    )


def _size(count: int) -> str:
    return f"{count / 2**20:.1f} MB" if count >= 2**20 else f"{count / 2**10:.1f} KB"
