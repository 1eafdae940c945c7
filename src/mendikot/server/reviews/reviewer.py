"""The queue of reviews."""

from ...store.store import Store
from ..computers import Computers


class Reviewer:
    """Make it on the event loop, and `close` it."""

    def __init__(self, store: Store, computers: Computers) -> None:
        self._store, self._computers = store, computers

    async def close(self) -> None:
        """Stop reviewing."""
