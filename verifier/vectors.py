"""`python3 -m verifier.vectors DIR`: checks every test vector that DIR/index.json lists."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NotRequired, TypedDict

from .audit import audit
from .chain import Chain
from .errors import Invalid
from .plan import Deck
from .store import check_belongs, hand, read_store, recipient


class Seat(TypedDict):
    store: str
    name: str
    recipient: NotRequired[str | None]
    hand: NotRequired[list[str]]


class Vector(TypedDict):
    name: str
    file: str
    verdict: dict[str, object]
    seats: NotRequired[list[Seat]]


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


def _open_seat(folder: Path, file: str, chain: Chain | None) -> dict[str, object]:
    if chain is None:
        raise Invalid("the transcript has no chain to open")
    store, game = read_store((folder / file).read_bytes()), chain.steps.plan.game
    check_belongs(store, chain)
    seat: dict[str, object] = {"store": file, "name": store.name}
    if isinstance(game, Deck):
        seat["hand"] = hand(store, chain, game)
    elif chain.steps.layout.hands or chain.steps.layout.forced:
        seat["recipient"] = recipient(store, chain)
    return seat


def failures(folder: Path, vector: Vector) -> Iterator[str]:
    # A missing file would otherwise pass for a damaged one.
    if not (folder / vector["file"]).is_file():
        yield f"there is no file {vector['file']!r}"
        return
    verdict, chain = audit(folder / vector["file"])
    for difference in _differences(vector["verdict"], verdict):
        yield f"{difference} (reason: {verdict['reason']})"
    for seat in vector.get("seats", []):
        try:
            for difference in _differences(seat, _open_seat(folder, seat["store"], chain)):
                yield f"{seat['store']!r}: {difference}"
        except (OSError, Invalid) as error:
            yield f"{seat['store']!r}: {error}"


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
