"""Checks and converts the input that the extension does not read as it is."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def _numbers(values: ArrayLike, what: str, kinds: str) -> NDArray[Any]:
    if np.ma.is_masked(values):
        raise ValueError(f"{what} has masked elements; say what they mean with .filled()")
    array = np.asarray(values)
    if array.dtype == object:
        array = np.array(array.tolist())
    if array.dtype.kind not in kinds:
        raise ValueError(f"{what} must hold numbers, but its type is {array.dtype}")
    return array.astype(np.float64) if array.dtype.itemsize > 8 else array


def points(values: ArrayLike, on_graph: bool, what: str) -> NDArray[np.int64]:
    array = _numbers(values, what, "iuf")
    point_shape = () if on_graph else (2,)
    if array.shape == (0,) or (on_graph and array.shape[1:] == (1,)):
        array = array.reshape(len(array), *point_shape)
    if point_shape not in (array.shape, array.shape[1:]):
        expected = "an id or (n,) ids" if on_graph else "(x, y) or (n, 2) of them"
        raise ValueError(f"{what} must be {expected}, but its shape is {array.shape}")
    with np.errstate(invalid="ignore"):
        whole = array.astype(np.int64)
    if (misfits := array[whole != array]).size:
        raise ValueError(f"{what} must hold whole numbers of 64 bits, but has {misfits[0]}")
    return whole


def weights(values: ArrayLike) -> NDArray[Any]:
    array = _numbers(values, "the array", "biuf")
    if array.ndim != 2:
        raise ValueError(f"the array must have two dimensions, but its shape is {array.shape}")
    return array


def arc_weights(values: ArrayLike | None, count: int) -> NDArray[np.float64]:
    array = _numbers(1 if values is None else values, "weights", "iuf")
    if array.shape not in ((), (count,)):
        raise ValueError(f"there are {count} arcs, but weights has the shape {array.shape}")
    if array.dtype.kind != "f" and (array > 2**53).any():
        raise ValueError("a whole weight must be at most 2**53")
    return np.broadcast_to(array, count).astype(np.float64)


def named(codes: NDArray[np.uint8], names: list[str]) -> NDArray[np.str_]:
    array = np.array(names)[codes]
    array.flags.writeable = False
    return array
