"""How often a level plays a card that makes a partner wince. Exits 1 if any of the four faults is above 3%.

    python -m benchmarks.manners hard
    python -m benchmarks.manners expert --think-ms 20 --positions 200 --show

A position counts for a fault if the seat follows to a trick, and has both a card that commits the fault and a plainly
better one. It does not count if the seat may ask, or would set trump, since then more than the trick is at stake.
Positions whose result is already settled count too: a partner still sees the card.

Everything is judged from the seat's view, by what is certain. After a card, a team is SURE to gather the trick if
  - the trick is complete and the team has gathered it, which is the only case under two-running; or
  - the team is winning it, and no seat of the other team is still to play; or
  - the team is winning it, trump is known, and no card that the seat cannot see would beat the winning card.

waste-trump  A partner is winning the trick, and after some card from 2 to 9 a partner still is and the team is sure.
             The fault is to play the jack, queen, king or ace of trumps.
keep-ten     The seat is last to play and holds the ten of the suit led, after which its team is sure. The ten is not
             the highest trump left, which can wait. The fault is to play any other card.
lose-ten     The trick or the pile holds a ten, and some card saves it: the team is then sure, or under two-running the
             seat, last to play, wins the trick. The fault is to play a card after which the opponents are sure.
throw-ten    The seat may play a card that is not a ten. The fault is to play a ten after which the opponents are sure.

The positions come from deals among easy and medium, with one card in ten random, under ten rule sets in turn. A deal
gives at most one position for each fault.
"""

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from random import Random

from rich.console import Console
from rich.progress import track

from mendikot.arena import Level
from mendikot.arena.contest import rules_name
from mendikot.bots import LEVELS, Bot, create_bot
from mendikot.rules import Board, Card, Deal, Rules, View
from mendikot.rules.board import board_after
from mendikot.rules.cards import without
from mendikot.rules.result import is_settled

TARGET = 0.03
FRESH_SEED = 52_013
TABLES = (
    *map(Rules.preset, ("mindi", "mendikot", "dehla-pakad", "dehla-kots")),
    Rules(trump="ask"),
    Rules(trump="open"),
    Rules(trump="called", must_trump=True),
    Rules(players=6),
    Rules(players=6, trump="cut"),
    Rules(players=8),
)

Takers = dict[Card, int | None]
"""For each legal card, the team that is then sure to gather the trick."""
Position = tuple[View, set[Card]]
"""A view, and the cards that would be the fault."""


def waste_trump(view: View, takers: Takers) -> set[Card]:
    """High trumps, on a trick that a partner has won."""
    has_small_card = any(
        card.rank < 10 and team == view.seat % 2 and _winner_after(view, card) != view.seat
        for card, team in takers.items()
    )
    return {card for card in takers if has_small_card and card.suit is view.board.trump and card.rank > 10}


def keep_ten(view: View, takers: Takers) -> set[Card]:
    """Every card but the ten that would be safe."""
    ten = Card(f"T{view.board.trick.led}")
    can_wait = ten.suit is view.board.trump and not any(_beats(view.board, card, ten) for card in _unseen(view))
    is_due = _is_last(view) and takers.get(ten) == view.seat % 2 and not can_wait
    return set(takers) - {ten} if is_due else set()


def lose_ten(view: View, takers: Takers) -> set[Card]:
    """The cards that leave the opponents a ten which another would save."""
    board, ours = view.board, view.seat % 2
    can_save = ours in takers.values() or (
        _is_last(view) and any(_winner_after(view, card) == view.seat for card in takers)
    )
    is_at_stake = any(trick.tens for trick in (*board.pile, board.trick))
    return {card for card, team in takers.items() if is_at_stake and can_save and team == 1 - ours}


def throw_ten(view: View, takers: Takers) -> set[Card]:
    """The tens that the opponents would be sure of."""
    has_other = not all(card.is_ten for card in takers)
    return {card for card, team in takers.items() if has_other and card.is_ten and team == 1 - view.seat % 2}


FAULTS: dict[str, Callable[[View, Takers], set[Card]]] = {
    "waste-trump": waste_trump,
    "keep-ten": keep_ten,
    "lose-ten": lose_ten,
    "throw-ten": throw_ten,
}


def faults_open(view: View) -> dict[str, set[Card]]:
    """The faults that the seat on turn could commit and could avoid, each with the cards that commit it."""
    board, cards = view.board, [action.card for action in view.legal if action.card]
    if not board.trick or len(cards) < max(2, len(view.legal)):
        return {}
    if board_after(board, view.seat, cards[0]).trump_card != board.trump_card:
        return {}
    takers = {card: _taker(view, card) for card in cards}
    return {name: bad for name, fault in FAULTS.items() if (bad := fault(view, takers))}


def _taker(view: View, card: Card) -> int | None:
    board = board_after(view.board, view.seat, card)
    if not board.trick:
        return None if board.pile else board.tricks[-1].best.seat % 2
    if board.rules.gather == "two-running":
        return None
    best = board.trick.best
    is_unopposed = len(board.trick) == board.rules.players - 1 and board.turn % 2 == best.seat % 2
    is_unbeatable = board.trump is not None and not any(_beats(board, each, best.card) for each in _unseen(view))
    return best.seat % 2 if is_unopposed or is_unbeatable else None


