"""Section 5.3: the unlock."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .encoding import NONE, Cell, Reader, cell_bytes, u32
from .hashing import State
from .linear import Equation, Term, verify_linear
from .sodium import ELL, IDENTITY, G, Point, sub, total


class Share(NamedTuple):
    R: Point  # the identity for an open slot, where it is not sent
    W: Point


def verify_unlock(
    state: State,
    body: Reader,
    X: Point,
    cells: list[Cell],
    readers: list[int | None],
    Z: Mapping[int, Point],
) -> list[Share]:
    shares = [Share(IDENTITY if k is None else body.point(), body.point()) for k in readers]
    verify_unlock_proof(state, body, X, cells, readers, Z, shares)
    return shares


def verify_unlock_proof(
    state: State,
    body: Reader,
    X: Point,
    cells: list[Cell],
    readers: Sequence[int | None],
    Z: Mapping[int, Point],
    shares: list[Share],
) -> None:
    audiences = (u32(NONE) if k is None else u32(k) + Z[k] for k in readers)
    sent = (W if k is None else R + W for k, (R, W) in zip(readers, shares, strict=True))
    state.absorb(b"unlock", X, cell_bytes(cells), b"".join(audiences), b"".join(sent))
    w = state.challenge("w")

    slots_of = defaultdict(list)
    for j, reader in enumerate(readers):
        slots_of[reader].append(j)
    weight = [pow(w, j, ELL) for j in range(1, len(cells) + 1)]
    x = 0

    def folded(slots: list[int]) -> Equation:
        unlocked = [Term(weight[j], x, cells[j].c1) for j in slots]
        return unlocked + [Term(-weight[j], NONE, shares[j].W) for j in slots]

    equations = [[Term(1, x, G), Term(-1, NONE, X)]]
    if None in slots_of:
        equations.append(folded(slots_of[None]))
    seats = sorted(k for k in slots_of if k is not None)
    for r, seat in enumerate(seats, 1):
        slots = slots_of[seat]
        equations.append([*(Term(-weight[j], NONE, shares[j].R) for j in slots), Term(1, r, G)])
        equations.append([*folded(slots), Term(-1, r, Z[seat])])
    verify_linear(state, body, 1 + len(seats), equations, "unlock")


def combine(cell: Cell, shares: Sequence[Share]) -> Cell:
    """(R, C) from one share of each dealer. An open slot holds C."""
    return Cell(total(R for R, _ in shares), sub(cell.c2, total(W for _, W in shares)))
