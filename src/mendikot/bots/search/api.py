"""All that the rest of the project may use of the search. It imports neither numba nor NumPy until a search runs."""

from collections.abc import Iterable, Sequence

from mendikot.bots.search.encoding import (
    DRAW,
    LOSS,
    MAX_WORLDS,
    MENDIKOT,
    MENDIKOT_AGAINST,
    OUTCOMES,
    TRICKS_AHEAD,
    WHITEWASH,
    WIN,
    action_number,
    encode_hands,
)
from mendikot.bots.search.engine import use_engine
from mendikot.bots.search.payoffs import payoff_scale
from mendikot.bots.search.playouts import Playout, World, play_out
from mendikot.bots.search.search import STRONGEST, Budget, choose, load_search
from mendikot.bots.search.trials import EncodedView, Trials, Trust
from mendikot.rules import Action, Deal, View

__all__ = ["Budget", "Decision", "Playout", "Trials", "World", "choose", "load_search", "payoff_scale", "use_engine"]
__all__ += ["DRAW", "LOSS", "MAX_WORLDS", "MENDIKOT", "MENDIKOT_AGAINST", "OUTCOMES", "WHITEWASH", "WIN"]
__all__ += ["STRONGEST", "TRICKS_AHEAD", "Trust"]


class Decision:
    """The distinct actions of the seat on turn. Of touching cards, the lowest represents them all."""

    def __init__(self, view: View, trust: Trust = STRONGEST.guesser_weights) -> None:
        self.view, self._encoded, self._trust = view, EncodedView(view), trust
        self._legal = {action_number(action): action for action in view.legal}
        self.chances = {self._legal[number]: chance for number, chance in self._encoded.policy_chances().items()}
        """How often the policy would choose each."""

    @property
    def favourite(self) -> Action:
        """The action that the policy likes best."""
        return max(self.chances, key=self.chances.__getitem__)

    def representative(self, action: Action) -> Action:
        """The key of `chances` that has the same effect as a legal `action`."""
        return max((each for each in self.chances if action_number(each) <= action_number(action)), key=action_number)

    def trials(
        self,
        actions: Iterable[Action],
        payoffs: Sequence[float],
        tricks_ahead: tuple[int, ...],
        seed: int,
        deal: Deal | None = None,
    ) -> Trials:
        """Start trying `actions`, with a payoff for each outcome. The same `seed` samples the same worlds.

        With `deal`, every world has its real hands, and only undealt cards are random.
        """
        numbers, hands = map(action_number, actions), encode_hands(deal) if deal else ()
        return Trials(self._encoded, numbers, payoffs, tricks_ahead, seed, self._trust, hands)

    def play_out(self, actions: Sequence[Action], seed: int) -> list[World]:
        """`MAX_WORLDS` sampled worlds, in each of which the policy plays on after each of `actions`."""
        return play_out(self._encoded, actions, self._trust, seed)

    def remaining(self, trials: Trials) -> list[Action]:
        """The actions that `trials` has not dropped, in the order of its rows."""
        return [self._legal[number] for number in trials.actions]
