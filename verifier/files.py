"""Getting the bytes of a file or of a shared folder, in either format."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from .errors import Invalid, limit

T = TypeVar("T")

MOST_BYTES = 80_000_000


def read_file(path: Path) -> bytes:
    """One byte more than the limit is enough to refuse a file."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def read_folder(path: Path) -> list[bytes]:
    """The files of lootjes that are directly in the folder. Copies count once."""
    found: dict[bytes, None] = {}
    size = 0
    for entry in sorted(path.iterdir()):
        if entry.is_file() and (data := read_file(entry)).startswith(b"LOOTJES"):
            size += 0 if data in found else len(data)
            found[data] = None
            # There is room for a full copy beside the same records in files of their own.
            limit(size, 3 * MOST_BYTES, "bytes in the folder")
    return list(found)


def intact(read: Callable[[bytes], T], files: Iterable[bytes], *magics: bytes) -> Iterator[T]:
    """Reads the files that start so, and skips those that are damaged."""
    for data in files:
        if data.startswith(magics):
            with suppress(Invalid):
                yield read(data)
