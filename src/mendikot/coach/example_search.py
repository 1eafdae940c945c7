"""Finds a typical example of why one action is better than another, from the seat's view alone."""

from collections import Counter
from collections.abc import Iterator
from math import log
from random import Random
from typing import NamedTuple

from mendikot.bots.heuristic.knowledge import Knowledge
from mendikot.bots.heuristic.manners import penalties
from mendikot.bots.search.api import MAX_WORLDS, Playout, World
from mendikot.coach.evaluation import Evaluator
from mendikot.coach.examples import FACE_DOWN, IN_HAND, UNDEALT, Example, imagined_deal, layout_of
from mendikot.coach.reasons import fault_of
from mendikot.rules import Action, Card, Deal, IllegalError, Suit, View

WORLDS = 4 * MAX_WORLDS
_MOST_WORLDS = 4 * WORLDS
# A ten that changes hands at least this often, next to the one that does most, may be shown if it is quicker.
_NEARLY_AS_COMMON = 0.7
# Less will do for the ten that the reason speaks of, so that the example bears the reason out.
_COMMON_IF_NAMED = 0.3
# In both lines together.
_PLAIN_TRICKS = 6
# Only this share of the candidates is considered, the shortest. The very shortest is often a freak.
_SHORT_SHARE = 1 / 3
_FINALISTS = 6
# What counts against a candidate, in tricks: each factor of e by which its suit lengths are rare, and an odd play.
_RARITY, _ODD_PLAY = 0.5, 3

_Ten = tuple[Card, int]
"""A ten, and how many of its twins were gathered before it."""


class _Candidate(NamedTuple):
    """A world in which the better action scores more, and how many actions of each playout show why."""

    world: World
    lengths: tuple[int, int]


class _Finalist(NamedTuple):
    cost: float
    is_plain: bool
    example: Example


def find_example(view: View, worse: Action, better: Action) -> Example | None:
    """A common way in which `better` gains, in an ordinary layout that shows it soon. None if it never gains."""
    evaluator, rng = Evaluator(view, None), Random(f"example {len(view.history)}")
    if evaluator.representative(worse) == evaluator.representative(better):
        return None
    points, worlds, named = evaluator.points, list[World](), _tens_named(view, worse, better)
    for count in (WORLDS, _MOST_WORLDS):
        while len(worlds) < count:
            if not (more := evaluator.play_out((worse, better), rng.getrandbits(64))):
                return None
            worlds += more
        gains = [points[world.playouts[1].outcome] - points[world.playouts[0].outcome] for world in worlds]
        found = min(_finalists(view, worlds, gains, named), default=None)
        # A small gain can be lost in the noise of the first sample, and a larger one may hold a plainer example.
        if found and found.is_plain and sum(gains) > 0:
            break
    return found.example if found else None


def _tens_named(view: View, worse: Action, better: Action) -> set[Card]:
    """The tens that the learner has been told of, or can see at stake."""
    fault = fault_of(view, worse, better)
    if fault and "ten" in fault["details"]:
        return {Card(str(fault["details"]["ten"]))}
    played = [action.card for action in (worse, better) if action.card and action.card.is_ten]
    return {*played, *_tens_at_stake(view)}


