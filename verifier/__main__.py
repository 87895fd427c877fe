"""`python3 -m verifier PATH`: the verdict as JSON."""

import json
import sys
from pathlib import Path

from .errors import WrongUse
from .place import examine

USAGE = """usage: python3 -m verifier PATH
Prints the verdict on a transcript or a party, in a file or a folder, as JSON.
Exits 0 (sound), 1 (not sound), 2 (past a limit) or 64 (wrong use)."""
WRONG_USE = 64  # Not argparse's 2, which is taken.


def main(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        print(USAGE)
        return 0
    if len(arguments) != 1:
        print(USAGE, file=sys.stderr)
        return WRONG_USE
    try:
        verdict = examine(Path(arguments[0])).verdict
    except WrongUse as error:
        print(f"error: {error}.", file=sys.stderr)
        return WRONG_USE
    print(json.dumps(verdict, indent=2))
    if verdict["sound"] is None:
        return 2
    return 0 if verdict["sound"] else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
