"""Find the boxes that hold only a template's guidance.

Alone, "Gross margin" may be an answer. Among boxes that hold nothing else, it is a hint.
"""

from collections.abc import Callable

from ideawork.core.idea import Passage
from ideawork.store.prompts import is_generic, is_guidance, is_hint_label, is_vague_answer

_FEWEST = 3


def unanswered(boxes: dict[str, list[Passage]]) -> set[str]:
    """`boxes` are those with any text under them, each with the passages that are not prompts."""

    def holding_only(test: Callable[[Passage], bool]) -> set[str]:
        return {box for box, found in boxes.items() if all(map(test, found))}

    guided = holding_only(_guides)
    vague = {
        box
        for box, found in boxes.items()
        if found and all(is_vague_answer(p.words) for p in found)
    }
    if (
        len(guided) >= _FEWEST
        and len(guided) * 3 >= len(boxes) * 2
        and len(vague) * 2 < len(guided)
    ):
        return guided
    prompted = {box for box, found in boxes.items() if not found}
    if len(prompted) >= _FEWEST:
        return holding_only(lambda passage: is_generic(passage.words))
    return prompted


def _guides(passage: Passage) -> bool:
    labels = (passage.words.partition(":")[0], passage.lead, *passage.headings[1:])
    return any(map(is_hint_label, labels)) or is_guidance(passage.text)
