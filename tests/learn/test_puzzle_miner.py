import pytest

from mendikot.coach.learn import syllabus
from mendikot.coach.learn.positions import Position
from mendikot.rules import Action
from puzzles.examples import examples_of
from puzzles.lessons import choose_lessons
from puzzles.mine import Miner
from puzzles.recheck import fresh_margin
from puzzles.selection import choose_puzzles, replace_puzzles, with_themes
from puzzles.themes import theme_of

pytestmark = pytest.mark.slow


def test_mining_goes_on_after_a_stop_as_if_there_had_been_none(tmp_path):
    whole, resumed = Miner(seed=3), Miner(seed=3)
    whole.mine_deal()
    whole.save(tmp_path / "mine.json")
    resumed.resume(tmp_path / "mine.json")
    for miner in (whole, resumed):
        miner.mine_deal()
    assert whole.puzzles
    assert vars(resumed) == vars(whole)
    for find in choose_puzzles(whole.puzzles):
        assert sorted([*find.answers, *find.costs]) == sorted(find.view().legal)
    with pytest.raises(ValueError, match="seed 3"):
        Miner(seed=4).resume(tmp_path / "mine.json")


def test_a_lesson_is_checked_afresh_and_a_theme_with_no_position_is_refused():
    shipped = syllabus.lessons()["give"][0]
    candidates = [shipped._replace(costs={})]
    assert [sorted(each.costs) for each in choose_lessons(candidates, ["give"])] == [sorted(shipped.costs)]
    assert sorted(examples_of(shipped)) == sorted(shipped.costs)
    with pytest.raises(LookupError, match="too few positions"):
        choose_lessons(candidates, ["give", "give"])


def test_a_fresh_search_agrees_with_a_sample_of_each_grade():
    assert [puzzle.id for puzzle in syllabus.puzzles()[::22] if not fresh_margin(puzzle)] == []


def test_a_new_puzzle_takes_over_the_place_and_the_id_of_a_withdrawn_one():
    shipped = [each._replace(replaces="") for each in syllabus.puzzles()]
    old, finds = shipped[::2], shipped[1::2]
    withdrawn = [each.id for each in old[::10]]
    new = [Position.from_line(each.to_line()) for each in replace_puzzles(old, withdrawn, shipped)]
    assert [(each.id, each.grade) for each in new] == [(each.id, each.grade) for each in old]
    assert [each.id for each in new if each not in old] == withdrawn
    assert len({each.history for each in new if each._replace(replaces="") in finds}) == len(withdrawn)
    with pytest.raises(LookupError, match="too few finds of grade 4"):
        replace_puzzles(old, withdrawn, old)


def test_a_fresh_search_refuses_a_wrong_answer():
    puzzle = syllabus.puzzles()[0]
    assert fresh_margin(puzzle._replace(answers=tuple(puzzle.costs)[:1])) is None


def test_shipped_themes_are_true_of_their_positions():
    positions = list(syllabus.by_id().values())
    assert with_themes(positions) == positions


@pytest.mark.parametrize(
    ("hand", "play", "answer", "theme"),
    [
        ("TH 3H", "4H AH 5H", "TH", "give"),
        ("TH 3H", "KH 5H", "3H", "give-not"),
        ("TH 3H", "5H", "3H", "guard"),
        ("TH 3H", "4H 5H 9H", "TH", "guard-not"),
        ("AH 3H", "TH 5H 6H", "AH", "spend"),
        ("AH 3H", "KH 5H 6H", "3H", "spend-not"),
        ("AH 3H", "", "AH", "pull"),
        ("AH 3H", "", "3H", "lead"),
    ],
)
def test_theme_names_the_idea(position, hand, play, answer, theme):
    view = position(f"{hand} 2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D", play)
    assert theme_of(view, [Action(answer)]) == theme
