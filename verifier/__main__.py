"""`python3 -m verifier FILE`: the verdict as JSON."""

import json
import sys
from pathlib import Path

from .audit import audit

USAGE = """usage: python3 -m verifier FILE
Prints the verdict on a transcript as JSON. Exits 0 (sound), 1 (not sound) or 2 (past a limit)."""


def main(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        print(USAGE)
        return 0
    if len(arguments) != 1:
        print(USAGE, file=sys.stderr)
        return 64  # Not argparse's 2, which is taken.
    verdict = audit(Path(arguments[0])).verdict
    print(json.dumps(verdict, indent=2))
    if verdict["sound"] is None:
        return 2
    return 0 if verdict["sound"] else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
