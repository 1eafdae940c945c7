"""How much each of `medium`'s reasons counts. `python -m training.medium` fits the numbers."""

from collections.abc import Iterator

from mendikot.rules import Rules

Reason = tuple[str, float]
"""A key of `WEIGHTS`, and how far it applies to one action."""
Reasons = Iterator[Reason]

# The columns are in pairs, without a pile and with one: four seats, six or eight seats, and several packs.
# The reasons overlap and correct one another, so no number means much alone.
WEIGHTS = {
    # Winning this trick
    "win the trick": (15.5, 23.2, 17.0, 16.4, 11.6, 20.2),
    "win the trick when tens may end level": (6.4, -0.6, 5.8, 2.0, 0.7, -0.3),
    "win the tens on the table": (16.0, 5.6, 14.6, 1.1, 22.7, 9.1),
    "make sure of the tens on the table": (16.9, -6.0, 15.7, -0.3, 5.7, -7.7),
    "bring my ten home": (26.4, 9.2, 15.9, 1.1, 13.3, -4.2),
    "make sure of my ten": (6.5, 7.2, 9.8, 9.2, 4.4, 4.0),
    "take the lead": (-1.0, -4.0, -0.3, 4.0, 1.0, -1.1),
    "take the lead with a winner to follow": (1.2, 1.8, 0.7, 2.2, 1.6, 6.8),
    "take the lead while holding trumps": (-1.5, -7.8, -9.2, -10.3, -3.7, -3.2),
    "keep their ten from winning": (4.7, 7.2, -0.4, 2.0, -1.4, 1.6),
    "deny their ten a home": (11.7, -1.7, 17.1, 7.1, 11.0, -2.7),
    "pull down their ten": (19.5, 9.3, 9.6, -3.1, 8.7, 8.1),
    "let partner throw the ten": (14.6, 8.1, 12.5, 9.3, 7.5, 14.5),
    "drag partner's ten into a lost trick": (-14.3, -9.7, -11.5, 1.8, -10.3, 4.3),
    "let them discard a ten": (-6.8, -1.1, -4.7, 1.8, -5.5, 0.2),
    "let partner discard a ten": (18.2, 0.3, 9.6, 5.2, 8.5, 1.7),
    "make partner trump": (-17.6, -19.1, -9.4, -13.4, -8.6, -16.4),
    "keep the pile on our side": (0.0, 3.1, 0.0, -0.3, 0.0, -0.9),
    "win the first of two with the second in hand": (0.0, 11.2, 0.0, 6.2, 0.0, 6.0),
    "let them gather the pile": (0.0, -12.9, 0.0, -8.1, 0.0, -3.3),
    "gather the pile": (0.0, 24.6, 0.0, 9.8, 0.0, 10.5),
    "gather the pile, whatever is in it": (0.0, 16.7, 0.0, 35.1, 0.0, 19.2),
    # Keeping a card for later
    "spend a higher card": (-2.6, -4.2, -0.8, -2.9, -0.7, -5.3),
    "part with the ten of trumps": (-19.2, -3.9, -13.1, -1.3, -6.5, 4.6),
    "part with a ten": (-8.6, 6.6, -2.5, 3.2, 0.0, 2.3),
    "part with a ten that could win by itself": (-6.9, -14.4, -6.2, 0.5, -6.5, 1.0),
    "part with a ten that can wait": (-11.9, -15.1, -12.4, -11.7, -10.6, -5.9),
    "strip a guard from my ten": (-8.8, -2.7, -4.5, -0.3, -7.5, -0.2),
    "spend the cover of my ten": (-2.3, -5.0, -0.6, -3.2, 1.3, 0.1),
    "spend a card that could catch the ten": (-6.2, -6.8, -2.8, -1.7, -2.4, 0.4),
    "spend a trump that could catch the ten": (-0.6, -1.7, -1.1, -3.2, -1.4, -3.8),
    "spend a trump with tens to come": (-6.4, -1.6, -4.5, -10.7, -6.8, -6.8),
    "spend a high trump": (-8.4, -19.0, -7.5, -27.4, -12.1, -18.1),
    "spend a high trump with tens to come": (-7.8, 4.4, -9.8, 14.5, -5.1, 6.5),
    "spend the top trump": (-6.7, -10.6, -10.1, -14.9, -6.7, -11.6),
    "spend a trump that could cut a ten": (-4.7, -3.4, -2.8, -0.6, -1.4, -5.5),
    "spend a high card with tens to come": (-1.3, -1.6, -3.8, -6.5, -2.9, 0.6),
    "spend a winner": (-6.4, -5.8, -5.7, -6.1, -4.5, -9.1),
    "spend a winner before its ten falls": (-3.2, -2.6, -3.1, -4.5, -3.3, -6.1),
    "keep a winner in the suit": (2.8, 4.5, 0.7, -1.6, 1.5, -1.2),
    "keep a winner back while its ten is out": (0.0, -1.9, -3.4, -2.9, -1.1, 0.1),
    "part with a ten early in its suit": (-7.5, -5.3, -4.6, 1.4, -1.4, 8.4),
    "spend a high card before trump is known": (0.4, -3.8, -5.9, -16.5, -3.3, -4.9),
    "spend a high card that they cannot trump": (-5.4, -7.6, -5.7, -2.0, -4.4, 0.8),
    "run out of a suit, to trump it": (3.4, 9.1, -1.2, 4.8, 2.7, 8.4),
    "run out of a suit whose ten is out": (2.8, 5.4, 1.2, 1.3, 2.6, 8.1),
    "run out of a suit with trumps to spare": (7.6, 2.0, 10.2, 4.7, 4.3, 4.8),
    "run out of a suit before they do": (6.9, 6.6, 2.7, 5.7, 4.4, -0.8),
    "spend a card that only its twin beats": (0.0, 0.0, 0.0, 0.0, -7.3, -10.9),
    # Leading
    "lead a card that only its twin beats": (0.0, 0.0, 0.0, 0.0, 2.6, -2.6),
    "cash a winner": (1.2, -15.2, 10.4, -5.4, 4.3, -5.1),
    "cash a winner before its ten falls": (-7.4, 0.9, -6.0, 2.7, -0.7, -0.3),
    "lead low under my winner": (-7.1, -16.6, -8.5, -12.2, -7.5, -7.3),
    "lead low towards their ten": (-6.7, -2.2, -4.0, -3.1, -2.5, -2.3),
    "drive out the cards above my ten": (5.1, 7.8, 2.7, 5.7, -1.4, 1.4),
    "lead a low trump": (7.0, 13.6, 1.6, 16.1, 6.5, 3.8),
    "lead the top trump": (5.3, 0.3, 0.9, -11.4, 6.9, -0.5),
    "draw trumps from length": (17.9, 13.2, 31.0, -12.6, 18.8, 8.3),
    "draw partner's trumps too": (0.6, -6.7, -1.9, 6.4, -2.2, -5.1),
    "draw trumps to protect my winners": (5.4, 1.3, 10.9, 4.1, 6.0, -4.9),
    "draw trumps before they cut a ten": (5.8, 1.6, 2.8, 3.9, 5.1, -2.6),
    "draw trumps when an opponent has none": (-10.2, -7.9, -9.6, -19.3, -3.3, -8.0),
    "draw trumps when partner has none": (15.8, 23.9, 10.7, 10.5, 9.8, 2.9),
    "draw trumps with the ten still out": (1.0, -2.5, -0.1, 7.0, -0.3, -1.2),
    "lead the suit that I hid": (5.5, -1.0, 9.2, -3.2, 8.0, -1.6),
    "lead from length": (1.1, 4.8, 3.7, 6.1, -0.2, -3.0),
    "make them trump": (12.4, 11.8, 7.9, 10.6, 8.6, 15.4),
    "make them trump with the ten at large": (0.4, -0.1, -5.4, -2.4, 4.9, 1.3),
    "lead from length before the turn-up": (-6.0, 2.8, 3.6, 5.7, -7.4, -6.5),
    "have partner turn up trump": (-4.6, 1.2, -0.1, 2.9, 0.3, -3.7),
    "lead from length before the cut": (-10.4, -4.9, -12.1, -16.8, -10.4, -6.3),
    "let partner cut": (3.6, 8.6, -1.2, -3.9, 0.4, 4.1),
    "cash a winner before trump is known": (-4.0, -15.5, -4.6, -3.9, -6.5, -9.3),
    "lead into the one card above mine": (-2.5, -2.5, -1.6, 4.6, -2.6, 1.0),
    "lead a lone card": (-0.2, -2.2, 1.3, -0.6, 2.2, 2.3),
    "lead to partner's strength": (3.1, 9.8, 0.4, 1.8, 4.8, 5.2),
    "lead to their strength": (-3.6, -2.9, -4.4, -8.5, -1.3, -4.5),
    # Following
    "overtake partner": (-2.9, -0.7, -0.2, -8.6, -4.5, -16.1),
    "discard from length": (0.8, 2.8, -3.9, -2.9, 2.5, 4.1),
    "discard from a suit whose ten is out": (2.6, 0.2, 1.9, 0.0, 1.7, -2.1),
    "make them pay for the trick": (6.6, 6.2, -1.4, 3.7, 5.4, 8.8),
    "play high ahead of partner": (-1.2, 0.6, 1.5, 1.4, -1.5, 5.1),
    "win with the top card": (4.3, 1.0, 5.4, 3.6, 1.4, -3.2),
    "play a card ahead of its twin": (0.0, 0.0, 0.0, 0.0, 4.9, -6.4),
    "risk my ten": (-1.9, -0.7, -5.0, -1.1, 1.5, -4.6),
    "trump in with others still to play": (6.0, 0.3, 5.6, -1.3, 8.6, 2.2),
    "trump in with the ten": (1.2, -6.7, 3.5, -3.2, 2.7, 1.3),
    "overtrump": (2.7, -3.1, 1.5, 5.7, 2.1, -3.2),
    "trump a winner": (3.9, 7.3, 0.8, 11.9, 4.2, 9.3),
    # Choosing, cutting and asking for trump
    "choose a long suit": (10.0, 9.0, 10.7, 8.8, 6.9, 5.1),
    "choose a strong suit": (3.6, 5.2, 7.4, 8.8, 4.4, 2.7),
    "choose the suit of my ten": (5.1, 4.9, 0.5, 2.3, 2.6, -1.9),
    "put down a high card": (-0.4, 1.3, 5.2, 5.1, 1.0, -0.3),
    "hide the ten": (2.7, 0.3, 3.5, 2.3, 2.3, 1.7),
    "cut into a long suit": (8.2, 9.3, 6.5, 6.9, 5.5, 9.0),
    "cut into a strong suit": (7.2, 9.7, 11.5, 18.1, 4.0, 11.6),
    "cut into the suit of my ten": (4.8, 4.4, 2.8, 3.7, -0.3, 2.0),
    "cut into their long suit": (-10.7, -16.9, -11.3, -13.5, -8.9, -14.3),
    "ask": (10.6, 5.4, 12.4, 6.4, 7.6, 4.0),
    "ask to save the trick": (3.9, 3.9, 6.5, 2.2, 3.6, 1.4),
    "ask to save the tens": (4.9, 1.3, 3.6, 0.9, 5.9, 0.2),
    "ask while the suit's ten is out": (8.0, 3.9, 2.9, 2.0, 8.9, 9.9),
    "ask for our own trump": (-7.7, -6.3, -0.6, -5.3, -1.6, -4.5),
    "ask from length": (7.8, 4.1, -1.6, 4.4, 2.8, 1.6),
}
_COLUMNS = [dict(zip(WEIGHTS, column, strict=True)) for column in zip(*WEIGHTS.values(), strict=True)]


def column_for(rules: Rules) -> int:
    """Which of a reason's weights applies under `rules`."""
    return (rules.gather == "two-running") + (4 if rules.packs > 1 else 2 if rules.players > 4 else 0)


def weights_for(rules: Rules) -> dict[str, float]:
    """The weight of each reason under `rules`."""
    return _COLUMNS[column_for(rules)]
