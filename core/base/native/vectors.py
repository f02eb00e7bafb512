"""Fixed-length vectors of floats for numba kernels.

LLVM maps them to whatever SIMD registers the processor has. Its automatic vectorizer cannot keep
a block of sums in registers across a loop whose length is known only at run time, and that is
the inner loop of every distance. Vectors support `+ - * /` lane by lane, and the functions below.
Positions are flat indices into C-contiguous arrays, and are not checked.
"""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

BLOCK = 8  # columns handled at once along a row
# Rows handled at once: two registers of float32 with AVX-512 or AVX2, four with NEON.
LANES = 32 if binding.get_host_cpu_features().get("avx512f") else 16

_I32 = ir.IntType(32)
Typed = tuple[Any, Callable[..., Any]]


def _instruction(define: Callable[..., Typed]) -> Callable[..., Any]:
    """Make an intrinsic from `define`, which maps argument types to a signature and a generator."""
    return intrinsic(prefer_literal=True)(define)  # type: ignore[no-any-return]


def aligned_zeros(shape: tuple[int, ...], dtype: Any) -> NDArray[Any]:
    """Return zeros that start on a cache line. A vector that straddles two lines is much slower."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    room = np.zeros(size + 64, np.uint8)
    return np.ndarray(shape, dtype, room, -room.ctypes.data % 64)


class Vector(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any, lanes: int) -> None:
        self.dtype, self.lanes = dtype, lanes
        super().__init__(f"Vector({dtype}, {lanes})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Vector) -> None:
        lane = manager.lookup(vector.dtype).get_value_type()
        super().__init__(manager, vector, ir.VectorType(lane, vector.lanes))


def _count(lanes: Any) -> int:
    """Return the lane count: a literal, the least that holds a `Narrow` row, or else `BLOCK`."""
    if isinstance(lanes, types.BaseTuple):
        return 1 << (len(lanes) - 1).bit_length() if len(lanes) else BLOCK
    return int(lanes.literal_value)


def _indices(values: Sequence[int]) -> Any:
    return ir.Constant(ir.VectorType(_I32, len(values)), list(values))


def _repeat(builder: Any, value: Any, lanes: int) -> Any:
    empty = ir.Constant(ir.VectorType(value.type, lanes), ir.Undefined)
    first = builder.insert_element(empty, value, _I32(0))
    return builder.shuffle_vector(first, empty, _indices([0] * lanes))


def _address(context: Any, builder: Any, signature: Any, arguments: Any, target: Any) -> Any:
    """Emit a pointer to `target` at `array[position]`, which are the first two arguments."""
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(data, [arguments[1]]), target.as_pointer())


def _call(builder: Any, name: str, result: Any, arguments: Sequence[Any]) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _suffix(vector: Vector) -> str:
    return f"v{vector.lanes}f{vector.dtype.bitwidth}"


def _define_operator(python_operator: Any, instruction: str) -> None:
    def result_type(left: Any, right: Any) -> Any:
        return left if isinstance(left, Vector) and left == right else None

    type_callable(python_operator)(lambda _: result_type)
    lower_builtin(python_operator, Vector, Vector)(
        lambda _, builder, __, arguments: getattr(builder, instruction)(*arguments)
    )


_define_operator(operator.add, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")
_define_operator(operator.truediv, "fdiv")


@_instruction
def splat(_: Any, value: Any, lanes: Any) -> Typed:
    """Return a vector with `value` in each of its lanes."""
    count = _count(lanes)
    return Vector(value, count)(value, lanes), lambda _, b, __, args: _repeat(b, args[0], count)


@_instruction
def load(_: Any, array: Any, position: Any, lanes: Any) -> Typed:
    vector = Vector(array.dtype, _count(lanes))

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _address(context, builder, signature, arguments, context.get_value_type(vector))
        return builder.load(address, align=1)

    return vector(array, types.intp, lanes), emit


@_instruction
def load_block(_: Any, array: Any, position: Any, count: Any, lanes: Any) -> Typed:
    """Load the first `count` lanes. The others are zero, and are not read from memory."""
    vector = Vector(array.dtype, _count(lanes))

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = context.get_value_type(vector)
        limit = _repeat(builder, builder.trunc(arguments[2], _I32), vector.lanes)
        wanted = builder.icmp_signed("<", _indices(range(vector.lanes)), limit)
        address = _address(context, builder, signature, arguments, kind)
        name = f"llvm.masked.load.{_suffix(vector)}.p0"
        return _call(builder, name, kind, [address, _I32(1), wanted, ir.Constant(kind, None)])

    return vector(array, types.intp, types.intp, lanes), emit


@_instruction
def store(_: Any, array: Any, position: Any, vector: Any) -> Typed:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, signature, arguments, arguments[2].type)
        builder.store(arguments[2], address, align=1)

    return types.void(array, types.intp, Vector(array.dtype, vector.lanes)), emit


@_instruction
def prefetch(_: Any, array: Any, position: Any) -> Typed:
    """Start to bring `array[position]` into the cache."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, signature, arguments, ir.IntType(8))
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), [address, _I32(0), _I32(2), _I32(1)])

    return types.void(array, types.intp), emit


