"""Section 5.4: the card proof."""

from collections.abc import Sequence

from .encoding import NONE, Cell, Reader
from .errors import require
from .hashing import State
from .linear import Term, verify_linear
from .sodium import IDENTITY, G, Point

Claim = tuple[Cell, Point]  # an unlocked slot (R, C), and F


def verify_card(
    state: State, body: Reader, Z: Point, is_: Sequence[Claim] = (), is_not: Sequence[Claim] = ()
) -> None:
    require(Z != IDENTITY, "Z is the identity")
    state.absorb(b"card")
    z = 0
    equations = [[Term(1, z, G), Term(-1, NONE, Z)]]
    for (R, C), F in is_:
        equations.append([Term(1, z, R), Term(-1, NONE, C), Term(1, NONE, F)])
    for i, ((R, C), F) in enumerate(is_not):
        V = body.point()
        require(V != IDENTITY, "a V is the identity")
        alpha, beta = 1 + 2 * i, 2 + 2 * i
        equations.append(
            [Term(1, beta, R), Term(-1, alpha, C), Term(1, alpha, F), Term(-1, NONE, V)]
        )
        equations.append([Term(1, beta, G), Term(-1, alpha, Z)])
    verify_linear(state, body, 1 + 2 * len(is_not), equations, "card proof")
