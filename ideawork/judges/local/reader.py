"""The trained reader: what one passage says about each fact."""

import json
import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from ideawork.core.errors import IdeaError
from ideawork.core.records import from_data
from ideawork.core.text import digest
from ideawork.store import cache as store

if TYPE_CHECKING:
    from tokenizers import Tokenizer

Stance = Literal["for", "against", "claim"]
Progress = Callable[[str, int, int], None]

_STANCES: tuple[Stance, ...] = ("for", "against", "claim")
_WEIGHTS = Path(__file__).parent / "weights"
_MOST_THREADS = 4
_FAINT = 0.3
_FIGURE_ODDS = -1.0


@dataclass(frozen=True)
class Reading:
    """`figure_at` is where in the passage the number that belongs to this fact stands."""

    fact: str
    stance: Stance
    confidence: float
    figure_at: int | None = None


@cache
def weights_id() -> str:
    try:
        return f"{zlib.crc32((_WEIGHTS / 'reader.onnx').read_bytes()):08x}"
    except OSError as error:
        raise IdeaError(f"Cannot read {error.filename}.", "Install ideawork again.") from error


@cache
def tokenizer() -> "Tokenizer":
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(_WEIGHTS / "tokenizer.json"))


@cache
def _session() -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = 1  # passages are short, so several at once is quicker
    path = str(_WEIGHTS / "reader.onnx")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Reader:
    @cached_property
    def _names(self) -> dict[str, list[str]]:
        stored = _session().get_modelmeta().custom_metadata_map
        return {key: json.loads(stored[key]) for key in ("facts", "numeric")}

    def read(
        self, passages: Sequence[tuple[str, str]], owner: str, progress: Progress | None = None
    ) -> dict[tuple[str, str], tuple[Reading, ...]]:
        """Read (heading, words) pairs. Those that `owner` had last time come from the cache."""
        cache_key = f"readings-{digest(weights_id(), owner)}"
        try:
            known = from_data(dict[str, tuple[Reading, ...]], store.recall(cache_key))
        except ValueError:
            known = {}
        keys = {pair: digest(*pair) for pair in passages}
        unread = [pair for pair, key in keys.items() if key not in known]
        for done, (pair, readings) in enumerate(
            zip(unread, self._read_all(unread), strict=True), 1
        ):
            known[keys[pair]] = readings
            if progress:
                progress("Reading", done, len(unread))
        if unread:
            store.keep(cache_key, {key: list(map(asdict, known[key])) for key in keys.values()})
        return {pair: known[key] for pair, key in keys.items()}

    def _read_all(self, pairs: list[tuple[str, str]]) -> Iterator[tuple[Reading, ...]]:
        # The first is read alone, so that the model is loaded only once.
        yield from starmap(self._read, pairs[:1])
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
        try:
            yield from pool.map(lambda pair: self._read(*pair), pairs[1:])
        finally:
            pool.shutdown(cancel_futures=True)

    def _run(self, heading: str, words: str) -> tuple[Any, list[Any]]:
        """One passage at a time: in a quantised batch, each would change its neighbours' result."""
        import numpy as np

        encoding = tokenizer().encode(heading, words)
        rows = {"ids": encoding.ids, "parts": encoding.type_ids}
        inputs = {name: np.array([row], dtype=np.int64) for name, row in rows.items()}
        return encoding, [output[0] for output in _session().run(None, inputs)]

    def _read(self, heading: str, words: str) -> tuple[Reading, ...]:
        import numpy as np

        encoding, (stances, figures, _) = self._run(heading, words)
        odds = np.exp(stances - stances.max(axis=1, keepdims=True))
        chances = (odds / odds.sum(axis=1, keepdims=True))[:, 1:]
        own = [index for index, part in enumerate(encoding.sequence_ids) if part == 1]
        figure_at = {
            fact: encoding.offsets[own[int(column.argmax())]][0]
            for fact, column in zip(self._names["numeric"], figures[own].T, strict=True)
            if own and column.max() > _FIGURE_ODDS
        }
        return tuple(
            Reading(fact, _STANCES[int(row.argmax())], round(float(best), 3), figure_at.get(fact))
            for fact, row, best in zip(self._names["facts"], chances, chances.max(1), strict=True)
            if best >= _FAINT
        )

    def likeness(self, these: Sequence[str], those: Sequence[str]) -> float:
        """How near in subject two groups of passages are: about 0 when unrelated, at most 1."""
        import numpy as np

        def topics(texts: Sequence[str]) -> Any:
            rows = np.array([self._run("", words)[1][2] for words in (*texts, " ".join(texts))])
            return rows / np.linalg.norm(rows, axis=1, keepdims=True)

        return round(float((topics(these) @ topics(those).T).max()), 3)
