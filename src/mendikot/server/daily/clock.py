"""When the day turns: at midnight UTC, for the whole server."""

import time
from datetime import UTC, datetime

_DAY_SECONDS = 24 * 3600


def now() -> float:
    """The time, for the daily deal alone. Tests put another function in its place."""
    return time.time()


def today() -> str:
    """As in 2027-01-31."""
    return datetime.fromtimestamp(now(), UTC).date().isoformat()


def seconds_left() -> float:
    """Until the next day's deals."""
    return _DAY_SECONDS - now() % _DAY_SECONDS
