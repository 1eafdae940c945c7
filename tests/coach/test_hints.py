from random import Random

import pytest

from mendikot.bots import create_bot
from mendikot.coach.english import sentence
from mendikot.coach.hints import hint
from mendikot.coach.measuring import measured
from mendikot.coach.pricing import Study
from mendikot.coach.verdicts import judge
from mendikot.rules import Action, Deal, Rules
from mendikot.rules.options import CHOICES
from tests.strategies import moments, redealt

HAND = "TH 8H 3H 9S 5S 2S 9D 7D 5D JC 8C 5C 2C"


def test_a_ten_is_given_to_a_partner_who_has_won_the_trick(position):
    action, reason = hint(position(HAND, "4H AH 2H"), seed=1)
    assert action == "TH"
    assert sentence(reason) == "Your partner's A♥ is winning and no opponent can beat it: give them your 10♥."


@pytest.mark.parametrize(("trump", "players"), list(zip(CHOICES["trump"], [4, 6, 8, 4, 6, 8, 4], strict=True)))
def test_moving_the_unseen_cards_changes_no_hint(trump, players):
    rng = Random(2)
    for deal in moments(Deal.shuffled(Rules(trump=trump, players=players), rng=rng), rng)[:26:12]:
        other = redealt(deal, deal.turn, rng)
        assert other.hands_dealt != deal.hands_dealt
        assert hint(deal.view(deal.turn), 7) == hint(other.view(other.turn), 7)


def test_a_seat_that_follows_every_hint_makes_no_mistake():
    deal, bot = Deal.shuffled(Rules(trump="ask"), rng=Random(3)), create_bot("medium", seed=1)
    while not deal.is_over:
        view = deal.view(deal.turn)
        if deal.turn == deal.board.leader:
            action, reason = hint(view, 1)
            assert sentence(reason)
            assert judge(view, action, 2, 10_000).verdict == "fine"
        deal = deal.after(action if deal.turn == deal.board.leader else bot.choose(view))


def test_a_measured_reason_gives_the_chances_of_both_choices(position):
    reason = measured(Study(position(HAND, "4H AH 2H"), 1), Action("TH"), Action("3H"), 2)
    assert 100 >= reason["details"]["percent"] > reason["details"]["against"] + 5 > 5
    assert "% of the time with 10♥, and " in sentence(reason)


def test_only_choices_that_come_out_level_are_a_close_call(position):
    study = Study(position("TH 7H 5H 9S 5S 2S 9D 7D 5D JC 8C 5C 2C", "4H AH 2H"), 1)
    level, worse = (measured(study, Action("5H"), Action(other), 2, may_be_close=True) for other in ("7H", "TH"))
    assert sentence(level).endswith("% of the time with either 5♥ or 7♥.")
    assert worse["code"] != "close"
