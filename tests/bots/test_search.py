"""`hard` and `expert`: what they read from the play, what they play for, and how they spend their time."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given

from mendikot.bots import create_bot
from mendikot.bots.search.benchmark import decisions
from mendikot.bots.search.encoding import (
    DRAW,
    LOSS,
    MAX_WORLDS,
    MENDIKOT,
    MENDIKOT_AGAINST,
    WHITEWASH,
    WIN,
    action_number,
    card_layers,
)
from mendikot.bots.search.jit import entry
from mendikot.bots.search.jobs import thread_memory
from mendikot.bots.search.kernel.from_view import replay_view
from mendikot.bots.search.nn.network import WIDTH
from mendikot.bots.search.nn.weights import FILES, FINEST_STEP, read_weights, shipped, write_weights
from mendikot.bots.search.payoffs import DEFAULT_PAYOFFS, for_opponents, match_payoffs, stake_class
from mendikot.bots.search.search import STRONGEST, Budget, choose
from mendikot.bots.search.solver import new_stack, solve_action
from mendikot.bots.search.trials import EncodedView, Trials
from mendikot.rules import Action, Card, Deal, MalformedError, Rules
from tests.strategies import SOME_CARDS, fresh_deals, seeded


@entry
def solve(worlds, action, payoffs, stack, values):
    solve_action(worlds, action, payoffs, stack, values)


@pytest.fixture(scope="module")
def views():
    return list(decisions(7))


def expected(view, measure, trust):
    """The mean of `measure` over the hands of imagined deals."""
    trials, means = Trials(EncodedView(view), [action_number(view.legal[0])], DEFAULT_PAYOFFS, (0,), 1, trust), []
    for _ in range(40):
        trials.add(MAX_WORLDS)
        means.append(measure(thread_memory().worlds["hands"][:, :, 0]).mean())
    return np.mean(means)


def test_a_partner_who_gave_no_ten_to_a_winning_ace_is_thought_not_to_have_it(position):
    view = position("8H 6H 9S 5S 2S 9D 7D 5D JC 8C 5C 2C", "AH 2H 3H 4H")

    def partner_has_it(hands):
        return hands[:, 2] & card_layers([Card("TH")])[0] != 0

    assert expected(view, partner_has_it, (0.0, 0.0)) == pytest.approx(1 / 3, abs=0.04)
    assert expected(view, partner_has_it, STRONGEST.guesser_weights) < 0.15


def test_one_rounds_worlds_share_a_card_out_evenly(position):
    view = position("KH 8H 6H 9S 5S 2S KD 7D 5D JC 8C 5C 2C")
    for seed in range(5):
        Trials(EncodedView(view), [action_number(view.legal[0])], DEFAULT_PAYOFFS, (0,), seed, (0.0, 0.0)).add(60)
        has_ace = thread_memory().worlds["hands"][:60, 1:4, 0] & card_layers([Card("AS")])[0] != 0
        assert has_ace.sum(axis=0) == pytest.approx([20, 20, 20], abs=3)


def test_the_policy_reads_which_card_each_seat_played(position):
    hand = "KH 8H 9S 5S 2S KD 7D 5D JC 8C 5C 2C"
    one, other = (EncodedView(position(hand, play)).policy_chances() for play in ("AH 2H 9H 3H", "AH 9H 2H 3H"))
    assert one.keys() == other.keys()
    assert one != pytest.approx(other, abs=1e-3)


def test_the_seat_that_chose_trump_is_thought_to_be_long_in_it(position):
    view = position("KH 8H 6H 9S 5S 2S 9D 7D 5D JC 8C 5C 2C", "call_S deal 2H", trump="called")

    def leaders_trumps(hands):
        return np.bitwise_count(hands[:, 0] & 0x1FFF)

    assert expected(view, leaders_trumps, STRONGEST.guesser_weights) > expected(view, leaders_trumps, (0.0, 0.0)) + 0.4


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize(
    ("hand", "play", "options", "sensible"),
    [
        ("TH 8H 6H 9S 5S 2S 9D 7D 5D JC 8C 5C 2C", "2H AH 3H", {}, {"TH"}),
        # The two low cards are worth the same, to within 0.01 points.
        ("TH 8H 6H 9S 5S 2S 9D 7D 5D JC 8C 5C 2C", "AH 2H 3H", {}, {"6H", "8H"}),
        ("AH 8H 6H 9S 5S 2S 9D 7D 5D JC 8C 5C 2C", "KH 2H TH", {}, {"AH"}),
        ("AS 9S 5S 2S TD 9D 7D 5D 2D JC 8C 5C 2C", "2H AH 3H", {}, {"TD"}),
        ("AS 9S 5S 2S KD 9D 7D 5D 2D JC 8C 5C 2C", "AH 2H TH", {}, {"2S", "5S"}),
        ("AS 9S 5S 2S KD 9D 7D 5D 2D JC 8C 5C 2C", "hide_?? deal AH 2H TH", {"trump": "ask"}, {"ask"}),
        ("AD KD 9D 4D 2C", "", {"trump": "called"}, {"call D"}),
        ("AD KD 9D 4D 2C", "", {"trump": "hidden"}, {"hide 4D", "hide 9D", "hide KD", "hide AD"}),
        ("AD KD QD TD 9D 7D 4D 5S 4S 2S 8C 5C 2C", "AH 2H 3H", {"trump": "cut"}, {"TD", "4D", "7D"}),
    ],
)
def test_it_makes_the_play_that_any_good_player_would(level, hand, play, options, sensible, position):
    assert create_bot(level, seed=1, think_ms=20).choose(position(hand, play, **options)) in sensible


@pytest.mark.parametrize(("level", "change"), [("hard", 40), ("expert", -1)])
def test_a_view_with_an_impossible_hand_never_reaches_compiled_code(level, change):
    view = Deal.shuffled(Rules(trump="cut"), rng=Random(1)).view(1)
    for hand in (view.rules.pack[: 13 + change], view.hand[:1] * 13):
        with pytest.raises(MalformedError) as refused:
            create_bot(level).choose(replace(view, hand=hand))
        assert refused.value.code == "impossible-view"


def test_the_score_changes_the_play(views):
    bot = create_bot("expert", seed=1, think_ms=0)
    level = [bot.choose(view) for view in views]
    for_kots = [replace(view, board=view.board._replace(rules=replace(view.rules, points=(0, 1, 1)))) for view in views]
    assert level != [bot.choose(view) for view in for_kots]
    assert level != [bot.choose(replace(view, score=(4, 4))) for view in views]


def extra_for_a_mendikot(values):
    return (values[MENDIKOT] - values[WIN]) / (values[WIN] - values[DRAW])


def test_at_match_point_a_win_is_nearly_as_good_as_a_mendikot():
    assert match_payoffs(Rules(target=0), (9, 2), (0, 0), 0) == pytest.approx(DEFAULT_PAYOFFS)
    assert extra_for_a_mendikot(match_payoffs(Rules(), (0, 0), (0, 0), 0)) == pytest.approx(1, abs=0.15)
    ahead = match_payoffs(Rules(), (2, 4), (0, 0), 1)
    assert extra_for_a_mendikot(ahead) < 0.2 < extra_for_a_mendikot(for_opponents(ahead))


def test_under_kots_a_win_is_worth_its_place_in_a_streak():
    kots = Rules.preset("dehla-kots")
    fresh, nearly, last = (match_payoffs(kots, (0, 0), (wins, 0), 0) for wins in (0, 5, 6))
    assert fresh[WIN] - fresh[LOSS] < nearly[WIN] - nearly[LOSS] < last[WIN] - last[LOSS]
    assert fresh[LOSS] - fresh[MENDIKOT_AGAINST] > 5 * (fresh[WIN] - fresh[LOSS])
    assert last[MENDIKOT] - last[WIN] < 0.2


@seeded(200)
@given(fresh_deals())
def test_one_teams_gain_is_the_others_loss_under_any_scoring(deal):
    ours, theirs = (match_payoffs(deal.rules, deal.score, deal.run, team) for team in (0, 1))
    assert len(ours) == WHITEWASH + 1
    assert for_opponents(ours) == pytest.approx(theirs, abs=1e-6)
    assert stake_class(ours) in range(15)


@pytest.mark.parametrize("score", [(5, 0), (9, 9), (10**400, 3)])
@pytest.mark.parametrize("target", [0, 5])
def test_a_score_past_the_end_of_the_match_still_gets_an_answer(score, target, position):
    view = position("TH 8H 6H 9S 5S 2S 9D 7D 5D JC 8C 5C 2C", "2H AH 3H", target=target, streak=3)
    assert create_bot("hard").choose(replace(view, score=score, run=score)) == "TH"


@pytest.mark.parametrize("milliseconds", [0, 3, 20])
def test_seeded_work_stays_within_the_allowance(milliseconds, views):
    spent = []
    for view in views[:80]:
        budget = Budget(milliseconds, is_fixed=True)
        choose(view, Random(1), budget)
        spent.append(budget.spent)
    assert milliseconds / 2 <= max(spent) <= milliseconds * 1.2


def test_threads_get_the_answers_that_one_alone_gets(views):
    bot = create_bot("hard", seed=2)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(bot.choose, views)) == [bot.choose(view) for view in views]


@pytest.mark.slow
def test_search_sometimes_overrules_the_policy(views):
    alone, searching = (create_bot("expert", seed=1, think_ms=ms) for ms in (0, 10))
    overruled = sum(alone.choose(view) != searching.choose(view) for view in views)
    assert 0.03 < overruled / len(views) < 0.4


def solved_by_the_referee(deal, team):
    if deal.is_over:
        result = deal.result
        return 0 if result.winner is None else result.points * (1 if result.winner == team else -1)
    return (max if deal.turn % 2 == team else min)(solved_by_the_referee(deal.after(each), team) for each in deal.legal)


@pytest.mark.parametrize(
    "options", [{}, {"trump": "ask"}, {"gather": "two-running"}, {"players": 6, "trump": "cut"}, *SOME_CARDS[:2]]
)
@pytest.mark.slow
def test_the_endgame_is_solved_as_trying_every_line_with_the_referee_solves_it(options):
    rng, rules, found = Random(4), Rules(**options), set()
    for _ in range(25):
        deal = Deal.shuffled(rules, rng=rng)
        while sum(len(deal.hand(seat)) for seat in range(rules.players)) > 11:
            deal = deal.after(rng.choice(deal.legal))
        world = replay_view(deal.view(deal.turn), (0, 0)).positions[-1:].copy()
        world["hands"][0, : rules.players] = [card_layers(deal.hand(seat)) for seat in range(rules.players)]
        if deal.face_down:
            world["face_down"] = action_number(Action(deal.face_down))
        for action in deal.legal:
            value = np.zeros(1)
            solve(world, action_number(action), np.array(DEFAULT_PAYOFFS), new_stack(), value)
            assert value[0] == solved_by_the_referee(deal.after(action), deal.turn % 2)
            found.add(value[0])
    assert len(found) >= (4 if rules.packs == 1 else 2)


def test_the_weights_are_small_and_hold_only_numbers():
    assert sum(path.stat().st_size for path in FILES.values()) < 5_000_000
    for path in FILES.values():
        with np.load(path, allow_pickle=False) as stored:
            assert {stored[name].dtype.name for name in stored} == {"int8", "float16", "float32"}


def test_stored_weights_are_within_half_a_step_of_the_trained_ones(tmp_path):
    trained = shipped("packs")._replace(policy=(shipped("one-pack").policy + shipped("packs").policy) / 2)
    write_weights(tmp_path / "weights.npz", trained)
    error = read_weights(tmp_path / "weights.npz").policy - trained.policy
    assert 0 < np.abs(error).max() <= max(np.abs(trained.policy).max() / 127, FINEST_STEP) / 2


def test_weights_that_do_not_fit_never_reach_compiled_code(tmp_path):
    whole = shipped("one-pack")
    for broken in (whole._replace(policy=whole.policy[:-WIDTH]), whole._replace(critic=whole.critic * np.nan)):
        write_weights(tmp_path / "weights.npz", broken)
        with pytest.raises(ValueError, match="does not hold"):
            read_weights(tmp_path / "weights.npz")
