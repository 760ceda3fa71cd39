"""Checks a value's type on its way to C, where its range is judged. `where` names the value in a refusal."""

import ctypes
import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from numpy.typing import NDArray

from ._errors import BadValueError

TEXTS = (str, bytes)
Item = TypeVar("Item")
Vector: TypeAlias = Sequence[float] | NDArray[Any]
"""What may be given for a Vec3 or a Quat."""


@dataclass(frozen=True, slots=True)
class Id:
    index: int = 0
    generation: int = 0


def wrong_type(value: object, wanted: str, where: str) -> TypeError:
    return TypeError(f"{where}: expected {wanted}, not {type(value).__name__}")


def instance(value: Item, kind: type | tuple[type, ...], where: str) -> Item:
    if isinstance(value, kind):
        return value
    raise wrong_type(value, " or ".join(each.__name__ for each in (kind if isinstance(kind, tuple) else [kind])), where)


def number(value: float, where: str) -> float:
    if type(value) is float or hasattr(value, "__float__") or hasattr(value, "__index__"):
        return float(value)
    raise wrong_type(value, "a number", where)


def flag(value: bool, where: str) -> bool:
    if type(value) is bool or hasattr(value, "__float__"):
        return bool(value)
    raise wrong_type(value, "True or False", where)


def whole(value: int, kind: Any, where: str) -> int:
    """`kind` is the ctypes integer that it must fit, which has 32 bits or more."""
    if type(value) is not int and not hasattr(value, "__index__"):
        raise wrong_type(value, "a whole number", where)
    if not 0 <= (index := operator.index(value)) <= 0x7FFFFFFF and kind(index).value != index:
        span = 256 ** ctypes.sizeof(kind)
        least = -span // 2 if kind(-1).value < 0 else 0
        raise BadValueError(f"{where}: expected a whole number from {least} to {least + span - 1}")
    return index


def numbers_of(vector: Vector, count: int, where: str) -> list[float]:
    if isinstance(vector, TEXTS) or not hasattr(vector, "__len__"):
        raise wrong_type(vector, f"{count} numbers", where)
    if len(vector) != count:
        raise BadValueError(f"{where}: expected {count} numbers, not {len(vector)}")
    return [each if type(each) is float else number(each, where) for each in vector]


def packed_id(value: Id, kind: type[Id], where: str) -> int:
    if (instance(value, kind, where).index | value.generation) >> 32:
        raise BadValueError(f"{where}: an id is two whole numbers from 0 to {2**32 - 1}")
    return value.generation << 32 | value.index


def decoded(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


def encoded(value: str | bytes, where: str) -> bytes:
    return value if isinstance(value, bytes) else instance(value, str, where).encode(errors="surrogateescape")


def terminated(value: str, where: str) -> bytes:
    if 0 in (result := encoded(value, where)):
        raise BadValueError(f"{where}: the text has a null character in it")
    return result


def items(values: Iterable[Item], most: int, where: str) -> list[Item]:
    if isinstance(values, TEXTS) or not hasattr(values, "__iter__"):
        raise wrong_type(values, "a sequence", where)
    listed = list(values)
    if 0 < most < len(listed):
        raise BadValueError(f"{where}: expected at most {most} items, not {len(listed)}")
    return listed


def array_of(kind: Any, packed: list[Any]) -> Any:
    array = (kind * len(packed))(*packed)
    array.items = packed  # They keep alive what their copies point to.
    return array