def _beats(board: Board, card: Card, best: Card) -> bool:
    return card.rank + board.trick.later_twin_wins > best.rank if card.suit is best.suit else card.suit is board.trump


def _unseen(view: View) -> set[Card]:
    return set(without(view.board.unplayed, view.hand))


def _is_last(view: View) -> bool:
    return len(view.board.trick) == view.rules.players - 1


def _winner_after(view: View, card: Card) -> int:
    board = board_after(view.board, view.seat, card)
    return (board.trick or board.tricks[-1]).best.seat


def with_packs(rules: Rules, rng: Random) -> Rules:
    """The same house rules, with two packs at four seats or three at six."""
    packs = rng.choice((2, 3))
    return replace(rules, players=2 * packs, packs=packs, cards_each=15)


def collect(count: int, seed: int, has_twins: bool = False) -> dict[str, list[Position]]:
    """`count` positions for each fault."""
    rng, tables = Random(f"manners {seed}"), cycle(TABLES)
    bots = [create_bot(level, seed=seed) for level in ("easy", "medium")]
    positions: dict[str, list[Position]] = {name: [] for name in FAULTS}
    while any(len(found) < count for found in positions.values()):
        rules = next(tables)
        if has_twins:
            rules = with_packs(rules, rng)
        deal, seats = Deal.shuffled(rules, rng.randrange(rules.players), rng), rng.choices(bots, k=rules.players)
        met: dict[str, list[Position]] = {}
        while not deal.is_over:
            view = deal.view(deal.turn)
            for name, bad in faults_open(view).items():
                met.setdefault(name, []).append((view, bad))
            deal = deal.after(rng.choice(view.legal) if rng.random() < 0.1 else seats[view.seat].choose(view))
        for name, found in met.items():
            positions[name].append(rng.choice(found))
    return {name: found[:count] for name, found in positions.items()}


def lapses(bot: Bot, positions: list[Position], name: str = "") -> list[tuple[View, set[Card], str]]:
    """The positions in which `bot` commits the fault, with its card."""
    console = Console(stderr=True)
    asked = track(positions, name, console=console, transient=True) if console.is_terminal else positions
    return [(view, bad, card) for view, bad in asked if (card := str(bot.choose(view))) in bad]


def described(view: View, bad: set[Card], card: str) -> str:
    """A lapse in words, and its view, which `mendikot bot` reads."""
    board = view.board
    trick = ", ".join(f"{play.card}{' (partner)' * (play.seat % 2 == view.seat % 2)}" for play in board.trick)
    better = " ".join(action for action in view.legal if action.card not in bad)
    tens = [len(board.tens_won[team]) for team in (view.seat % 2, 1 - view.seat % 2)]
    return (
        f"played {card} on {trick}, not one of {better}. Hand {' '.join(view.hand)}; trump {board.trump or 'unknown'}; "
        f"tens {tens[0]} to {tens[1]}{', settled' * is_settled(board, view.run)}; {rules_name(view.rules)}\n"
        f"{json.dumps(view.to_json())}"
    )


def main() -> None:
    """Print a row for each fault."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs="+", choices=LEVELS, metavar="LEVEL", help=", ".join(LEVELS))
    parser.add_argument("--think-ms", type=int, help="the time a move, in place of the level's own")
    parser.add_argument("--positions", type=int, default=500, help="positions for each fault")
    parser.add_argument("--seed", type=int, default=FRESH_SEED, help="decides the positions and the level's play")
    parser.add_argument("--packs", action="store_true", help="two packs at four seats, and three at six")
    parser.add_argument("--show", action="store_true", help="print each position in which the level was at fault")
    args = parser.parse_args()
    if args.positions < 1 or (args.think_ms or 0) < 0:
        parser.error("--positions must be at least 1, and --think-ms at least 0")
    positions, shown, missed = collect(args.positions, args.seed, args.packs), [], 0
    print("| Level | Fault | Positions | Faults | Rate | Faults in settled deals | Target |\n" + "|---" * 7 + "|")
    for level in (Level(name, args.think_ms) for name in args.levels):
        bot = level.make(args.seed)
        for name, asked in positions.items():
            found = lapses(bot, asked, name)
            rate, settled = len(found) / len(asked), sum(is_settled(view.board, view.run) for view, _, _ in found)
            target = f"{TARGET:.0%}" + (" MISSED" if rate > TARGET else "")
            cells = (level.name, name, f"{len(asked):,}", f"{len(found):,}", f"{rate:.1%}", f"{settled:,}", target)
            print(f"| {' | '.join(cells)} |", flush=True)
            missed += rate > TARGET
            shown += [f"\n{level.name}, {name}: {described(*lapse)}" for lapse in found if args.show]
    if shown:
        print("\n".join(shown))
    if missed:
        sys.exit(f"{missed} of {len(FAULTS) * len(args.levels)} targets missed.")


if __name__ == "__main__":
    main()
