"""Each day's deals."""

from collections.abc import Sequence

from starlette.requests import HTTPConnection

from ...store.store import Store
from ..computers import Computers


class Days:
    """The daily deals of one server."""

    def __init__(self, store: Store, computers: Computers) -> None:
        self._store, self._computers = store, computers

    async def check_may_see(self, connection: HTTPConnection, hands: Sequence[str]) -> None:
        """Refuse today's cards to an identity that has yet to play them. `hands` are as in a record."""
