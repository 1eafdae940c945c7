"""What a browser sends and is told."""

from typing_extensions import TypedDict


class ReviewsWire(TypedDict):
    """All that the client's types are generated for."""