def _finalists(view: View, worlds: list[World], gains: list[int], named: set[Card]) -> Iterator[_Finalist]:
    rarity = _Rarity(worlds)

    def tricks(candidate: _Candidate) -> float:
        return sum(candidate.lengths) / view.rules.players

    def cost(candidate: _Candidate) -> float:
        return tricks(candidate) + _RARITY * rarity.of(candidate.world)

    candidates = sorted(_candidates(view, worlds, gains, named), key=tricks)
    short = candidates[: max(_FINALISTS // 2, round(_SHORT_SHARE * len(candidates)))]
    percents = [round(100 * sum(sign * gain > 0 for gain in gains) / len(gains)) for sign in (1, -1)]
    for candidate in sorted(short, key=cost)[:_FINALISTS]:
        layout = _layout(view, candidate.world)
        lines = [tuple(each.actions[:n]) for each, n in zip(candidate.world.playouts, candidate.lengths, strict=True)]
        try:
            deal = imagined_deal(view, layout)
        except IllegalError:
            continue  # Under cut-five the sampler ignores what the first five cards showed.
        odd_plays = sum(_odd_plays(deal, line) for line in lines)
        is_plain = tricks(candidate) <= _PLAIN_TRICKS and odd_plays < 1
        example = Example(layout, lines[0], lines[1], *percents)
        yield _Finalist(cost(candidate) + _ODD_PLAY * odd_plays, is_plain, example)


def _candidates(view: View, worlds: list[World], gains: list[int], named: set[Card]) -> list[_Candidate]:
    """The worlds that gain in the usual way: a certain ten changes hands, or with None only tricks do."""
    net: Counter[_Ten | None] = Counter()
    found: dict[_Ten | None, list[_Candidate]] = {}
    mixed = []
    for world, gain in zip(worlds, gains, strict=True):
        if not gain:
            continue
        (lost, at_worse), (won, at_better) = (_tens_gathered(view, playout) for playout in world.playouts)
        swings = {ten: won[ten] - lost[ten] for ten in won if ten in lost and won[ten] != lost[ten]}
        net.update(swings)
        net[None] += 0 if swings else 1 if gain > 0 else -1
        if gain < 0:
            continue
        whole = _Candidate(world, (len(world.playouts[0].actions), len(world.playouts[1].actions)))
        if -1 in swings.values():
            # One ten for another explains nothing, so such a world is shown whole, and only for want of any other.
            mixed.append(whole)
        elif not swings:
            found.setdefault(None, []).append(whole)
        else:
            for ten in swings:
                found.setdefault(ten, []).append(_Candidate(world, (at_worse[ten], at_better[ten])))
    most = max((net[cause] for cause in found), default=0)
    least = max(1, _COMMON_IF_NAMED * most)
    as_named = [cause for cause in found if cause and cause[0] in named and net[cause] >= least]
    common = [cause for cause in found if net[cause] >= min(most, _NEARLY_AS_COMMON * most)]
    return [candidate for cause in as_named or common for candidate in found[cause]] or mixed


def _tens_at_stake(view: View) -> list[Card]:
    return [ten for trick in (*view.board.pile, view.board.trick) for ten in trick.tens]


def _tens_gathered(view: View, playout: Playout) -> tuple[dict[_Ten, int], dict[_Ten, int]]:
    """For each ten that the playout gathers: 1 if it is the seat's team's or else 0, and after how many actions."""
    at_stake, is_ours, when = _tens_at_stake(view), dict[_Ten, int](), {}
    for done, (action, team) in enumerate(zip(playout.actions, playout.gathered, strict=True), 1):
        if action.verb == "play" and action.card and action.card.is_ten:
            at_stake.append(action.card)
        while team >= 0 and at_stake:
            card = at_stake.pop()
            ten = card, sum(other is card for other, _ in is_ours)
            is_ours[ten], when[ten] = int(team == view.seat % 2), done
    return is_ours, when


class _Rarity:
    """How unusual a world's suit lengths are among those sampled, as a negative log likelihood."""

    def __init__(self, worlds: list[World]) -> None:
        self._counts, self._worlds = Counter(each for world in worlds for each in self._lengths(world)), len(worlds)

    def of(self, world: World) -> float:
        return -sum(log(self._counts[each] / self._worlds) for each in self._lengths(world))

    @staticmethod
    def _lengths(world: World) -> list[tuple[int, Suit, int]]:
        hands = [[card.suit for card in hand + rest] for hand, rest in zip(world.hands, world.to_come, strict=True)]
        return [(seat, suit, hand.count(suit)) for seat, hand in enumerate(hands) for suit in Suit]


def _odd_plays(deal: Deal, line: tuple[Action, ...]) -> float:
    """How many plays after the first would look wrong to a player, which would make the example unconvincing."""
    total, deal = 0.0, deal.after(line[0])
    for action in line[1:]:
        if len(deal.legal) > 1:
            view = deal.view(deal.turn)
            total += penalties(view).get(action, 0) + _leads_ten_into_higher(view, action)
        deal = deal.after(action)
    return total


def _leads_ten_into_higher(view: View, action: Action) -> bool:
    ten = action.card
    return bool(ten and ten.is_ten and not view.board.trick and Knowledge(view).higher_out(ten))


def _layout(view: View, world: World) -> str:
    holders = [(card, IN_HAND[seat]) for seat, hand in enumerate(world.hands) for card in hand]
    holders += [(card, UNDEALT[seat]) for seat, cards in enumerate(world.to_come) for card in cards]
    if world.face_down:
        holders.append((world.face_down, FACE_DOWN))
    return layout_of(view, holders)
