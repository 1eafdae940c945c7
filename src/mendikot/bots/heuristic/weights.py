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
    "win the trick": (13.2, 12.7, 11.5, 7.9, 4.9, 12.4),
    "win the trick when tens may end level": (6.1, 1.5, 8.3, 2.4, 2.8, 0.3),
    "win the tens on the table": (9.4, 1.4, 9.0, 1.7, 13.1, 1.1),
    "make sure of the tens on the table": (28.2, 3.5, 22.2, 0.9, 30.3, 1.3),
    "bring my ten home": (34.5, 10.9, 19.1, 5.6, 34.2, 12.6),
    "make sure of my ten": (4.3, 8.3, 12.7, 3.1, 9.5, 11.9),
    "take the lead": (-3.8, -4.3, -4.5, 2.2, -3.2, -2.8),
    "take the lead with a winner to follow": (2.0, 1.0, 2.3, 0.4, 6.5, 4.7),
    "take the lead while holding trumps": (-1.4, -5.6, -2.1, -12.5, -2.5, -8.3),
    "keep their ten from winning": (5.5, 9.8, -0.7, 2.6, 2.0, 9.2),
    "deny their ten a home": (17.1, 3.6, 14.7, 2.9, 19.3, 1.4),
    "pull down their ten": (20.6, 8.0, 12.0, 0.2, 18.9, 2.6),
    "let partner throw the ten": (19.7, 16.8, 9.8, 10.8, 23.2, 15.5),
    "drag partner's ten into a lost trick": (-17.4, 3.8, -12.6, 4.9, -19.4, 3.3),
    "let them discard a ten": (-4.6, -0.9, -4.5, 0.1, -7.4, -2.5),
    "let partner discard a ten": (16.8, 5.9, 9.9, -1.7, 12.8, 2.4),
    "make partner trump": (-13.2, -16.3, -8.4, -7.6, -16.6, -11.4),
    "keep the pile on our side": (0.0, 3.5, 0.0, 1.0, 0.0, 0.0),
    "win the first of two with the second in hand": (0.0, 11.8, 0.0, 7.0, 0.0, 18.6),
    "let them gather the pile": (0.0, -14.7, 0.0, -11.5, 0.0, -4.6),
    "gather the pile": (0.0, 29.8, 0.0, 22.0, 0.0, 28.6),
    "gather the pile, whatever is in it": (0.0, 9.9, 0.0, 8.3, 0.0, 15.4),
    # Keeping a card for later
    "spend a higher card": (-3.4, -3.1, -2.1, -3.1, -2.9, -3.5),
    "part with the ten of trumps": (-22.7, -7.5, -16.7, -1.6, -21.9, -0.5),
    "part with a ten": (-8.9, 5.2, -6.8, 4.2, -9.7, 10.6),
    "part with a ten that could win by itself": (-7.4, -8.1, -8.2, -2.2, -11.3, -5.0),
    "part with a ten that can wait": (-8.0, -16.0, -10.0, -9.4, -8.4, -11.6),
    "strip a guard from my ten": (-3.8, -2.8, -3.2, -2.6, -3.7, -0.1),
    "spend the cover of my ten": (-3.3, -4.2, -3.0, -3.5, -4.1, -5.8),
    "spend a card that could catch the ten": (-4.6, -7.6, -2.2, -1.5, -5.2, -11.3),
    "spend a trump that could catch the ten": (-1.9, -6.5, -0.1, -1.3, -4.6, -8.4),
    "spend a trump with tens to come": (-6.9, -9.1, -4.7, -9.3, -7.8, -7.1),
    "spend a high trump": (-9.2, -17.4, -7.9, -31.3, -12.1, -27.5),
    "spend a high trump with tens to come": (-1.7, 9.0, -6.7, 15.4, -5.5, 5.6),
    "spend the top trump": (-6.6, -9.3, -10.8, -8.3, -9.9, -11.7),
    "spend a trump that could cut a ten": (-3.9, -6.2, -1.1, -0.4, -1.1, -9.5),
    "spend a high card with tens to come": (0.8, -3.7, -1.2, -6.0, -0.5, -0.4),
    "spend a winner": (-5.3, -10.3, -3.0, -6.1, -5.6, -10.7),
    "spend a winner before its ten falls": (-3.8, 2.7, -2.8, -4.4, -4.0, 2.5),
    "keep a winner in the suit": (5.5, 1.3, 1.0, 0.3, 2.4, -0.2),
    "keep a winner back while its ten is out": (-3.2, 0.8, -0.4, -4.2, -4.3, -2.6),
    "part with a ten early in its suit": (-9.5, -3.9, -4.3, -1.1, -1.5, -1.6),
    "spend a high card before trump is known": (-0.6, -6.3, -5.6, -11.9, -3.9, -5.1),
    "spend a high card that they cannot trump": (-4.4, -2.2, -4.6, 0.5, -3.9, 0.8),
    "run out of a suit, to trump it": (2.3, 4.7, -0.9, 3.3, 2.3, 10.2),
    "run out of a suit whose ten is out": (3.5, 6.4, 1.3, 1.9, 4.7, 7.1),
    "run out of a suit with trumps to spare": (9.4, 4.0, 9.7, 2.7, 8.5, 1.0),
    "run out of a suit before they do": (4.5, 5.7, 3.2, 3.0, 2.0, 0.4),
    "spend a card that only its twin beats": (0.0, 0.0, 0.0, 0.0, -5.4, -7.1),
    # Leading
    "lead a card that only its twin beats": (0.0, 0.0, 0.0, 0.0, -2.2, -1.7),
    "cash a winner": (4.2, -7.3, 10.6, 2.3, 13.3, -2.9),
    "cash a winner before its ten falls": (-9.3, -10.9, -4.6, -2.0, -2.1, -7.5),
    "lead low under my winner": (-6.8, -13.7, -8.9, -12.7, -9.7, -14.9),
    "lead low towards their ten": (-9.4, -6.2, -4.9, -2.6, -5.9, -5.9),
    "drive out the cards above my ten": (2.8, 4.1, 2.4, 3.7, 0.4, -3.5),
    "lead a low trump": (11.3, 19.4, 5.0, 19.6, 14.3, 18.5),
    "lead the top trump": (7.7, 11.8, 2.6, 1.4, 10.4, 15.2),
    "draw trumps from length": (26.7, 14.6, 26.5, 5.7, 27.3, 13.5),
    "draw partner's trumps too": (-2.4, -1.5, -5.2, -9.5, -3.7, -3.1),
    "draw trumps to protect my winners": (5.7, -0.2, 7.1, 0.3, 2.6, -1.6),
    "draw trumps before they cut a ten": (6.5, 0.8, 4.2, 1.5, -0.1, 2.6),
    "draw trumps when an opponent has none": (-11.0, -12.4, -11.4, -13.7, -13.1, -14.9),
    "draw trumps when partner has none": (16.1, 22.0, 10.6, 16.0, 15.8, 21.1),
    "draw trumps with the ten still out": (-3.8, -0.8, 1.2, 0.1, -0.4, 4.1),
    "lead the suit that I hid": (9.6, 3.1, 7.7, 1.1, 10.8, 10.8),
    "lead from length": (5.8, 4.9, 3.7, 9.4, 4.7, 7.1),
    "make them trump": (13.5, 14.9, 6.8, 7.4, 16.5, 23.9),
    "make them trump with the ten at large": (-5.3, -2.1, -2.9, -2.2, -2.4, 2.4),
    "lead from length before the turn-up": (7.1, 5.5, 4.6, 6.5, 6.9, 8.5),
    "have partner turn up trump": (-8.8, -3.9, -4.7, -0.1, -7.2, -2.3),
    "lead from length before the cut": (-2.8, -1.6, -14.3, -18.0, -9.3, -9.6),
    "let partner cut": (2.2, 14.9, 3.2, 12.0, 3.4, 17.1),
    "cash a winner before trump is known": (-9.3, -7.3, -3.5, -0.4, -14.0, -6.6),
    "lead into the one card above mine": (-4.2, -4.6, -1.4, 0.7, -6.6, 1.3),
    "lead a lone card": (2.9, -0.4, 0.0, -1.9, 6.8, -2.4),
    "lead to partner's strength": (5.2, 5.4, 1.9, 3.9, 2.8, 7.6),
    "lead to their strength": (-4.8, -4.0, -3.1, -1.9, -7.4, -5.8),
    # Following
    "overtake partner": (-4.6, -4.2, -1.4, -4.4, -5.2, -9.5),
    "discard from length": (4.8, 5.8, -1.1, 0.9, 7.1, 12.5),
    "discard from a suit whose ten is out": (1.6, -1.8, 0.9, 0.4, 2.7, -2.7),
    "make them pay for the trick": (8.9, 7.9, 2.8, 4.0, 10.0, 11.9),
    "play high ahead of partner": (-1.9, -0.3, -2.0, -1.6, -1.6, -3.8),
    "win with the top card": (5.9, 5.2, 9.4, 5.7, 4.7, 5.3),
    "play a card ahead of its twin": (0.0, 0.0, 0.0, 0.0, 0.9, 5.3),
    "risk my ten": (-8.1, -3.3, -4.6, 1.5, -3.9, 1.1),
    "trump in with others still to play": (9.8, 2.9, 7.1, 1.7, 10.0, 1.2),
    "trump in with the ten": (3.0, -2.7, 2.6, -0.8, 1.5, -1.0),
    "overtrump": (2.5, 1.4, 0.7, 5.7, 3.5, 0.8),
    "trump a winner": (4.2, 6.6, 1.1, 7.7, 8.0, 13.9),
    # Choosing, cutting and asking for trump
    "choose a long suit": (10.6, 11.6, 10.6, 7.9, 11.9, 12.3),
    "choose a strong suit": (4.5, 8.6, 11.3, 15.6, 4.1, 6.2),
    "choose the suit of my ten": (4.6, 2.9, 7.7, -0.8, 5.4, 1.9),
    "put down a high card": (-1.8, -1.2, -3.1, -1.8, -3.8, -8.7),
    "hide the ten": (3.4, 5.8, -5.7, 6.6, 6.0, 10.3),
    "cut into a long suit": (7.7, 10.7, 6.3, 6.7, 8.1, 7.9),
    "cut into a strong suit": (5.7, 11.5, 13.4, 18.0, 9.6, 13.6),
    "cut into the suit of my ten": (8.7, 3.0, 6.9, 1.2, 9.4, 3.8),
    "cut into their long suit": (-11.9, -15.2, -13.4, -14.8, -14.7, -19.1),
    "ask": (11.6, 4.0, 10.5, -3.7, 14.0, -1.1),
    "ask to save the trick": (7.5, 1.8, 3.3, 1.3, 8.8, -0.9),
    "ask to save the tens": (3.4, 9.5, 2.2, 5.4, 3.4, 10.8),
    "ask while the suit's ten is out": (3.5, 5.5, 3.3, 4.3, 4.7, 1.4),
    "ask for our own trump": (-1.7, -9.8, -3.6, -8.0, 1.2, -4.5),
    "ask from length": (2.5, 7.9, 0.2, 6.5, 3.4, 8.5),
}
_COLUMNS = [dict(zip(WEIGHTS, column, strict=True)) for column in zip(*WEIGHTS.values(), strict=True)]


def column_for(rules: Rules) -> int:
    """Which of a reason's weights applies under `rules`."""
    return (rules.gather == "two-running") + (4 if rules.packs > 1 else 2 if rules.players > 4 else 0)


def weights_for(rules: Rules) -> dict[str, float]:
    """The weight of each reason under `rules`."""
    return _COLUMNS[column_for(rules)]
