"""What the vectors cannot show: libsodium's corners, the searches, folders and wrong use."""

import hashlib
import io
import json
import random
import unittest
from contextlib import redirect_stderr, redirect_stdout
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

from .__main__ import main
from .encoding import Reader, u32
from .plan import Rules
from .rules import allows, components, draws_of
from .sodium import ELL, IDENTITY, G, add, is_point, mul, scalar_bytes, signed

VECTORS = Path(__file__).resolve().parent.parent / "tests" / "vectors"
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
            sigma = dict(enumerate(rng.choice(permitted)))
            parts, combinations = components(rules, sigma, []), 1
            for givers in parts:
                draws = sorted(draws_of(rules, givers, sigma))
                self.assertEqual(draws, sorted({tuple(d[g] for g in givers) for d in permitted}))
                self.assertEqual(len(draws) == 1, len(givers) == 1)
                combinations *= len(draws)
            self.assertEqual(combinations, len(permitted))
            split += len(parts) > 1
        self.assertGreater(split, 20)

    def test_a_mend_is_split_by_its_givers_alone(self) -> None:
        rules = Rules([0, 1, 2, 3, 4, 5], [[], [], [], [], [], [0, 2]])
        self.assertEqual(components(rules, {1: 0, 3: 2, 5: 4}, []), [[1, 3], [5]])
        self.assertEqual(components(rules, {1: 0, 3: 2, 5: 4}, [0, 1, 0]), [[1], [3], [5]])


def run(path: Path) -> tuple[int, str, str]:
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        return main([str(path)]), out.getvalue(), err.getvalue()


def take_apart(file: Path) -> tuple[bytes, list[bytes]]:
    """The file without its messages or records, and a file for each of those."""
    data = file.read_bytes()
    r, is_party = Reader(data[8:]), data[7] == 4
    r.take(r.u32() + (96 if is_party else 32))
    start, pieces = data[: len(data) - r.left()], []
    while r.left():
        length = r.u32()
        pieces.append(b"LOOTJES" + bytes([data[7] + 1]) + u32(length) + r.take(length + 96))
    return start, pieces


class Command(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory()))

    def assert_wrong_use(self, path: Path, cause: str) -> None:
        code, out, err = run(path)
        self.assertEqual((code, out), (64, ""))
        self.assertIn(cause, err)

    def test_a_missing_path_is_wrong_use(self) -> None:
        self.assert_wrong_use(self.folder / "absent", "cannot read")

    def test_a_folder_without_a_draw_is_wrong_use(self) -> None:
        self.assert_wrong_use(self.folder, "no intact invitation or transcript")

    def test_a_folder_of_many_draws_is_wrong_use(self) -> None:
        for version in ("v1", "v2"):
            (self.folder / version).write_bytes((VECTORS / version / "m1.lootjes").read_bytes())
        self.assert_wrong_use(self.folder, "several draws")

    def test_a_foreign_file_is_damaged(self) -> None:
        (self.folder / "roster").write_text("Ada, Bo, Cy")
        code, out, _ = run(self.folder / "roster")
        self.assertEqual((code, json.loads(out)["cause"]), (1, "damaged"))

    def test_a_folder_has_the_verdict_of_its_union(self) -> None:
        for version, anchor, foreign in (
            ("v1", "plan.lootjes", "m3.lootjes"),
            ("v2", "invitation.lootjes", "file-record-of-another-party.lootjes"),
        ):
            whole, other = VECTORS / version / "m1.lootjes", VECTORS / version / foreign
            start, pieces = take_apart(whole)
            # The last piece is only in a second copy. All the rest is to be skipped.
            files = [
                *pieces[:-1],
                start + pieces[-1][8:],
                pieces[0],
                pieces[1][:-1],
                b"",
                b"LOOTJES",
            ]
            strangers = [piece for piece in take_apart(other)[1] if piece[12:44] not in start]
            self.assertTrue(strangers)
            files += [other.read_bytes(), *strangers]
            folder = self.folder / version
            (folder / "subfolder").mkdir(parents=True)
            (folder / anchor).write_bytes(start)
            self.assertNotEqual(run(folder), run(whole))
            for number, data in enumerate(files):
                (folder / f"{number}.lootje").write_bytes(data)
            self.assertEqual(run(folder), run(whole))
