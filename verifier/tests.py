"""What the vectors cannot show: libsodium's corners, and the searches against brute force."""

import hashlib
import random
import unittest
from itertools import permutations

from .plan import M4, Rules
from .rules import allows, components, draws_of
from .sodium import ELL, IDENTITY, G, add, is_point, mul, scalar_bytes, signed

DIGEST = bytes(range(64))
# Ed25519's base point and identity.
BASE = b"\x58" + b"\x66" * 31
NEUTRAL = b"\x01" + bytes(31)


def challenge(R: bytes, A: bytes) -> int:
    return int.from_bytes(hashlib.sha512(R + A + DIGEST).digest(), "little") % ELL


class Group(unittest.TestCase):
    def test_the_identity_is_a_point_and_a_product(self) -> None:
        self.assertTrue(is_point(IDENTITY))
        self.assertEqual(mul(ELL, G), IDENTITY)
        self.assertEqual(mul(5, IDENTITY), IDENTITY)
        self.assertEqual(add(G, mul(-1, G)), IDENTITY)

    def test_a_point_has_one_encoding(self) -> None:
        self.assertTrue(is_point(G))
        self.assertFalse(is_point(G[:31] + bytes([G[31] | 0x80])))
        self.assertFalse(is_point(bytes(31) + b"\x80"))
        self.assertFalse(is_point((2**255 - 19).to_bytes(32, "little")))


class Signatures(unittest.TestCase):
    """Each of these signatures satisfies S·B = R + k·A."""

    def test_s_must_be_reduced(self) -> None:
        S = (1 + challenge(BASE, BASE)) % ELL
        self.assertTrue(signed(BASE, DIGEST, BASE + scalar_bytes(S)))
        self.assertFalse(signed(BASE, DIGEST, BASE + (S + ELL).to_bytes(32, "little")))

    def test_a_key_of_small_order_is_refused(self) -> None:
        self.assertFalse(signed(NEUTRAL, DIGEST, BASE + scalar_bytes(1)))

    def test_a_nonce_of_small_order_is_refused(self) -> None:
        self.assertFalse(signed(BASE, DIGEST, NEUTRAL + scalar_bytes(challenge(NEUTRAL, BASE))))


class Searches(unittest.TestCase):
    def test_parts_and_catalogues_combine_to_the_permitted_draws(self) -> None:
        rng, people, split = random.Random(1), range(6), 0
        for _ in range(200):
            household = rng.choice([[0, 1, 2, 3, 4, 5], [0, 0, 2, 3, 2, 5]])
            others = [[j for j in people if household[j] != first] for first in household]
            rules = Rules(household, [[j for j in js if rng.random() < 0.4] for js in others])
            permitted = [
                d for d in permutations(people) if all(allows(rules, k, d[k]) for k in people)
            ]
            if not permitted:
                continue
            sigma = list(rng.choice(permitted))
            parts, combinations = components(rules, M4(False, False, sigma, [], [])), 1
            for givers in parts:
                draws = sorted(draws_of(rules, givers, sigma))
                self.assertEqual(draws, sorted({tuple(d[g] for g in givers) for d in permitted}))
                self.assertEqual(len(draws) == 1, len(givers) == 1)
                combinations *= len(draws)
            self.assertEqual(combinations, len(permitted))
            split += len(parts) > 1
        self.assertGreater(split, 20)
