"""Prints the JSON Schema that the client's types are generated from."""

import json

from pydantic import TypeAdapter

from .daily.wire import DailyWire
from .games.wire import GamesWire
from .hints.wire import HintsWire
from .learning.wire import LearningWire
from .messages import TableWire
from .reviews.wire import ReviewsWire


class Wire(TableWire, HintsWire, ReviewsWire, LearningWire, GamesWire, DailyWire):
    """Everything that the client's types are generated for."""


if __name__ == "__main__":
    print(json.dumps(TypeAdapter(Wire).json_schema()))
