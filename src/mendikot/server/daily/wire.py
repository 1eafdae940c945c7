"""What a browser sends and is told."""

from typing_extensions import TypedDict


class DailyWire(TypedDict):
    """All that the client's types are generated for."""
