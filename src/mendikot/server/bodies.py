"""Reading a request's body within the limits, and describing it for OpenAPI.

Routes read their own bodies, so that a missing table or seat is reported before a malformed body.
"""

from collections.abc import AsyncIterator, Callable
from http import HTTPStatus
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter
from starlette.requests import ClientDisconnect, Request

from ..rules import MalformedError
from ..tables.refused import RefusedError
from .limits import MOST_MESSAGE_BYTES
from .messages import read_message

T = TypeVar("T")


def too_large() -> RefusedError:
    """The refusal of an oversized body or message."""
    sentence = f"A request can be at most {MOST_MESSAGE_BYTES} bytes."
    return RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-large", sentence)


def cut_off() -> MalformedError:
    """The refusal of a request whose sender has gone."""
    return MalformedError("cut-off", "The request is cut off.")


async def chunks_of(request: Request, most: int, refusal: Callable[[], RefusedError]) -> AsyncIterator[bytes]:
    """The body as it comes, or `refusal` as soon as it is over `most` bytes."""
    try:
        async for chunk in request.stream():
            if (most := most - len(chunk)) < 0:
                raise refusal()
            yield chunk
    except ClientDisconnect:
        raise cut_off() from None


class Body(Generic[T]):
    """The shape of one route's body."""

    def __init__(self, shape: TypeAdapter[T]) -> None:
        self._shape = shape

    @property
    def described(self) -> dict[str, Any]:
        """The route's `openapi_extra`."""
        schema = self._shape.json_schema()
        if "$defs" in schema:
            schema = {"oneOf": list(schema["$defs"].values())}
        is_required = "oneOf" in schema or "required" in schema
        return {"requestBody": {"required": is_required, "content": {"application/json": {"schema": schema}}}}

    async def read(self, request: Request) -> T:
        """The body. No body at all reads as an empty object."""
        body = b"".join([chunk async for chunk in chunks_of(request, MOST_MESSAGE_BYTES, too_large)])
        try:
            text = body.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise MalformedError("not-json", "The request is not UTF-8 text.") from None
        return read_message(self._shape, text or "{}")
