import json
import re
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from mendikot.bots import create_bot
from mendikot.coach.examples import endings, imagined_deal
from mendikot.coach.learn import syllabus
from mendikot.coach.learn.first_deal import DEALER, HANDS, RULES, STEPS, WELCOME
from mendikot.coach.reasons import tactic_for
from mendikot.features.learn.service import exercise_of, first_steps, marking_of
from mendikot.rules import Action, Deal
from tests.coach.claims import CLAIMS, Moment, check_example

CATALOGUE = json.loads((Path(__file__).parents[2] / "web/src/i18n/en.json").read_text(encoding="utf-8"))
IN_LESSONS = [position for positions in syllabus.lessons().values() for position in positions]
EVERY = IN_LESSONS + syllabus.puzzles()
TWINS = syllabus.lessons()["twins"]


def cards_in(payload):
    return set(re.findall(r"\b[2-9TJQKA][SHDC]\b", json.dumps(payload)))


def test_every_position_is_possible_and_prices_each_legal_action():
    assert len(syllabus.by_id()) == len(EVERY)
    for position in EVERY:
        view = position.view()
        assert view.rules.players == 4
        assert sorted([*position.answers, *position.costs]) == sorted(view.legal), position.id
        assert position.answers
        assert min(position.costs.values()) >= 0.1, position.id


def test_stored_progress_still_names_the_same_lessons_and_puzzles():
    names = " ".join(sorted([*syllabus.lessons().keys() - {"twins"}, *(each.id for each in syllabus.puzzles())]))
    assert sha256(names.encode()).hexdigest()[:12] == "a776e6ee30d1"


@pytest.mark.slow
def test_a_position_shows_every_card_that_its_seat_has_seen_and_no_other():
    for position in EVERY:
        view = position.view()
        seen = cards_in([view.hand, view.history])
        assert cards_in(exercise_of(position)) == seen, position.id
        for action in (position.answers[0], next(iter(position.costs))):
            assert cards_in(marking_of(position, action)["deal"]) <= seen, position.id


def test_a_puzzle_has_one_answer_or_touching_cards():
    for puzzle in syllabus.puzzles():
        view, cards = puzzle.view(), [Action(answer).card for answer in puzzle.answers]
        if len(cards) > 1:
            ranks = [card.rank for card in cards]
            between = {
                card for card in view.rules.pack if card.suit is cards[0].suit and min(ranks) <= card.rank <= max(ranks)
            }
            assert set(cards) <= between <= {*cards, *view.board.played}, puzzle.id
            assert not any(card.is_ten for card in cards)


def test_puzzles_are_many_varied_and_graded_by_who_misses_them():
    puzzles = syllabus.puzzles()
    grades, themes = Counter(each.grade for each in puzzles), Counter(each.theme for each in puzzles)
    assert len(puzzles) >= 240
    assert min(grades[grade] for grade in syllabus.GRADES) >= 50
    assert len(themes) >= 20
    assert max(themes.values()) < len(puzzles) / 7
    assert len({str(each.rules) for each in puzzles}) >= 7
    easy, medium = (
        Counter(each.grade for each in puzzles if create_bot(level, seed=0).choose(each.view()) not in each.answers)
        for level in ("easy", "medium")
    )
    assert (easy[1], easy[3]) == (0, grades[3])
    # A puzzle keeps its grade when medium is fitted again.
    assert medium[1] < grades[1] / 5
    assert min(medium[grade] / grades[grade] for grade in (3, 4)) > 1 / 2


def test_lessons_follow_the_syllabus_and_have_their_words():
    for name, positions in syllabus.lessons().items():
        assert 3 <= len(positions) <= 5
        assert tuple(each.theme for each in positions) == syllabus.SYLLABUS[name]
        assert f"learn.about.{name}" in CATALOGUE
    assert [each.theme for each in IN_LESSONS if f"learn.idea.{each.theme}" not in CATALOGUE] == []
    assert [each.theme for each in EVERY if f"learn.hint.{each.theme.split('-')[0]}" not in CATALOGUE] == []


