"""Gives the command line hostile but well-formed input, and prints what each case costs.

    python3 fuzz/limits.py target/release/lootjes [WORD]

WORD picks the cases whose name holds it. This needs Linux, GNU time and libsodium.
"""

import ctypes
import ctypes.util
import hashlib
import io
import os
import struct
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

SODIUM = ctypes.CDLL(ctypes.util.find_library("sodium") or "libsodium.so.23")
PUBLIC, SECRET = ctypes.create_string_buffer(32), ctypes.create_string_buffer(64)
SODIUM.crypto_sign_seed_keypair(PUBLIC, SECRET, bytes(32))
CATALOGUE = bytes(4)
GIVE_UP = ("prlimit", "--cpu=8")

Files = bytes | dict[str, bytes]


def u32(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}I", *numbers)


def items(parts: Sequence[bytes]) -> bytes:
    return struct.pack("<Q", len(parts)) + b"".join(parts)


def numbers(values: Iterable[int]) -> bytes:
    return items([u32(value) for value in values])


def field(data: bytes) -> bytes:
    return struct.pack("<Q", len(data)) + data


def digest(*fields: bytes) -> bytes:
    return hashlib.sha512(b"".join(map(field, fields))).digest()


def plan(n: int, game: bytes, dealers: int = 2, nonce: int = 0, pins: int = 0) -> bytes:
    names = items([field(b"p%d" % k) for k in range(n)])
    start = u32(1, nonce) + bytes(28) + names + field(bytes(pins or n))
    terms = start + numbers(range(dealers)) + field(b"") + game
    return b"LOOTJES\0" + u32(len(terms)) + terms + digest(b"lootjes/plan", terms)[:32]


def draw(n: int, scheme: bytes = u32(0), house: int = 1) -> bytes:
    rules = numbers(k - k % house for k in range(n)) + items([items([])] * n)
    return u32(0) + rules + scheme + items([field(b"")] * n) + b"\0"


