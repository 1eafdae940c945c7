import pytest

from mendikot.coach.learn import syllabus
from mendikot.rules import Action
from puzzles.examples import examples_of
from puzzles.lessons import choose_lessons
from puzzles.mine import Miner
from puzzles.recheck import fresh_margin
from puzzles.selection import choose_puzzles, with_themes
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


def test_a_fresh_search_agrees_with_a_sample_of_each_grade_but_for_a_known_doubt():
    # The networks that mined that one put its answer further ahead than today's do.
    assert [puzzle.id for puzzle in syllabus.puzzles()[::22] if not fresh_margin(puzzle)] == ["e59cef"]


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