def _lanewise(name: str, vector: Vector, arity: int) -> Typed:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return _call(builder, f"llvm.{name}.{_suffix(vector)}", arguments[0].type, arguments)

    return vector(*[vector] * arity), emit


@_instruction
def fma(_: Any, a: Any, b: Any, c: Any) -> Typed:
    """Return `a * b + c`, rounded once."""
    return _lanewise("fma", a, 3)


@_instruction
def multiply_add(_: Any, a: Any, b: Any, c: Any) -> Typed:
    """Return `a * b + c`, rounded once or twice, whichever is faster on this processor."""
    return _lanewise("fmuladd", a, 3)


@_instruction
def sqrt(_: Any, vector: Any) -> Typed:
    return _lanewise("sqrt", vector, 1)


@_instruction
def if_less(_: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Typed:
    """Return `then if a < b else otherwise`, lane by lane."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered("<", *arguments[:2]), *arguments[2:])

    return then(a, a, then, then), emit


@_instruction
def total(_: Any, vector: Any) -> Typed:
    """Sum the lanes, in the same order on every processor."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        value, half = arguments[0], vector.lanes // 2
        while half:
            low = builder.shuffle_vector(value, value, _indices(range(half)))
            high = builder.shuffle_vector(value, value, _indices(range(half, 2 * half)))
            value, half = builder.fadd(low, high), half // 2
        return builder.extract_element(value, _I32(0))

    return vector.dtype(vector), emit


@_instruction
def join_as_singles(_: Any, first: Any, second: Any) -> Typed:
    """Concatenate two vectors and round them to float32."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        narrow = [builder.fptrunc(v, ir.VectorType(ir.FloatType(), first.lanes)) for v in arguments]
        return builder.shuffle_vector(*narrow, _indices(range(2 * first.lanes)))

    return Vector(types.float32, 2 * first.lanes)(first, first), emit


@_instruction
def store_columns(_: Any, array: Any, position: Any, stride: Any, vectors: Any) -> Typed:
    """Transpose vectors that each hold two rows, end to end.

    Column `c` is stored at `position + c * stride`.
    """
    columns, lanes = vectors.dtype.lanes // 2, 2 * len(vectors)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        values = cgutils.unpack_tuple(builder, arguments[3])
        while len(values) > columns:
            values = [
                builder.shuffle_vector(a, b, _indices(range(2 * a.type.count)))
                for a, b in zip(values[::2], values[1::2], strict=True)
            ]
        for _ in range(columns.bit_length() - 1):
            values = [
                builder.shuffle_vector(a, b, _indices(range(odd, 2 * lanes, 2)))
                for odd in (0, 1)
                for a, b in zip(values[::2], values[1::2], strict=True)
            ]
        at = arguments[1]
        for value in values:
            address = _address(context, builder, signature, (arguments[0], at), value.type)
            builder.store(value, address, align=1)
            at = builder.add(at, arguments[2])

    return types.void(array, types.intp, types.intp, vectors), emit
