"""Section 2, Hashing, Challenges and Generators."""

import hashlib
from collections.abc import Sequence
from functools import cache

from .encoding import u32
from .sodium import ELL, Point, add, mul, one_way_map, total


class State:
    """A growing list of fields, kept as its running hash."""

    def __init__(self, label: str, *fields: bytes) -> None:
        self._hash = hashlib.sha512()
        self.absorb(label.encode(), *fields)

    def absorb(self, *fields: bytes) -> None:
        for field in fields:
            self._hash.update(len(field).to_bytes(8, "little"))
            self._hash.update(field)

    def digest(self) -> bytes:
        return self._hash.digest()

    def challenge(self, letter: str) -> int:
        self.absorb(letter.encode())
        return int.from_bytes(self.digest(), "little") % ELL


def Hash(label: str, *fields: bytes) -> bytes:
    return State(label, *fields).digest()


def Id(label: str, *fields: bytes) -> bytes:
    return Hash(label, *fields)[:32]


@cache
def hashed_point(label: str, i: int) -> Point:
    return one_way_map(Hash(label, u32(i)))


def H(i: int) -> Point:
    return hashed_point("lootjes/generator", i)


def Com(values: Sequence[int], r: int) -> Point:
    return add(mul(r, H(0)), total(mul(v, H(i)) for i, v in enumerate(values, 1)))
