"""The compiled kernel is the rules written a second time. Here it is held to the referee at every action."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from mendikot.bots.heuristic.manners import clearest_equivalent
from mendikot.bots.search.encoding import DRAW, NONE, SEATS, UNSEEN, action_number, card_layers, cards_in
from mendikot.bots.search.jit import entry
from mendikot.bots.search.kernel import bits
from mendikot.bots.search.kernel.clues import act_with_clues, clearest
from mendikot.bots.search.kernel.from_view import replay_view, set_rules
from mendikot.bots.search.kernel.moves import begin, distinct, legal, shuffle
from mendikot.bots.search.kernel.outcomes import outcome_for
from mendikot.bots.search.kernel.position import LACKS, POSITION, new_positions
from mendikot.bots.search.kernel.rng import new_rng
from mendikot.bots.search.kernel.sampler import new_sampler, sample_world
from mendikot.bots.search.nn.critic import critic_features
from mendikot.bots.search.nn.features import MAX_FEATURES, TABLE
from mendikot.bots.search.nn.guesser import guesser_features
from mendikot.bots.search.nn.policy import policy_features
from mendikot.bots.search.nn.weights import ROWS
from mendikot.rules import Deal, Rules, Suit, View
from mendikot.rules.cards import in_order, without
from mendikot.rules.result import is_settled
from tests.strategies import ONE_PACK_CHOICES, SOME_CARDS

pytestmark = pytest.mark.slow

OPTIONS = ("players", "trump", "must_trump", "gather", "level_tens")
EVERY_GAME = [
    Rules(**dict(zip(OPTIONS, values, strict=True))) for values in product(*map(ONE_PACK_CHOICES.get, OPTIONS))
]
OTHER_CARDS = [
    Rules(**cards, **dict(zip(OPTIONS[1:4], values, strict=True)))
    for cards in (*SOME_CARDS, {"players": 8, "packs": 4})
    for values in product(*map(ONE_PACK_CHOICES.get, OPTIONS[1:4]))
][::3]
SUITS = list(Suit)
BEGIN, SHUFFLE = -1, -2


@entry
def kernel(positions, action, dice):
    p = positions[0]
    if action == BEGIN:
        begin(p)
    elif action == SHUFFLE:
        shuffle(p, dice)
    else:
        act_with_clues(p, action)
    return legal(p), distinct(p), outcome_for(p, 0), outcome_for(p, 1)


@entry
def imagined(positions, held, dealer, dice, worlds):
    found = 0
    for index in range(len(worlds)):
        worlds[index] = positions[-1]
        found += sample_world(positions[-1], held, dealer, dice, worlds[index], NONE)
    return found


def in_lockstep(rules, rng):
    """Each moment of a random deal: the referee's state, the kernel's, and what the kernel answers there."""
    deal, positions, dice = Deal.shuffled(rules, rng.randrange(rules.players), rng), new_positions(1), new_rng(0)
    set_rules(positions[0], rules, deal.dealer)
    kernel(positions, BEGIN, dice)
    for seat, cards in enumerate(deal.hands_dealt):
        positions["hands"][0, seat] = card_layers(cards[: deal.board.dealt])
        positions["to_come"][0, seat] = card_layers(cards[deal.board.dealt :])
    if deal.drawn:
        positions["trump"] = SUITS.index(deal.drawn.suit)
    while not deal.is_over:
        # Half of the time never asking, so that a card stays face down to the last trick.
        action = rng.choice([each for each in deal.legal if each != "ask" or deal.dealer % 2])
        answers = kernel(positions, action_number(action), dice)
        deal = deal.after(action)
        yield deal, positions[0].copy(), answers


@pytest.fixture(scope="module")
def moments():
    rng = Random(4)
    return [moment for rules in (*EVERY_GAME * 3, *OTHER_CARDS) for moment in in_lockstep(rules, rng)]


def test_the_state_and_the_legal_actions_are_the_referees(moments):
    for deal, p, (actions, *_) in moments:
        board, seats = deal.board, range(deal.rules.players)
        assert actions == sum(1 << action_number(action) for action in deal.legal)
        assert p["hands"][: len(seats)].tolist() == [card_layers(deal.hand(seat)) for seat in seats]
        assert (p["turn"], p["in_trick"], p["pile"]) == (deal.turn, len(board.trick), len(board.pile))
        assert p["trump"] == (SUITS.index(deal.trump) if deal.trump else NONE)
        assert p["face_down"] == (action_number(deal.face_down) if deal.face_down else NONE)
        assert p["gatherer"] == (NONE if board.gatherer is None else board.gatherer)
        assert (list(p["tens"]), tuple(p["tricks"])) == ([len(tens) for tens in board.tens_won], board.tricks_won)
        if board.trick:
            assert (p["best_seat"], p["best"]) == (board.trick.best.seat, action_number(board.trick.best.card))


def test_the_ending_is_the_referees_as_soon_as_it_is_settled(moments):
    seen, final = set(), None
    for deal, _, (_, _, first, second) in reversed(moments):
        if deal.is_over:
            result = deal.result
            size = ["draw", "win", "mendikot", "whitewash"].index(result.kind)
            final = DRAW + (-size if result.winner else size)
            seen.add(final)
        is_known = deal.is_over or is_settled(deal.board, deal.run)
        assert (first, second) == ((final, 2 * DRAW - final) if is_known else (NONE, NONE))
    assert seen == set(range(7))


def test_only_touching_cards_that_are_not_tens_count_as_one_choice(moments):
    for deal, _, (_, choices, _, _) in moments:
        board = deal.board
        contested = board.unplayed + ([board.trick.best.card] if board.trick else [])
        elsewhere = set(without(contested, deal.hand(deal.turn)))
        expected = []
        for action in deal.legal:
            card = action.card
            lower = [other for other in set(contested) if card and other.suit is card.suit and other.rank < card.rank]
            under = max(lower, key=lambda other: other.rank, default=None)
            if not under or under.is_ten or card.is_ten or elsewhere & {under, card}:
                expected.append(action_number(action))
        assert choices == sum(1 << number for number in expected)


@entry
def clearest_choices(positions):
    found = 0
    for action in range(64):
        if distinct(positions[0]) >> action & 1:
            found |= 1 << clearest(positions[0], action)
    return found


def test_of_touching_cards_the_kernel_plays_the_one_that_the_levels_play(moments):
    """The networks learn to read the play from the kernel's choices, and then read the levels'."""
    raised = 0
    for deal, p, (_, choices, _, _) in moments[::5]:
        # The levels also count the face-down card, if it is theirs.
        if not deal.is_over and not (deal.face_down and deal.turn == deal.board.leader):
            view = deal.view(deal.turn)
            lowest = [action for action in view.legal if choices >> action_number(action) & 1]
            expected = {action_number(clearest_equivalent(view, action)) for action in lowest}
            assert clearest_choices(np.array([p])) == sum(1 << number for number in expected)
            raised += expected != set(map(action_number, lowest))
    assert raised > 100


def test_a_seat_is_never_thought_to_lack_a_suit_that_it_holds(moments):
    for deal, p, _ in moments:
        for seat in range(deal.rules.players):
            for card in deal.hand(seat):
                assert p["shown"][4 * seat + SUITS.index(card.suit)] < LACKS or action_number(card) == p["known"]


def test_a_view_gives_the_same_position_without_the_unseen_cards(moments):
    for deal, p, _ in moments[::5]:
        if not deal.is_over:
            seen = replay_view(View.from_json(deal.view(deal.turn).to_json()), (0, 0)).positions[-1]
            expected = p.copy()
            expected["to_come"] = 0
            expected["hands"][np.arange(SEATS) != deal.turn] = 0
            if deal.face_down and deal.turn != deal.board.leader:
                expected["face_down"] = UNSEEN
            assert [name for name in POSITION.names if not np.array_equal(seen[name], expected[name])] == []


@entry
def listed_features(info, moment, features):
    policy_features(info.positions[moment], features[0])
    critic_features(info.positions[-1], features[1])
    guesser_features(info.positions, info.actions, moment, info.positions[moment].leader, features[2])


def test_every_feature_is_a_row_of_its_network(moments):
    """Compiled code checks no bounds."""
    features = np.zeros((3, TABLE + 1, 2 * MAX_FEATURES), np.uint16)
    for deal, p, _ in moments[::-5]:
        if not deal.is_over:
            info = replay_view(deal.view(deal.turn), (14, 14))
            listed_features(info._replace(positions=np.append(info.positions, p)), len(info.actions), features)
            assert features[:, :, 0].max() < MAX_FEATURES
            assert (features.max(axis=(1, 2)) < ROWS).all()


def worlds_for(view, how_many, dealer):
    story, worlds = replay_view(view, (0, 0)), new_positions(how_many)
    assert imagined(story.positions, story.held, dealer, new_rng(1), worlds) == how_many
    return worlds


def test_an_imagined_deal_fits_everything_that_is_certain(moments):
    for deal, p, _ in moments[::7]:
        if deal.is_over:
            continue
        for world in worlds_for(deal.view(deal.turn), 2, new_sampler()):
            parts, real = ([*map(cards_in, [*w["hands"].tolist(), *w["to_come"].tolist()])] for w in (world, p))
            hidden = cards_in([1 << int(world["face_down"])]) if deal.face_down else []
            assert [*map(len, parts)] == [*map(len, real)]
            assert list(in_order([card for part in (*parts, hidden) for card in part])) == deal.board.unplayed
            assert parts[deal.turn] == real[deal.turn]
            if known := deal.board.known_card:
                parts[deal.board.leader].remove(known)
            for place in np.flatnonzero(p["shown"] >= LACKS):
                assert SUITS[place % 4] not in {card.suit for card in parts[place // 4]}


def test_the_dealer_follows_its_odds():
    view, dealer = Deal.shuffled(Rules(trump="cut"), dealer=3, rng=Random(1)).view(0), new_sampler()
    card = action_number(next(card for card in view.rules.pack if card not in view.hand))
    for odds, share in ((1, 1 / 3), (4, 2 / 3)):
        dealer.card_odds[2, card] = odds
        assert (worlds_for(view, 4000, dealer)["hands"][:, 2, 0] >> card & 1).mean() == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize("rules", [Rules(), Rules(players=6, trump="open"), Rules.preset("two-packs")])
def test_a_shuffle_gives_every_seat_every_card_equally_often(rules):
    positions, dice, tally = new_positions(1), new_rng(9), Counter()
    set_rules(positions[0], rules, 0)
    for _ in range(4000):
        kernel(positions, SHUFFLE, dice)
        hands = np.hstack([positions["hands"][0], positions["to_come"][0]]).tolist()
        dealt = [(seat, card) for seat, layers in enumerate(hands) for card in cards_in(layers)]
        assert in_order(card for _, card in dealt) == rules.pack
        tally.update(dealt)
    even = {
        (seat, card): rules.pack.count(card) * 4000 / rules.players
        for seat in range(rules.players)
        for card in rules.pack
    }
    assert tally == pytest.approx(even, rel=0.15)


def test_the_nth_card_is_found_with_or_without_the_processors_help():
    by_clearing = bits.inlined(bits.nth_by_clearing)
    both = entry(lambda cards, place: (bits.nth(cards, place), by_clearing(cards, place)))
    places = [0, 5, 12, 16, 33, 60]
    assert [both(sum(1 << at for at in places), n) for n in range(6)] == [(at, at) for at in places]
