from random import Random

import pytest

from mendikot.bots import create_bot
from mendikot.coach.english import sentence
from mendikot.coach.example_search import find_example
from mendikot.coach.examples import FACE_DOWN, IN_HAND, UNDEALT, Example, endings, imagined_deal, layout_of
from mendikot.coach.verdicts import judge
from mendikot.rules import Action, Deal, Rules
from mendikot.rules.house_rules import CHOICES
from tests.coach.claims import check_example
from tests.strategies import SOME_CARDS, moments, redealt

LOW = "9S 5S 2S 9D 7D 5D JC 8C 5C 2C"


def test_a_ten_not_given_to_a_partner_is_shown_caught_and_then_safe(position):
    view = position(f"TH 8H 3H {LOW}", "4H AH 2H")
    example = find_example(view, Action("3H"), Action("TH"))
    assert example.better == ("TH",)
    assert len(example.worse) <= 1 + 3 * 4
    assert example.gains > 2 * example.loses
    assert [sentence(each) for each in endings(imagined_deal(view, example.layout), example)] == [
        "This way, the opponents take 10♥.",
        "This time your team takes 10♥ instead.",
    ]
    assert Example.from_text(example.to_text()) == example


def test_the_layout_is_an_ordinary_one_though_a_freak_would_be_quicker(position):
    # The quickest loss has the next player trump the first round of hearts.
    view = position(f"AH TH 3H {LOW}", "")
    deal = imagined_deal(view, find_example(view, Action("TH"), Action("AH")).layout)
    assert all(any(card.suit == "H" for card in deal.hand(seat)) for seat in range(4))


def test_cards_that_do_the_same_have_no_example(position):
    assert find_example(position(f"8H 7H 3H {LOW}", "AH 2H 4H"), Action("8H"), Action("7H")) is None


ONE_PACK = [{"players": players} for players in (4, 6, 8, 4, 6, 8, 4)]
TABLES = [*zip(CHOICES["trump"], ONE_PACK, strict=True), *zip(CHOICES["trump"], SOME_CARDS, strict=True)]


@pytest.mark.parametrize(("trump", "cards"), [*TABLES[:10], ("cut-five", SOME_CARDS[0])])
@pytest.mark.slow
def test_every_mistake_has_a_true_example_that_the_unseen_cards_do_not_change(trump, cards):
    rng, bot, mistakes, players = Random(4), create_bot("medium", seed=1), 0, cards["players"]
    rules = Rules(trump=trump, **cards, gather=rng.choice(CHOICES["gather"]) if players > 4 else "each-trick")
    while mistakes < 2:
        deal = Deal.shuffled(rules, rng.randrange(players), rng)
        while mistakes < 2 and not deal.is_over:
            view, played = deal.view(deal.turn), rng.choice(deal.legal)
            if rng.random() < 0.3 and (judged := judge(view, played, 1, 3000)).verdict != "fine":
                mistakes += 1
                example, other = find_example(view, played, judged.best), redealt(deal, deal.turn, rng)
                check_example(view, played, judged.best, example)
                assert find_example(other.view(other.turn), played, judged.best) == example
            deal = deal.after(bot.choose(view))


@pytest.mark.parametrize(("trump", "cards"), [*TABLES, ("cut-five", SOME_CARDS[0])])
def test_a_view_with_the_true_layout_rebuilds_the_real_deal(trump, cards):
    rng = Random(1)
    for deal in moments(Deal.shuffled(Rules(trump=trump, **cards), rng=rng), rng)[:-1]:
        view, seats = deal.view(deal.turn), range(deal.rules.players)
        holders = [(card, UNDEALT[seat]) for seat in seats for card in deal.hands_dealt[seat][deal.board.dealt :]]
        holders += [(card, IN_HAND[seat]) for seat in seats for card in deal.hand(seat)]
        holders += [(deal.face_down, FACE_DOWN)] if deal.face_down else []
        rebuilt = imagined_deal(view, layout_of(view, holders))
        assert [rebuilt.view(seat) for seat in seats] == [deal.view(seat) for seat in seats]
