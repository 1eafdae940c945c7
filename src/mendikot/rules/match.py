"""A match: deals until a team reaches the target."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random, SystemRandom

from .deal import Deal
from .dealing import draw_for_dealer
from .errors import IllegalError
from .faults import with_facts
from .options import Rules, checked_seat
from .result import Pair, Result, dealer_after, match_winner, run_after, score_after


@dataclass(frozen=True, slots=True)
class Match:
    """A match at one moment. `Match(rules)` has no deals yet; only its last deal can be unfinished.

    >>> match, rng = Match(Rules(target=3)), Random(1)
    >>> while not match.is_over:
    ...     match = match.after_shuffle(rng)
    ...     while not match.deal.is_over:
    ...         match = match.after(rng.choice(match.deal.legal))
    >>> match.score[match.winner] >= 3
    True
    """

    rules: Rules = field(default_factory=Rules)
    deals: tuple[Deal, ...] = field(default=(), init=False)

    @property
    def deal(self) -> Deal:
        """The latest deal. Raises `IllegalError` before the first."""
        if not self.deals:
            raise IllegalError("not-dealt", "No cards have been dealt yet.")
        return self.deals[-1]

    @property
    def results(self) -> tuple[Result, ...]:
        """The results of the finished deals."""
        return tuple(deal.result for deal in self.deals if deal.is_over)

    @property
    def score(self) -> Pair:
        """Each team's points."""
        if not self.deals:
            return (0, 0)
        return score_after(self.deal.score, self.deal.result) if self.deal.is_over else self.deal.score

    @property
    def run(self) -> Pair:
        """Each team's plain wins in a row."""
        if not self.deals:
            return (0, 0)
        return run_after(self.deal.run, self.deal.result) if self.deal.is_over else self.deal.run

    @property
    def winner(self) -> int | None:
        """The team that has reached the target, if one has."""
        return match_winner(self.rules, self.score)

    @property
    def is_over(self) -> bool:
        """Whether a team has won."""
        return self.winner is not None

    @property
    def next_dealer(self) -> int | None:
        """The dealer of the first deal not yet finished. None before any deal: anyone may start."""
        if not self.deals:
            return None
        deal = self.deal
        return dealer_after(self.rules, deal.dealer, deal.result) if deal.is_over else deal.dealer

    def after(self, action: str) -> "Match":
        """The match once the seat on turn has done `action`. Raises as `Deal.after` does."""
        return match_of(self.rules, (*self.deals[:-1], self.deal.after(action)))

    def after_shuffle(self, rng: Random | None = None) -> "Match":
        """The match with its next deal shuffled and dealt. The players draw for the first dealer."""
        self._check_can_deal(len(self.deals))
        rng, dealer = rng or SystemRandom(), self.next_dealer
        if dealer is None:
            dealer, _ = draw_for_dealer(self.rules, rng)
        deal = Deal.shuffled(self.rules, dealer, rng, score=self.score, run=self.run)
        return match_of(self.rules, (*self.deals, deal))

    def after_dealing(self, dealer: int, hands: Iterable[str | Iterable[str]], *, drawn: str | None = None) -> "Match":
        """The match with given cards as its next deal. Raises `IllegalError` for the wrong dealer."""
        deal = next_deal(self.rules, self.deal if self.deals else None, len(self.deals), dealer, hands, drawn)
        return match_of(self.rules, (*self.deals, deal))

    def _check_can_deal(self, dealt: int) -> None:
        if self.deals and not self.deal.is_over:
            raise IllegalError("deal-not-over", f"Deal {dealt} is unfinished, so no deal can follow it.")
        if self.is_over:
            raise IllegalError("match-over", f"The match ended with deal {dealt}, so no deal can follow it.")


def next_deal(
    rules: Rules, last: Deal | None, dealt: int, dealer: int, hands: Iterable[str | Iterable[str]], drawn: str | None
) -> Deal:
    """The deal of given cards that follows `last`, which was deal number `dealt`."""
    latest = match_of(rules, [last] if last else [])
    latest._check_can_deal(dealt)
    dealer, due = checked_seat(rules, dealer, "dealer"), latest.next_dealer
    if due is not None and due != dealer:
        entry = f"'dealer': {due}"
        error = IllegalError("wrong-dealer", f"The dealer should be seat {due + 1} ({entry}), not seat {dealer + 1}.")
        raise with_facts(error, due=due + 1, entry=entry, seat=dealer + 1)
    return Deal.from_hands(rules, dealer, hands, drawn=drawn, score=latest.score, run=latest.run)


def match_of(rules: Rules, deals: Iterable[Deal]) -> Match:
    """The match of `deals`, which it trusts to follow one another."""
    # `deals` is no argument of the constructor, so that every public match has passed the referee.
    match = Match(rules)
    object.__setattr__(match, "deals", tuple(deals))
    return match
