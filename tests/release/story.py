"""Runs a released binary, and writes down what it answered."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

Answer = dict[str, Any]

THREE = ["Ada", "Bo", "Cy"]
SIX = [*THREE, "Di", "Ed", "Zoë"]


class Story:
    """Commands in a scratch folder. A case is that folder at one moment, and all later commands."""

    def __init__(self, binary: Path, root: Path, out: Path) -> None:
        self.binary, self.root, self.out = binary, root, out
        self.cases: dict[str, list[Answer]] = {}
        self.by_chance: set[str] = set()

    def write(self, name: str, text: str) -> None:
        (self.root / name).write_text(text)

    def copy(self, source: str, to: str) -> None:
        shutil.copy(self.root / source, self.root / to)

    def freeze(self, case: str) -> None:
        shutil.copytree(self.root, self.out / case)
        for about in (self.out / case).rglob("about.json"):
            about.write_text(about.read_text().replace(str(self.root), "/draws"))
        self.cases[case] = []

    def chance(self) -> None:
        """What follows depends on fresh randomness, for the cases that are frozen so far."""
        self.by_chance |= set(self.cases)

    def execute(self, who: str, line: str) -> subprocess.CompletedProcess[str]:
        home = os.environ | {"LOOTJES_HOME": str(self.root / "homes" / who)}
        command = [str(self.binary), *shlex.split(line)]
        return subprocess.run(
            command, cwd=self.root, env=home, input="", capture_output=True, text=True, check=False
        )

    def run(self, who: str, line: str, code: int = 0) -> Answer:
        ran = self.execute(who, line)
        if ran.returncode != code:
            sys.exit(f"{who}: {line}: exit {ran.returncode}\n{ran.stderr}")
        answer = json.loads(ran.stdout) if "--json" in line else None
        for case, steps in self.cases.items():
            step = {"who": who, "run": shlex.split(line), "exit": code, "json": answer}
            steps.append(step | {"chance": case in self.by_chance})
        return dict(answer or {})

    def turns(self, place: str, *people: str) -> None:
        for person in people:
            self.run(person, f"turn {place} --as {person} --json")

    def lost_turn(self, place: str, person: str) -> None:
        """The turn is in this person's home, and never reaches the file."""
        self.copy(place, "lost")
        self.turns("lost", person)
        (self.root / "lost").unlink()

    def status(self, place: str) -> Answer:
        return dict(json.loads(self.execute("onlooker", f"status {place} --json").stdout))

    def play(self, place: str, until: Callable[[Answer], bool] = lambda s: s["done"]) -> None:
        while not until(status := self.status(place)):
            self.turns(place, status["waiting_for"][0])

    def shuffle(self, place: str) -> None:
        self.chance()
        self.play(place, until=lambda status: status["fingerprint"] is not None)

    def look(self, place: str, people: list[str], command: str = "open") -> None:
        for onlookers in ["plan", "status", "audit"]:
            self.run("onlooker", f"{onlookers} {place} --json")
        for person in people:
            self.run(person, f"{command} {place} --as {person} --json")

    def start(self, roster: str, place: str, flags: str = "") -> None:
        self.write("roster", roster)
        self.run("organiser", f"new roster -o {place} {flags}")
