"""`python3 -m verifier.vectors DIR`: checks every test vector that DIR/index.json lists."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NotRequired, TypedDict

from .chain import Chain
from .errors import Invalid, WrongUse
from .party.line import Line
from .party.vectors import open_member
from .place import examine
from .plan import Deck
from .store import check_belongs, hand, read_store, recipient


class Vector(TypedDict):
    name: str
    file: str
    verdict: dict[str, object]
    # Each names a `store`, and says what that opens. Format 1 has seats, and format 2 members.
    seats: NotRequired[list[dict[str, object]]]
    members: NotRequired[list[dict[str, object]]]


def _differences(expected: Mapping[str, object], found: Mapping[str, object]) -> Iterator[str]:
    for key, want in expected.items():
        if key not in found:
            yield f"{key}: expected {want!r}, found no such key"
            continue
        got = found[key]
        if key == "waiting_for" and isinstance(want, list) and isinstance(got, list):
            want, got = set(want), set(got)
        if want != got:
            yield f"{key}: expected {want!r}, found {got!r}"


def _open(store: bytes, cards: Chain | Line | None) -> dict[str, object]:
    if cards is None:
        raise Invalid("there are no cards to open")
    return _open_seat(store, cards) if isinstance(cards, Chain) else open_member(store, cards)


def _open_seat(data: bytes, chain: Chain) -> dict[str, object]:
    store, game = read_store(data), chain.steps.plan.game
    check_belongs(store, chain)
    seat: dict[str, object] = {"name": store.name}
    if isinstance(game, Deck):
        seat["hand"] = hand(store, chain, game)
    elif chain.steps.layout.hands or chain.steps.layout.forced:
        seat["recipient"] = recipient(store, chain)
    return seat


def failures(folder: Path, vector: Vector) -> Iterator[str]:
    try:
        verdict, cards = examine(folder / vector["file"])
    except WrongUse as error:
        yield str(error)
        return
    for difference in _differences(vector["verdict"], verdict):
        yield f"{difference} (reason: {verdict['reason']})"
    for expected in vector.get("seats", []) + vector.get("members", []):
        file = str(expected["store"])
        try:
            found = {"store": file} | _open((folder / file).read_bytes(), cards)
            yield from (f"{file!r}: {difference}" for difference in _differences(expected, found))
        except (OSError, Invalid) as error:
            yield f"{file!r}: {error}"


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print("usage: python3 -m verifier.vectors DIR", file=sys.stderr)
        return 64
    folder = Path(arguments[0])
    try:
        vectors: list[Vector] = json.loads((folder / "index.json").read_bytes())
        results = [(vector["name"], list(failures(folder, vector))) for vector in vectors]
    except (OSError, ValueError, KeyError, TypeError) as error:
        print(f"{folder / 'index.json'} is not a list of vectors: {error}", file=sys.stderr)
        return 1
    for name, problems in results:
        for problem in problems:
            print(f"FAILED {name!r}: {problem}")
    failed = sum(1 for _, problems in results if problems)
    print(f"{len(results) - failed} passed, {failed} failed")
    return 0 if results and not failed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
