"""The four levels, and `create_bot`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Protocol

from mendikot.bots.heuristic import easy, medium
from mendikot.bots.search_weights import weights_for
from mendikot.rules import Action, IllegalError, MalformedError, View
from mendikot.rules.errors import quoted

Strategy = Callable[[View, Random], Action]

_HEURISTICS: dict[str, Strategy] = {"easy": easy.choose, "medium": medium.choose}
THINK_MS = {"hard": 3, "expert": 200}
"""The levels that search, and the longest that each thinks unless told otherwise."""
LEVELS = (*_HEURISTICS, *THINK_MS)
MOST_THINK_MS = 3_600_000


class Bot(Protocol):
    """A computer player. It keeps nothing between views, so one may serve any seats, deals and threads."""

    def choose(self, view: View) -> Action:
        """One of `view.legal`. Raises `IllegalError` if the seat is not on turn."""


def create_bot(level: str, *, seed: int | None = None, think_ms: int | None = None) -> Bot:
    """A player of one of `LEVELS`. Raises `MalformedError` for any other level.

    With `seed`, its answer depends on the seed and the view alone. `think_ms` caps the time spent
    searching for a move, or with `seed` stands for a fixed amount of work; `easy` and `medium` do not search.
    The first choice of `hard` or `expert` in a process also loads the compiled search.
    """
    if level not in LEVELS:
        raise MalformedError("unknown-level", found=quoted(level), allowed=",".join(LEVELS))
    if think_ms is not None and (type(think_ms) is not int or think_ms < 0):
        raise MalformedError("bad-think-time", found=quoted(think_ms))
    if level in _HEURISTICS:
        return StrategyBot(_HEURISTICS[level], seed)
    # More time makes `hard` no stronger, or it would be `expert`.
    most = THINK_MS[level] if think_ms is None or level == "hard" else MOST_THINK_MS
    return StrategyBot(partial(_search, most if think_ms is None else min(think_ms, most), seed is not None), seed)


def _search(think_ms: int, is_fixed: bool, view: View, rng: Random) -> Action:
    # Imported late, since most programs and tables that name a level never search.
    from mendikot.bots.search import api

    # Before the clock starts.
    api.load_search(weights_for(view.rules))
    return api.choose(view, rng, api.Budget(think_ms, is_fixed))


@dataclass(frozen=True, slots=True)
class StrategyBot:
    """A `Bot` that asks `strategy` whenever it has a choice."""

    strategy: Strategy
    seed: int | None

    def choose(self, view: View) -> Action:
        if view.board.is_over:
            raise IllegalError("deal-over.bot")
        if not view.legal:
            raise IllegalError("not-your-turn", seat=view.seat + 1, turn=view.board.turn + 1)
        if len(view.legal) == 1:
            return view.legal[0]
        # Random digests a string with SHA-512, which unlike hash() is the same in every process.
        key = None if self.seed is None else f"{self.seed} {len(view.history)} {' '.join(view.hand)}"
        return self.strategy(view, Random(key))


def prepare_search() -> None:
    """Load the search now, compiling it if need be, so that the first choice is quick."""
    from mendikot.bots.search import api

    api.load_search("one-pack")
