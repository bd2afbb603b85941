"""Read text in any usual encoding, and create files without overwriting or half-writing one."""

import codecs
import os
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ideawork.core.errors import IdeaError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_HEAD_BYTES = 8192
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
# Words in another script. Western text has no four unlike letters in a row from outside ASCII.
_FOREIGN_RUN = re.compile(
    rb"([\xc0-\xff])(?!\1)[\xc0-\xff]{3}|(?:[\x81-\x84\x88-\x90\xb0-\xb6][\x40-\xfe]){4}"
)


class NotTextError(IdeaError):
    def __init__(self, name: object) -> None:
        super().__init__(f"{name} is a binary file, not text.", "Save it as plain UTF-8 text.")


def decode(data: bytes, name: object) -> str:
    text = _decoded(data)
    if text is None or len(_CONTROL.findall(text)) > len(text) // 100:
        raise NotTextError(name)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str | None:
    marked = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if marked:
        return data.decode(marked, "replace")
    if b"\0" not in data:
        # Statistical detection mistakes short Western text for other code pages, so it goes last.
        for encoding in ("utf-8-sig",) if _FOREIGN_RUN.search(data) else ("utf-8-sig", "cp1252"):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError:
                continue
    from charset_normalizer import from_bytes

    best = from_bytes(data).best()
    return None if best is None else str(best)


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes(), path)
    except OSError as error:
        raise IdeaError(
            f"Cannot read {path}: {error.strerror}.", "Check that it exists and may be read."
        ) from error


def head_of(path: Path) -> str:
    """The opening of a file, for a quick look at its frontmatter. Empty if it cannot be read."""
    try:
        with path.open("rb") as file:
            data = file.read(_HEAD_BYTES)
    except OSError:
        return ""
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), "utf-8-sig")
    return data.decode(encoding, "replace").replace("\r\n", "\n")


def create(candidates: Iterable[Path], text: str) -> Path | None:
    """Write `text` under the first of these names that is free. None if all are taken."""
    for path in candidates:
        try:
            if not os.path.lexists(path):
                _create(path, text)
                return path
        except FileExistsError:
            continue
        except OSError as error:
            raise cannot_write(path.parent, error) from error
    return None


def _create(path: Path, text: str) -> None:
    with _draft(path, text) as draft:
        try:
            os.link(draft, path)
        except FileExistsError:
            raise
        except OSError:
            # Some drives have no hard links: claim the name, then fill it in one step.
            path.touch(exist_ok=False)
            draft.replace(path)


def replace(path: Path, text: str) -> None:
    """Write a file of our own in one step, whether or not it exists."""
    try:
        with _draft(path, text) as draft:
            draft.replace(path)
    except OSError as error:
        raise cannot_write(path.parent, error) from error


def append(path: Path, text: str, opening: str) -> None:
    """Add to a founder's file in its own encoding and line ends. `opening` starts a new one."""
    if create([path], opening + text):
        return
    try:
        with path.open("a+b") as file:
            file.seek(0)
            data = file.read()
            encoding = _encoding_of(data)
            old = data.decode(encoding, "replace")
            text = text if old.endswith(("\n", "\r")) or not old else f"\n{text}"
            file.write(
                text.replace("\n", "\r\n" if "\r\n" in old else "\n").encode(
                    encoding, "xmlcharrefreplace"
                )
            )
    except OSError as error:
        raise cannot_write(path.parent, error) from error


def _encoding_of(data: bytes) -> str:
    """The encoding in which more text can follow this, with no second byte-order mark."""
    for bom, name in _BOMS:
        if data.startswith(bom):
            return f"{name}-{'le' if bom.startswith(codecs.BOM_UTF16_LE) else 'be'}"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "ascii" if _FOREIGN_RUN.search(data) or b"\0" in data else "cp1252"
    return "utf-8"


@contextmanager
def _draft(beside: Path, text: str) -> Iterator[Path]:
    draft = beside.with_name(f".draft-{secrets.token_hex(6)}")
    try:
        with draft.open("x", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def cannot_write(folder: Path, error: OSError) -> IdeaError:
    return IdeaError(
        f"Cannot write in {folder}: {error.strerror}.",
        "Make the folder writable, and check that the disk has room.",
    )
