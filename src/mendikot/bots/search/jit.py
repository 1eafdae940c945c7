"""The project's settings for numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from ..compiling import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code allocates nothing, so it needs no reference counts.
_SETTINGS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    return _compiled(function, no_cpython_wrapper=True)


def inlined(function: Function) -> Function:
    """Like `inner`, for a small function in a hot loop."""
    return _compiled(function, no_cpython_wrapper=True, forceinline=True)


def entry(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL."""
    return _compiled(function, nogil=True)


def _compiled(function: Function, **settings: bool) -> Function:
    """The search's own are cached on disk: the inner ones too, so that training and the bench build on them."""
    compiled = numba.njit(**_SETTINGS, **settings)(function)
    if function.__module__.startswith(__package__):
        # numba reads this setting now, and it is not ours to leave changed.
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
        try:
            cache_folder().mkdir(parents=True, exist_ok=True)
            compiled.enable_caching()
        except (OSError, RuntimeError):
            pass  # With nowhere to write, each process compiles for itself.
        finally:
            numba.config.CACHE_DIR = theirs
    return cast(Function, compiled)


def instruction(typing: Callable[..., Any]) -> Callable[..., Any]:
    """Define a function by the LLVM instructions that it stands for."""
    return cast(Callable[..., Any], numba.extending.intrinsic(typing))
