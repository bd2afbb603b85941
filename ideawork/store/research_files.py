"""Read back the research that we saved. Only its excerpts are evidence."""

import re
from dataclasses import replace

from ideawork.core.idea import Document
from ideawork.core.records import from_data
from ideawork.core.research import Competitor, Excerpt, Research
from ideawork.store.markdown import frontmatter

_SOURCE = re.compile(r"^\[(.*)\]\(<(.*)>\)$")
_CELL = re.compile(r"(?<!\\)\|")


def _unescaped(text: str) -> str:
    return re.sub(r"\\([^\w\s]|_)", r"\1", text).strip()


def read_research(document: Document) -> tuple[Research, Document] | None:
    """The research, and the document with all but its excerpts blanked. None if it is not ours."""
    stored, _ = frontmatter(document.text)
    try:
        research = from_data(Research, stored | {"excerpts": []})
    except ValueError:
        return None
    excerpts, competitors, sources, kept = [], [], {}, []
    topic, title, url = "", "", ""
    for number, line in enumerate(document.text.split("\n"), 1):
        cells = [_unescaped(cell) for cell in _CELL.split(line)[1:-1]]
        if line.startswith("## "):
            topic = line[3:].strip()
        elif source := _SOURCE.match(line):
            title, url = _unescaped(source[1]), source[2]
        elif line.startswith("> "):
            excerpts.append(Excerpt(topic, _unescaped(line[2:]), url, title))
            sources[number] = url
        elif line.startswith("|") and len(cells) == 5 and cells[4].startswith("<"):
            competitors.append(replace(Competitor(*cells), url=cells[4].strip("<>")))
        kept.append(line if line.startswith(("## ", "> ")) else " " * len(line))
    whole = replace(research, excerpts=tuple(excerpts), competitors=tuple(competitors))
    return whole, replace(document, visible="\n".join(kept), sources=sources)
