"""A layer's units as one value, which a kernel keeps in the processor's vector registers.

Numba's own loops would write every unit back to memory after each row of weights, and be several
times slower. A *table* is a contiguous array with `WIDTH` units a row: float32 for units, and
`packed` for weights. Only kernels can call these functions, and they check no bounds.
"""

from collections.abc import Callable
from typing import Any, NewType, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

WIDTH = 128
Vector = NewType("Vector", object)
Table = NDArray[np.float32]
Packed = NDArray[np.uint32]

_FLOAT, _LANE = ir.FloatType(), ir.IntType(32)
_UNITS = ir.VectorType(_FLOAT, WIDTH)
_ZEROS = _UNITS(None)
_PAIRS, _HALF = ir.VectorType(_LANE, WIDTH // 2), ir.VectorType(_FLOAT, WIDTH // 2)
_CACHE_LINE = 64


def aligned(table: NDArray[Any]) -> NDArray[Any]:
    """A copy that starts on a cache line, which makes its rows much quicker to read."""
    space = np.empty(table.nbytes + _CACHE_LINE, dtype=np.uint8)
    start = -space.ctypes.data % _CACHE_LINE
    copy = space[start : start + table.nbytes].view(table.dtype).reshape(table.shape)
    copy[:] = table
    return copy


def packed(weights: Table) -> Packed:
    """Weights as bfloat16, two to a word. This halves the reading, which is most of the work."""
    lower, upper = np.hsplit(weights.view(np.uint32).astype(np.int64), 2)
    lower = lower + 0x8000 >> 16
    # `unpack` reads the whole word as the upper weight, so round to the nearest such word.
    upper = np.maximum(upper - lower + 0x8000, upper & 1 << 31) >> 16
    return aligned((upper << 16 | lower).astype(np.uint32))


class _VectorType(types.Type):  # type: ignore[misc]
    pass


_VECTOR = _VectorType("Vector")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _UNITS)


def _operation(result: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Make a kernel's function of `build(builder, *arguments)`. A table arrives as its address."""

    def define(build: Callable[..., Any]) -> Callable[..., Any]:
        def generate(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            arguments = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(
                    signature.args[0], cgutils.unpack_tuple(builder, packed[0]), strict=True
                )
            ]
            return build(builder, *arguments)

        def typer(_context: Any, *operands: Any) -> Any:
            return result(types.StarArgTuple(operands)), generate

        typer.__name__ = build.__name__
        return cast("Callable[..., Any]", intrinsic(typer))

    return define


def _address(builder: Any, table: Any, row: Any) -> Any:
    start = builder.gep(table, [builder.mul(row, row.type(WIDTH))])
    return builder.bitcast(start, _UNITS.as_pointer())


def _lanes(builder: Any, vector: Any, lanes: range | list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_LANE, len(lanes))(list(lanes)))


@_operation(_VECTOR)
def zeros(_builder: Any, _table: Any) -> Any:
    """Zeros, as wide as a row of the table."""
    return _ZEROS


@_operation(_VECTOR)
def load(builder: Any, table: Any, row: Any) -> Any:
    return builder.load(_address(builder, table, row), align=4)


@_operation(_VECTOR)
def unpack(builder: Any, table: Any, row: Any) -> Any:
    """A row of `packed` weights."""
    start = builder.gep(table, [builder.mul(row, row.type(_PAIRS.count))])
    pairs = builder.load(builder.bitcast(start, _PAIRS.as_pointer()), align=4)
    halves = (builder.bitcast(half, _HALF) for half in (builder.shl(pairs, _PAIRS(16)), pairs))
    return builder.shuffle_vector(*halves, ir.VectorType(_LANE, WIDTH)(list(range(WIDTH))))


@_operation(types.void)
def store(builder: Any, table: Any, row: Any, vector: Any) -> None:
    builder.store(vector, _address(builder, table, row), align=4)


@_operation(_VECTOR)
def add(builder: Any, first: Any, second: Any) -> Any:
    return builder.fadd(first, second)


@_operation(_VECTOR)
def add_scaled(builder: Any, total: Any, factor: Any, vector: Any) -> Any:
    """`total + factor * vector`, for a float32 factor."""
    factors = _lanes(builder, builder.insert_element(_ZEROS, factor, _LANE(0)), [0] * WIDTH)
    fused = ("contract",)
    return builder.fadd(total, builder.fmul(factors, vector, flags=fused), flags=fused)


@_operation(_VECTOR)
def relu(builder: Any, vector: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", vector, _ZEROS), vector, _ZEROS)


@_operation(types.int64)
def positive_units(builder: Any, vector: Any, word: Any) -> Any:
    """A bit for each unit above zero, among the 64 that start at 64 x `word`."""
    bits = builder.bitcast(builder.fcmp_ordered(">", vector, _ZEROS), ir.IntType(WIDTH))
    shift = builder.zext(builder.mul(word, word.type(64)), bits.type)
    return builder.trunc(builder.lshr(bits, shift), ir.IntType(64))


@_operation(types.float32)
def dot(builder: Any, first: Any, second: Any) -> Any:
    terms, width = builder.fmul(first, second), WIDTH
    while width > 1:
        width //= 2
        halves = (_lanes(builder, terms, range(start, start + width)) for start in (0, width))
        terms = builder.fadd(*halves)
    return builder.extract_element(terms, _LANE(0))
