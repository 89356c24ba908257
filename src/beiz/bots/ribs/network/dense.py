"""A dense layer on one input vector. Most inputs are zero, so their rows are skipped."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from beiz.bots.jit import kernel

# Every layer's width must be a multiple of this.
STRIP = 64


@intrinsic  # type: ignore[untyped-decorator]
def _add_strip(_context: Any, *operands: Any) -> Any:
    """`sums[:STRIP] += sum(inputs[row] * weights[row, :STRIP] for row in rows[:count])`.

    Numba's own loop stores the sums after every row. This one keeps them in vector registers.
    """

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        values = cgutils.unpack_tuple(builder, arguments[0])
        inputs, weights, sums, rows = (
            context.make_array(kind)(context, builder, value)
            for kind, value in zip(signature.args[0][:4], values[:4], strict=True)
        )
        count, start = values[4:]
        width = builder.extract_value(weights.shape, 1)
        vector = ir.VectorType(ir.FloatType(), STRIP)
        first_lane = ir.Constant(ir.VectorType(ir.IntType(32), STRIP), None)

        def strip(array: Any, offset: Any) -> Any:
            return builder.bitcast(builder.gep(array.data, [offset]), vector.as_pointer())

        total = cgutils.alloca_once_value(builder, builder.load(strip(sums, start), align=4))
        with cgutils.for_range(builder, count) as loop:
            row = builder.load(builder.gep(rows.data, [loop.index]))
            factor = builder.load(builder.gep(inputs.data, [row]))
            lanes = builder.insert_element(vector(None), factor, ir.IntType(32)(0))
            lanes = builder.shuffle_vector(lanes, lanes, first_lane)
            line = builder.load(
                strip(weights, builder.add(builder.mul(row, width), start)), align=4
            )
            builder.store(builder.fadd(builder.load(total), builder.fmul(lanes, line)), total)
        builder.store(builder.load(total), strip(sums, start), align=4)

    return types.void(types.StarArgTuple(operands)), build


@kernel
def add_layer(inputs: Any, weights: Any, sums: Any, rows: Any) -> None:
    """`sums += inputs @ weights` on contiguous float32 arrays. `rows` is int64 scratch space."""
    count = 0
    for row in range(len(inputs)):
        rows[np.uint64(count)] = row
        count += inputs[row] != 0
    for start in range(0, len(sums), STRIP):
        _add_strip(inputs, weights, sums, rows, count, start)
