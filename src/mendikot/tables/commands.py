"""What a seated player can ask of a table, over a socket or over HTTP."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ..records.shuffle import CONTRIBUTION

Reaction = Literal["well-played", "thanks", "oops", "wow", "laugh", "thinking", "hurry", "tea"]
TurnSeconds = Literal[0, 15, 30, 60]
SeatNumber = Annotated[int, Field(ge=0, le=7)]


class Request(BaseModel):
    """Something from outside. Types are not coerced, and unknown keys are ignored."""

    model_config = ConfigDict(strict=True, frozen=True)


class Act(Request):
    """Play a card, or hide, show, call or ask. `step` makes sending it twice harmless."""

    type: Literal["act"]
    step: int
    action: str


class TakeBack(Request):
    """Alone with computers, go back to before your last choice. `step` is any since that choice, and counts once."""

    type: Literal["take-back"]
    step: int


class Signal(Request):
    """A command with nothing more to say.

    `start`, `lobby`, `pause` and `end-match` are the host's. `ready` asks for the next deal or a rematch,
    `skip` agrees to play out a settled deal, and `here` takes the seat back from a stand-in.
    """

    type: Literal["start", "lobby", "pause", "resume", "end-match", "ready", "skip", "here", "leave"]


class Configure(Request):
    """The host changes the rules, the turn timer, hints or the computers' levels, between matches."""

    type: Literal["configure"]
    rules: dict[str, Any] | None = None
    turn_seconds: TurnSeconds | None = None
    hints: bool | None = None
    seats: list[str] | None = Field(None, description="'human' or a level, for each seat. People keep their seats.")


class Swap(Request):
    """The host swaps two seats, between matches."""

    type: Literal["swap"]
    seat: SeatNumber
    other: SeatNumber


class Fill(Request):
    """The host gives a seat to a computer of `level`, or opens it to a person with `human`."""

    type: Literal["fill"]
    seat: SeatNumber
    level: str


class AboutSeat(Request):
    """The host removes a guest; or anyone chooses to `wait` for a player, or to `stop-waiting`."""

    type: Literal["remove", "wait", "stop-waiting"]
    seat: SeatNumber


class Contribute(Request):
    """Mix randomness into the shuffle that `commitment` stands for."""

    type: Literal["contribute"]
    commitment: str
    contribution: Annotated[str, Field(pattern=f"^{CONTRIBUTION}$")]


class React(Request):
    """Send a quick reaction."""

    type: Literal["react"]
    reaction: Reaction


Command = Annotated[
    Act | TakeBack | Signal | Configure | Swap | Fill | AboutSeat | Contribute | React, Field(discriminator="type")
]
