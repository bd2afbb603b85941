"""What a run used."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Usage:
    """`input_tokens` includes `cached_tokens`. `dollars` is None when a price is unknown."""

    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    searches: int = 0
    dollars: float | None = None
    seconds: float = 0
