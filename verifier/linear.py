"""Section 5.1: the linear proof."""

from typing import NamedTuple

from .encoding import NONE, Reader, u32
from .errors import require
from .hashing import State
from .sodium import Point, mul, scalar_bytes, total


class Term(NamedTuple):
    """c·w·P, where w is the number of an unknown, or NONE."""

    c: int
    w: int
    P: Point


Equation = list[Term]


def verify_linear(
    state: State, body: Reader, unknowns: int, equations: list[Equation], what: str
) -> None:
    T = [body.point() for _ in equations]
    z = [body.scalar() for _ in range(unknowns)]

    state.absorb(u32(unknowns), u32(len(equations)))
    for equation in equations:
        state.absorb(b"".join(scalar_bytes(c) + u32(w) + P for c, w, P in equation))
    state.absorb(b"".join(T))
    e = state.challenge("e")

    for number, equation in enumerate(equations):
        right = total(mul(c * (e if w == NONE else z[w]), P) for c, w, P in equation)
        require(T[number] == right, f"equation {number} of the {what} fails")