def m4(n: int, way: bytes, part: int = 0, house: int = 1, loop: bool = False) -> bytes:
    """Households of `house`, in piles of `part` people that each take this way."""
    size = part or n
    sigma = numbers(k - k % size + (k + house) % size for k in range(n))
    piles = numbers(k // size for k in range(n if part else 0))
    ways = items([way] * (n // size))
    return draw(n, u32(3) + bytes([loop, part > 0]) + sigma + piles + ways, house)


def quotas(n: int, house: int) -> bytes:
    return u32(2, 1) + numbers(range(0, n, house))


def record(file: bytes, step: tuple[int, int, int], body: bytes, signed: bool = True) -> bytes:
    content = file[-32:] + u32(*step) + PUBLIC.raw + items([]) + body
    hashed, signature = digest(b"lootjes/message", content), ctypes.create_string_buffer(64)
    if signed:
        SODIUM.crypto_sign_detached(signature, None, hashed, ctypes.c_ulonglong(64), SECRET)
    checksum = digest(b"lootjes/id", hashed, signature.raw)[:32]
    return u32(len(content)) + content + signature.raw + checksum


def wishes(file: bytes, count: int, size: int = 0, first: int = 0) -> bytes:
    steps = ((0, 9, index) for index in range(first, first + count))
    return file + b"".join(record(file, step, b"w" * size, False) for step in steps)


def rivals(file: bytes, step: tuple[int, int, int], count: int) -> bytes:
    records = [record(file, step, u32(k)) for k in range(count)]
    return file + b"".join(sorted(records, key=lambda signed: signed[-32:]))


def workbook(sheet: bytes) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
        book.writestr("xl/worksheets/sheet1.xml", sheet)
    return out.getvalue()


def lines(count: int, line: bytes = b"p%d\n") -> bytes:
    return b"".join(line % k for k in range(count))


SMALL = plan(3, draw(3))
COSTLY = m4(8, CATALOGUE)
HUGE = 2**32 - 1

PAST: dict[str, tuple[str, Callable[[], Files]]] = {
    "file of 81 MB": ("audit x", lambda: SMALL + bytes(81_000_000)),
    "file of 81 MB, piped": ("audit -", lambda: SMALL + bytes(81_000_000)),
    "plan of 5 MB": ("audit x", lambda: plan(3, bytes(5_000_000))),
    "plan of 79 MB": ("audit x", lambda: plan(3, bytes(79_000_000))),
    "100,001 small messages": ("audit x", lambda: wishes(SMALL, 100_001)),
    "100,001 messages in 79 MB": ("audit x", lambda: wishes(SMALL, 100_001, 605)),
    "100,000 people": ("audit x", lambda: plan(100_000, draw(100_000))),
    "101 dealers": ("audit x", lambda: plan(20_000, draw(20_000), 101)),
    "3,900,000 pins": ("audit x", lambda: plan(3, draw(3), pins=3_900_000)),
    "a list that claims 2^60": ("audit x", lambda: plan(3, u32(1) + struct.pack("<Q", 2**60))),
    "a record that claims 4 GB": ("audit x", lambda: SMALL + u32(HUGE) + bytes(999)),
    "400,000 cards": ("audit x", lambda: plan(2, u32(1) + items([field(b"c")] * 400_000)
                                              + items([b"\0" + u32(1)]))),
    "catalogue of 10 people": ("audit x", lambda: plan(10, m4(10, CATALOGUE))),
    "catalogue of 128 people": ("audit x", lambda: plan(128, m4(128, CATALOGUE))),
    "catalogue of loops": ("audit x", lambda: plan(11, m4(11, CATALOGUE, loop=True))),
    "4,000 catalogues": ("audit x", lambda: plan(20_000, m4(20_000, CATALOGUE, 5))),
    "4 billion candidates": ("audit x", lambda: plan(9, m4(9, u32(1, HUGE)))),
    "huge households": ("audit x", lambda: plan(20_000, m4(20_000, u32(1, 1), house=5_000))),
    "folder of 100,001 files": ("status x", lambda: {
        "plan.lootjes": SMALL, **{str(k): b"" for k in range(100_001)}}),
    "folder of 300,000 messages": ("status x", lambda: {
        "plan.lootjes": SMALL, **{str(k): wishes(SMALL, 10**5, 0, k * 10**5) for k in range(3)}}),
    "roster of 9 MB": ("plan x", lambda: lines(1_200_000)),
    "roster of 400,000 people": ("plan x", lambda: lines(400_000)),
    "roster of 240,000 rows": ("plan x", lambda: b"name,not\n" + lines(240_000, b"p%d,p0\n")),
    "roster of 7 MB of TOML": ("plan x", lambda: lines(300_000, b"[[person]]\nname='%d'\n")),
    "roster with a 7 MB name": ("plan x", lambda: b"a\nb\n" + "é".encode() * 3_500_000),
    "roster with a 7 MB wish": ("plan x", lambda: b"name,wishes\na," + b"w " * 3_500_000),
    "roster of 4 million exclusions": ("plan x", lambda: b"a" + lines(2_000, b"&a%d")
                                       + lines(2_000, b"!p%d") + b"\n" + lines(2_000)),
    "workbook of 400 MB unpacked": ("plan x", lambda: workbook(b" " * 400_000_000)),
    "workbook of 7 million tags": ("plan x", lambda: workbook(b"<a/>" * 7_000_000)),
}  # fmt: skip

# `plan` shows the advice, as a first turn does.
WITHIN: dict[str, tuple[str, Callable[[], Files]]] = {
    "advice on 20,000": ("plan x", lambda: plan(20_000, draw(20_000))),
    "advice on a catalogue": ("plan x", lambda: plan(8, COSTLY)),
    "advice on 2,500 piles": ("plan x", lambda: plan(20_000, m4(20_000, u32(1, 1), 8))),
    "advice on 200 piles": ("plan x", lambda: plan(20_000, m4(20_000, u32(1, 1), 100))),
    "advice on 60 piles": ("plan x", lambda: plan(18_000, m4(18_000, u32(1, 1), 300, 5))),
    "advice on candidates": ("plan x", lambda: plan(20_000, m4(20_000, u32(1, 1), house=20))),
    "advice on quotas": ("plan x", lambda: plan(20_000, m4(20_000, quotas(20_000, 4), 0, 4), 5)),
    "advice on piles of quotas": ("plan x", lambda: plan(
        6_000, m4(6_000, quotas(6_000, 4), 12, 4), 5)),
    "status of 20,000": ("status x", lambda: plan(20_000, draw(20_000), 10)),
    "20,000 tiny last shuffles": ("audit x", lambda: rivals(
        plan(20_000, draw(20_000), 10), (9, 1, 9), 20_000)),
    "20,000 tiny first shuffles": ("audit x", lambda: rivals(
        plan(20_000, draw(20_000), 10), (0, 1, 0), 20_000)),
    "folder of 5,000 foreign plans": ("status x", lambda: {
        "plan.lootjes": SMALL, **{str(k): plan(8, COSTLY, 2, k) for k in range(5_000)}}),
    "folder of 5,000 copies of a plan": ("status x", lambda: {
        f"plan{k}.lootjes": plan(8, COSTLY) for k in range(5_000)}),
}  # fmt: skip


def measure(program: Path, command: str, files: Files) -> str:
    with tempfile.TemporaryDirectory() as folder:
        place, cost = Path(folder, "x"), Path(folder, "cost")
        if isinstance(files, bytes):
            place.write_bytes(files)
        else:
            place.mkdir()
            for name, content in files.items():
                (place / name).write_bytes(content)
        run = subprocess.run(
            ["time", "-qo", cost, "-f", "%U %S %M", *GIVE_UP, program, *command.split()],
            input=files if isinstance(files, bytes) and command.endswith("-") else b"",
            cwd=folder,
            env={**os.environ, "LOOTJES_HOME": str(Path(folder, "home"))},
            capture_output=True,
            check=False,
        )
        user, system, kibibytes = map(float, cost.read_text().split())
    said = (run.stderr or run.stdout).decode().partition("\n")[0][:90]
    return f"{user + system:6.2f} s {kibibytes * 1024e-6:5.0f} MB  exit {run.returncode}  {said}"


if __name__ == "__main__":
    for title, cases in (("Past a limit", PAST), ("Within the limits", WITHIN)):
        print(title)
        for case, (arguments, make) in cases.items():
            if "".join(sys.argv[2:]) in case:
                print(f"  {case:33}{measure(Path(sys.argv[1]).resolve(), arguments, make())}")
                sys.stdout.flush()
