"""The time by which tables run."""

import time


def now() -> float:
    """Seconds since 1970."""
    return time.time()
