"""Several 64-bit masks as one value, so that compiled code uses the processor's vector unit.

The loops of a scan are too short for the compiler to vectorise by itself. On an AMD EPYC with
AVX2, ``make --portable`` on the 50 US states takes 22 CPU seconds. It takes 37 if ``scan`` is
written with inner loops over eight masks, and 42 if it takes one mask at a time.

This is built on numba's documented extension API.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

LANES = 8

_VECTOR = ir.VectorType(ir.IntType(64), LANES)


class _LanesType(types.Type):  # type: ignore[misc]
    pass


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


register_model(_LanesType)(_LanesModel)
_LANES = _LanesType("Lanes")


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = cgutils.create_struct_proxy(signature.args[0])(context, builder, value=args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), _VECTOR.as_pointer())


def _load(_typing: Any, masks: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=8)

    return _LANES(masks, types.int64), build


def _store(_typing: Any, masks: Any, index: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(context, builder, signature, args), align=8)

    return types.void(masks, types.int64, _LANES), build


def _zeros(_typing: Any) -> Any:
    return _LANES(), lambda *_: ir.Constant(_VECTOR, None)


def _count(_typing: Any, lanes: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.trunc(
            builder.ctpop(builder.bitcast(args[0], ir.IntType(64 * LANES))), ir.IntType(64)
        )

    return types.int64(_LANES), build


def _any(_typing: Any, lanes: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        whole = ir.IntType(64 * LANES)
        return builder.icmp_unsigned("!=", builder.bitcast(args[0], whole), ir.Constant(whole, 0))

    return types.boolean(_LANES), build


def _define(operation: Callable[[Any, Any], Any], build: Callable[[Any, Any, Any], Any]) -> None:
    def result_type(left: Any, right: Any) -> Any:
        return _LANES if left == right == _LANES else None

    type_callable(operation)(lambda _typing: result_type)
    lower_builtin(operation, _LANES, _LANES)(lambda _c, builder, _s, args: build(builder, *args))


_define(operator.and_, ir.IRBuilder.and_)
_define(operator.or_, ir.IRBuilder.or_)
_define(operator.sub, lambda builder, left, right: builder.and_(left, builder.not_(right)))

load: Callable[[Any, Any], Any] = intrinsic(_load)
"""The masks from an index on. Such values combine as sets do, with ``&``, ``|`` and ``-``."""

store: Callable[[Any, Any, Any], None] = intrinsic(_store)
zeros: Callable[[], Any] = intrinsic(_zeros)
count_bits: Callable[[Any], int] = intrinsic(_count)
is_any: Callable[[Any], bool] = intrinsic(_any)
