"""Model names and prices, from references/models.yaml."""

from dataclasses import dataclass
from pathlib import Path

from ideawork.core.errors import IdeaError
from ideawork.core.records import from_data
from ideawork.store.files import read_text
from ideawork.store.resources import resource
from ideawork.store.yaml_text import parse_yaml


@dataclass(frozen=True)
class Price:
    """Dollars for a million tokens."""

    input: float
    output: float
    cached: float


@dataclass(frozen=True)
class Prices:
    judge: str
    summary: str
    routing: str
    prices: dict[str, Price]
    searches: dict[str, float]


def load_prices(workspace: Path) -> Prices:
    path = resource("references/models.yaml", workspace)
    try:
        prices = from_data(Prices, parse_yaml(read_text(path)))
        if not prices.prices or not {"claude", "exa"} <= prices.searches.keys():
            raise ValueError("it needs a model's price, and those of claude and exa searches")
    except ValueError as error:
        place = f"{path}:{error.line}" if hasattr(error, "line") else path
        raise IdeaError(f"{place}: {error}.", "Mend the file, or remove it to use ours.") from error
    return prices
