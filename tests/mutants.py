"""Runs the mutants of `cargo mutants` from one build instead of one build each.

In a copy of the tree, each function gets a branch for each of its mutants, which the variable
MUTANT switches on. Mutants that cannot be built that way go to `cargo mutants` itself.

    python3 tests/mutants.py SCRATCH_FOLDER [REGEX]
"""

import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CARGO = ["--lib", "--no-default-features", "--config", "profile.dev.package.lootjes.opt-level=1"]
# The quickest to fail come first.
TESTS = [
    ["vectors::"],
    ["crypto::"],
    ["tests::", "--skip=crypto::", "--skip=fairness", "--skip=methods::", "--skip=rules::"],
]
SWITCH = """
extern crate self as lootjes;
#[cfg(test)]
#[path = "../tests/vectors/main.rs"]
mod vectors;
fn mutant(number: usize) -> bool {
    static CHOSEN: std::sync::OnceLock<Option<usize>> = std::sync::OnceLock::new();
    *CHOSEN.get_or_init(|| std::env::var("MUTANT").ok()?.parse().ok()) == Some(number)
}
"""


@dataclass
class Mutant:
    name: str
    file: str
    place: int  # where its function's body starts
    body: str | None  # None if it cannot be a branch: in a constant, or with an opaque result


def listed(pattern: str) -> list[Mutant]:
    command = ["cargo", "mutants", "--list", "--json", "--re", pattern]
    mutants = []
    for entry in json.loads(subprocess.check_output(command, cwd=ROOT)):
        text = (ROOT / entry["file"]).read_text()
        mutant = Mutant(entry["name"], entry["file"], 0, None)
        if (function := entry["function"]) and "impl " not in function["return_type"]:
            first, last = offsets(text, function["span"])
            start, end = offsets(text, entry["span"])
            mutant.place = text.index("{\n", text.index("fn ", first)) + 1
            mutant.body = text[mutant.place : start] + entry["replacement"] + text[end : last - 1]
        mutants.append(mutant)
    return mutants


def offsets(text: str, span: dict[str, dict[str, int]]) -> list[int]:
    lines = text.splitlines(keepends=True)
    ends = [span["start"], span["end"]]
    return [sum(map(len, lines[: end["line"] - 1])) + end["column"] - 1 for end in ends]


def weave(tree: Path, mutants: dict[int, Mutant], files: set[str]) -> None:
    """Puts each branch on one line, so that a compiler error tells which mutant is at fault."""
    for file in files:
        text = (ROOT / file).read_text()
        for number, mutant in sorted(mutants.items(), key=lambda item: -item[1].place):
            if mutant.file == file:
                body = re.sub(r"(?m)^\s*//.*$", "", mutant.body or "").replace("\n", " ")
                branch = f"\nif crate::mutant({number}) {{ return {{ {body} }}; }}\n"
                text = text[: mutant.place] + branch + text[mutant.place :]
        (tree / file).write_text(text)


def build(tree: Path, mutants: dict[int, Mutant]) -> str:
    """Drops the mutants that do not compile, and gives the test program."""
    files = {mutant.file for mutant in mutants.values()}
    while True:
        weave(tree, mutants, files)
        command = ["cargo", "test", "--no-run", "--message-format=json", *CARGO]
        result = subprocess.run(command, cwd=tree, stdout=subprocess.PIPE, text=True, check=False)
        events = [json.loads(line) for line in result.stdout.splitlines()]
        if result.returncode == 0:
            return next(str(event["executable"]) for event in events if event.get("executable"))
        errors = [e["message"] for e in events if e.get("message", {}).get("level") == "error"]
        primary = [span for error in errors for span in error["spans"] if span["is_primary"]]
        numbers = re.findall(r"crate::mutant\((\d+)\)", json.dumps(primary))
        if not numbers:
            sys.exit("\n".join(error["rendered"] for error in errors))
        for number in numbers:
            mutants.pop(int(number), None)


def survives(program: str, number: int | None) -> bool:
    """A mutant that needs two minutes of processor time, or 4 GB, is caught too."""
    limited = ["sh", "-c", 'ulimit -t 120; ulimit -v 4000000; exec "$@"', "-", program]
    environment = os.environ | {"MUTANT": str(number), "RUST_BACKTRACE": "0"}
    for tests in TESTS:
        command = [*limited, "--test-threads=1", *tests]
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as run:
            if any(b"FAILED" in line for line in run.stdout or []) or run.wait() != 0:
                run.kill()
                return False
    return True


def main() -> None:
    tree = Path(sys.argv[1])
    built = shutil.ignore_patterns("target")
    for folder in ["src", "tests", "examples", "benches", ".cargo"]:
        shutil.copytree(ROOT / folder, tree / folder, ignore=built, dirs_exist_ok=True)
    for file in ["Cargo.lock", "README.md"]:
        shutil.copy(ROOT / file, tree)
    # Without the page's engine, and what only the benchmarks need: that builds the library twice.
    unwanted = r"(?m)^(members =|lootjes =|criterion).*\n"
    manifest = re.sub(unwanted, "", (ROOT / "Cargo.toml").read_text())
    (tree / "Cargo.toml").write_text(manifest)
    library = (ROOT / "src/lib.rs").read_text().replace("#![deny(", "#![allow(warnings, ")
    (tree / "src/lib.rs").write_text(library + SWITCH)

    everything = listed(sys.argv[2] if len(sys.argv) > 2 else "")
    woven = {number: m for number, m in enumerate(everything) if m.body is not None}
    apart = [mutant.name for mutant in everything if mutant.body is None]
    program = build(tree, woven)
    if not survives(program, None):
        sys.exit("The tests fail without any mutant.")
    missed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda number: survives(program, number), woven)
        for mutant, survived in zip(woven.values(), results, strict=True):
            print("MISSED" if survived else "caught", mutant.name, flush=True)
            missed += survived
    unviable = len(everything) - len(woven) - len(apart)
    print(f"{len(woven) - missed} caught, {missed} missed, {unviable} do not compile")
    (tree / "apart").write_text("|".join(f"^{re.escape(name)}$" for name in apart))
    print(f'{len(apart)} are left for: cargo mutants --re "$(cat {tree / "apart"})" -- --lib')


if __name__ == "__main__":
    main()
