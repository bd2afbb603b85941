"""The five agents, the three names that each goes by, and the judges that can be chosen."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from ideawork.core.errors import IdeaError


@dataclass(frozen=True)
class Agent:
    filter: str  # on the command line, and as the rubric's file name
    name: str  # in an evaluation's `agents`
    key: str  # under an evaluation's `scores`


VC = Agent("vc", "vc", "vc")
MARKET = Agent("market", "market-analyst", "market_analyst")
YC = Agent("yc", "yc-founder-fit", "yc_founder_fit")
TWEAK = Agent("tweak", "tweakidea", "tweakidea")
CLARITY = Agent("clarity", "clarity", "clarity")
AGENTS = (VC, MARKET, YC, TWEAK, CLARITY)
COMBINED = (VC.key, MARKET.key, YC.key)
JUDGES = ("auto", "claude", "command", "local")


def is_agent(name: str) -> bool:
    return any(name.lower() in astuple(agent) for agent in AGENTS)


def agent_named(name: str) -> Agent:
    for agent in AGENTS:
        if name.lower() in astuple(agent):
            return agent
    choices = ", ".join(agent.filter for agent in AGENTS)
    raise IdeaError(f"There is no agent called {name!r}.", f"Choose from {choices}.")


def select(names: Iterable[str]) -> tuple[Agent, ...]:
    """The agents named, in their fixed order; all five if none is."""
    chosen = {agent_named(name) for name in names}
    return tuple(agent for agent in AGENTS if agent in chosen or not chosen)