@pytest.mark.slow
def test_every_wrong_answer_has_an_example_and_every_reason_is_true_of_its_position():
    explained = Counter()
    for position in EVERY:
        view, examples = position.view(), {wrong: syllabus.example_for(position, wrong) for wrong in position.costs}
        for wrong, example in examples.items():
            assert example, (position.id, wrong)
            check_example(view, wrong, position.answers[0], example)
        # A reason must hold wherever the unseen cards lie, so any example's layout will do.
        deal = imagined_deal(view, example.layout)
        for action in view.legal:
            reason = marking_of(position, action).get("reason")
            if reason and reason["code"] != "searched":
                said_of = Action(
                    action if action in position.costs or tactic_for(view, action) else position.answers[0]
                )
                assert CLAIMS[reason["code"]](Moment(deal, said_of, reason["details"])), (position.id, action, reason)
            if action in position.costs:
                explained[bool(reason)] += 1
    assert explained[True] > 10 * explained[False]


def test_the_lesson_on_twins_has_a_sentence_for_each_slip():
    for position in TWINS:
        assert f"learn.slip.{position.theme}" in CATALOGUE


# What each lesson's introduction adds to the first deal's rules, and the words in which it does.
TEACHES = {
    "asking": {("trump", "ask"): "asks for it"},
    "cut": {("trump", "called"): "calls a suit", ("trump", "cut"): "is a trump at once"},
    "pile": {("gather", "two-running"): "two in a row"},
    "twins": {("packs", "2"): "the later wins", ("cards_each", "15"): "15 cards"},
}


def test_a_lesson_uses_no_rule_before_it_has_been_taught():
    taught, can_hide = {(key, str(value)) for key, value in RULES.to_json().items()}, False
    for name, positions in syllabus.lessons().items():
        for rule, words in TEACHES.get(name, {}).items():
            assert words in CATALOGUE[f"learn.about.{name}"]
            taught.add(rule)
        can_hide |= name == "hiding"
        for position in positions:
            view = position.view()
            # Who deals next never comes up within a deal.
            used = {(key, str(value)) for key, value in view.rules.to_json().items() if key != "partner_deals"}
            assert used <= taught, (name, position.id)
            assert can_hide or not (view.face_down or view.board.is_choosing_trump), (name, position.id)
            for example in (syllabus.example_for(position, wrong) for wrong in position.costs):
                assert "whitewash" not in str(endings(imagined_deal(view, example.layout), example))


def test_first_deal_is_legal_ends_in_a_mendikot_and_answers_every_wrong_card():
    deal = Deal.from_hands(RULES, DEALER, HANDS)
    for step, told in zip(STEPS, first_steps()[1:], strict=True):
        for action in step.played():
            deal = deal.after(action)
        if step.waits_for == "card":
            assert deal.turn == 0
            assert told["slips"]
            assert sorted([told["answer"], *told["slips"]]) == sorted(deal.legal)
            assert all(f"learn.slip.{slip}" in CATALOGUE for slip in told["slips"].values())
    assert (deal.result.winner, deal.result.kind) == (0, "mendikot")
    assert [step.note for step in (WELCOME, *STEPS) if f"learn.first.{step.note}" not in CATALOGUE] == []


def test_routes_mark_an_answer_and_show_the_best(server):
    puzzle = syllabus.puzzles()[0]
    path, wrong = f"/api/learn/positions/{puzzle.id}/marking", next(iter(puzzle.costs))
    assert server.http.get("/api/learn").json()["grades"][0][0] == puzzle.id
    assert server.http.get(path, params={"action": wrong}).json()["cost"] == puzzle.costs[wrong]
    shown = server.http.get(path).json()
    assert (shown["action"], "cost" in shown, "reason" in shown) == (puzzle.answers[0], False, True)
    example = server.http.get(f"/api/learn/positions/{puzzle.id}/example", params={"action": wrong}).json()
    assert [line["tricks"][0][0]["events"][0]["card"] for line in example["lines"]] == [wrong, puzzle.answers[0]]
    assert set(example["hands"][0].split()) == set(puzzle.hand.split())


@pytest.mark.parametrize(
    ("route", "status", "code"),
    [
        ("nothing", 404, "no-position"),
        ("{}/marking?action=11H", 422, "not-a-card"),
        ("{}/marking?action=call+S", 422, "must-play"),
        ("{}/example?action=ask", 404, "no-example"),
    ],
)
def test_routes_name_what_is_wrong_with_a_request(server, route, status, code):
    answer = server.http.get(f"/api/learn/positions/{route.format(syllabus.puzzles()[0].id)}")
    assert (answer.status_code, answer.json()["code"]) == (status, code)
