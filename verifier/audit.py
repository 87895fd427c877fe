"""Section 8 from end to end: from a file to its verdict."""

from pathlib import Path
from typing import NamedTuple

from .blame import find_fault
from .chain import Chain, find_chain
from .errors import Invalid, PastLimit
from .judge import judge
from .public import fingerprint, results
from .transcript import load


class Audit(NamedTuple):
    verdict: dict[str, object]
    chain: Chain | None = None


def audit(path: Path) -> Audit:
    try:
        transcript = load(path)
    except OSError as error:
        return _refused(False, "damaged", f"the file cannot be read: {error.strerror}")
    except Invalid as error:
        return _refused(False, "damaged", str(error))
    except PastLimit as error:
        return _refused(None, None, f"no verdict: {error}")

    judged = judge(transcript)
    chain = find_chain(transcript.steps, list(judged.sound.values()))
    fault = find_fault(transcript, judged, chain)
    names = transcript.steps.plan.names
    verdict: dict[str, object] = {
        "sound": fault is None,
        "culprit": None if fault is None or fault.culprit is None else names[fault.culprit],
        "cause": fault.cause if fault else None,
        "reason": fault.reason if fault else None,
        "done": chain.done(),
        "fingerprint": fingerprint(chain),
        "waiting_for": [names[seat] for seat in chain.awaited()],
        "strays": len(transcript.messages) - len(chain.members),
    }
    return Audit(verdict | results(chain), chain)


def _refused(sound: bool | None, cause: str | None, reason: str) -> Audit:
    return Audit({"sound": sound, "culprit": None, "cause": cause, "reason": reason})
