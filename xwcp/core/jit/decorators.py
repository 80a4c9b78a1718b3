"""Decorators for hot loops, compiled with numba and cached safely.

Compiled code allocates nothing: Python passes in every array. That lets numba drop reference
counting, which otherwise costs more than the work of a small function.

Each private part of numba that is used here has its gain beside it, in CPU time on an AMD EPYC, and
is done without if numba lacks it. "The first run" is that of ``make --example --effort quick``.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import intrinsic

from xwcp.core.control import announce_compiling
from xwcp.core.errors import InputError
from xwcp.core.jit.pipelines import compiler_for
from xwcp.core.jit.store import keep_between_runs

F = TypeVar("F", bound=Callable[..., Any])


def step(function: F) -> F:
    """Compile a function that only other compiled functions call."""
    compiled = _compiled(function, compiler_for(is_kernel=False), no_cpython_wrapper=True)
    # Left alone, numba compiles the function again for each constant that it is called with, which
    # makes the first run a fifth longer, and again for each width of integer.
    with suppress(AttributeError):
        resolve = compiled.get_call_template
        compiled.get_call_template = lambda args, *rest: resolve(tuple(map(_plain, args)), *rest)
    return cast(F, compiled)


def _plain(kind: Any) -> Any:
    kind = numba.types.unliteral(kind)
    return numba.int64 if isinstance(kind, numba.types.Integer) and kind.signed else kind


def kernel(function: F) -> F:
    """Compile a function that Python calls. It releases the GIL, and is cached between runs."""
    if numba.config.DISABLE_JIT:
        return cast(F, _refuse)
    compiled = _compiled(function, compiler_for(is_kernel=True))
    keep_between_runs(compiled, function)
    return cast(F, compiled)


def _compiled(function: Callable[..., Any], pipeline: type, **private: bool) -> Any:
    # With reference counts (``_nrt``), ``count --style british --size 11`` takes 4.2 s, not 3.1.
    # With the wrappers that would let Python and C call every function, the first run takes 20%
    # longer.
    private |= {"_nrt": False, "no_cfunc_wrapper": True}
    options = {}
    with suppress(AttributeError):
        known = numba.core.cpu.CPUTargetOptions
        options = {name: value for name, value in private.items() if hasattr(known, name)}
    return numba.njit(nogil=True, error_model="numpy", pipeline_class=pipeline, **options)(function)


def _refuse(*_: object) -> NoReturn:
    raise InputError("The searches only run compiled, so unset NUMBA_DISABLE_JIT.")


class _Announcer(event.Listener):  # type: ignore[misc]
    """Hears of every compilation in the process, and passes on those made for one of our runs."""

    def on_start(self, _event: object) -> None:
        announce_compiling()

    def on_end(self, _event: object) -> None:
        pass


event.register("numba:compile", _Announcer())


def _count_ones(_typing: Any, value: Any) -> Any:
    return numba.int64(numba.uint64), lambda _c, builder, _s, args: builder.ctpop(args[0])


def _lowest_one(_typing: Any, value: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.uint64), build


def _highest_one(_typing: Any, value: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        zeros = builder.ctlz(args[0], context.get_constant(numba.boolean, False))
        return builder.sub(context.get_constant(numba.int64, 63), zeros)

    return numba.int64(numba.uint64), build


count_ones: Callable[[Any], int] = intrinsic(_count_ones)
"""In compiled code: how many of 64 bits are set."""

lowest_one: Callable[[Any], int] = intrinsic(_lowest_one)
"""In compiled code: the position of the lowest set bit, or 64 if there is none."""

highest_one: Callable[[Any], int] = intrinsic(_highest_one)
"""In compiled code: the position of the highest set bit, or -1 if there is none."""


@step
def random_below(state: Any, bound: int) -> int:
    """Draw below ``bound`` (at most 2**31) from the xorshift state in ``state[0]``, a uint64."""
    bits = state[0]
    bits ^= bits << np.uint64(13)
    bits ^= bits >> np.uint64(7)
    bits ^= bits << np.uint64(17)
    state[0] = bits
    return np.int64(bits >> np.uint64(32)) * bound >> 32  # type: ignore[return-value]
