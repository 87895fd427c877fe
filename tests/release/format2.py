"""The stories of format 2: parties. Ada is the host, and deals with Bo."""

import shutil
import sys
from collections.abc import Callable

from story import SIX, THREE, Story

FOUR, FIVE = SIX[:4], SIX[:5]


def invite(s: Story, people: list[str], place: str = "party", roster: str = "") -> None:
    s.write("roster", roster or "\n".join(people))
    s.run("Ada", f"invite roster --as Ada -o {place} --note '20 euro' --wish Tea")


def join(s: Story, *guests: str) -> None:
    for guest in guests:
        s.run(guest, f"join party --as {guest} --wish 'Één boek voor {guest}' --json")


def draw(s: Story, flags: str = "") -> None:
    s.chance()
    s.run("Ada", f"draw party --dealers Ada,Bo {flags} --json")


def begun(s: Story, people: list[str], absent: int = 0) -> None:
    invite(s, people)
    join(s, *people[1 : len(people) - absent])
    draw(s)


def dealt(s: Story, people: list[str], absent: int = 0) -> None:
    begun(s, people, absent)
    s.play("party")


def signing_up(s: Story) -> None:
    """People add their own names."""
    s.run("Ada", "invite --as Ada -o party --wish Tea")
    join(s, "Bo")
    s.run("Bob", "join party --as Bob")
    s.freeze("signing-up")
    s.run("Bo", "status party --json")
    s.run("Bob", "withdraw party --json")
    s.run("Ada", "draw party --json", 2)
    s.chance()
    join(s, "Cy")
    s.run("Ada", "list party --closed --json")
    draw(s)
    s.play("party")
    s.look("party", THREE)


def shuffling(s: Story) -> None:
    begun(s, THREE)
    s.freeze("shuffling")
    s.run("Cy", "open party --json", 3)
    s.chance()
    s.play("party")
    s.look("party", THREE)


def unsent(s: Story) -> None:
    """Bo's steps are in his home, and never reached the file."""
    begun(s, THREE)
    s.lost_turn("party", "Bo")
    s.freeze("unsent")
    s.play("party")
    s.look("party", THREE)


def sieve(s: Story) -> None:
    """In a folder. Ed signs up after the draw."""
    invite(s, FIVE, "party/", "Ada & Cy\nBo !Ada\nDi\nEd\n")
    s.copy("party/invitation.lootjes", "merged")
    join(s, "Bo", "Cy", "Di")
    draw(s, "--way sieve --risk 0.05")
    s.turns("party", "Bo")
    s.freeze("sieve-choosing")
    s.chance()
    s.play("party", until=lambda status: not status["waiting_for"])
    if s.status("party")["failed"]:
        sys.exit("By bad luck the sieve found nothing. Start again.")
    s.freeze("sieve-dealt")
    s.run("Ed", "join party --as Ed")
    s.run("Ed", "wish party Socks")
    s.play("party")
    s.look("party", FIVE)
    s.run("onlooker", "merge merged party --json")
    s.run("Ed", "open merged --json")


def notes(s: Story) -> None:
    dealt(s, THREE)
    for person in THREE:
        s.run(person, f"note party --to recipient 'A question from {person}'")
    s.freeze("notes")
    for person in THREE:
        s.run(person, f"note party --to santa 'An answer from {person}'")
    s.run("Cy", "note party --to recipient 'One more' --json")
    for person in THREE:
        s.run(person, "notes party --json")


def backups(s: Story) -> None:
    """Every device is lost before Di signs up."""
    dealt(s, FOUR, absent=1)
    for person in THREE:
        s.run(person, f"backup party -o {person}.key")
    shutil.rmtree(s.root / "homes")
    s.run("Ada", "restore Ada.key")
    s.freeze("backups")
    for person in ["Bo", "Cy"]:
        s.run(person, f"restore {person}.key")
    s.run("Di", "join party --as Di --wish Socks")
    s.run("Ada", "turn party --json", 2)
    for dealer in ["Ada", "Bo"]:
        s.run(dealer, "turn party --yes --json")
    s.look("party", FOUR)


def new_phone(s: Story) -> None:
    dealt(s, THREE)
    shutil.rmtree(s.root / "homes/Cy")
    words = s.run("Cy", "join party --as Cy --json")["ticket"]
    s.run("Ada", f"admit party Cy --ticket '{words}'")
    s.freeze("new-phone")
    s.run("Cy", "open party --json", 3)
    s.run("Bo", f"admit party Cy --ticket '{words}' --json")
    s.play("party")
    s.look("party", THREE)


def dropping(s: Story) -> None:
    """Zoë never answers."""
    dealt(s, SIX, absent=1)
    for person in FIVE:
        s.run(person, "open party")
    s.run("Ada", "drop party Zoë")
    s.freeze("dropping")
    s.run("Bo", "drop party Zoë --json")
    s.look("party", FIVE)


def mending(s: Story) -> None:
    """Ed leaves, and Flo is fitted in."""
    dealt(s, FIVE)
    for person in FIVE:
        s.run(person, "open party")
    s.run("Ed", "leave party")
    s.run("Ada", "list party --add Flo --json")
    s.run("Flo", "join party --as Flo --wish Socks")
    for person in FOUR:
        s.run(person, "hand-back party --json")
    s.run("Ada", "mend party --yes --json")
    s.turns("party", "Bo")
    s.freeze("mending")
    s.play("party")
    s.look("party", [*FOUR, "Flo"])


def next_year(s: Story) -> None:
    dealt(s, FIVE)
    s.run("Ada", "list party --rename Ed Edu")
    s.run("Ada", "reveal party --all")
    s.freeze("revealing")
    s.run("Bo", "reveal party --all")
    for dealer in ["Ada", "Bo"]:
        s.run(dealer, "close party --json")
    s.freeze("closed")
    s.look("party", FOUR)
    s.chance()
    s.run("Ada", "invite party --as Ada -o next --json")
    s.run("Bo", "join next --as Bo")
    s.run("onlooker", "plan next --dealers Ada,Bo --json")


def table(s: Story) -> None:
    s.write("cards", "\n".join("ABCDEFGHIJKL"))
    s.run("Ada", "invite --as Ada -o party")
    join(s, "Bo", "Cy")
    s.run("Ada", "deck start party --cards cards --at-most 9")
    s.turns("party", "Bo")
    s.freeze("table-shuffling")
    s.chance()
    s.turns("party", "Cy")
    s.run("Ada", "deck take party 2 --for each --json")
    for player in ["Bo", "Cy"]:
        s.run(player, "deck deal party --json")
    s.play("party")
    s.run("Cy", "deck fold party --json")
    s.run("Ada", "deck take party 3 --for table --json")
    s.freeze("table-folded")
    s.run("Bo", "deck deal party --json")
    s.play("party")
    s.run("Ada", "deck show party")
    s.look("party", THREE, "deck hand")


STORIES: list[Callable[[Story], None]] = [
    *[signing_up, shuffling, unsent, sieve, notes, backups, new_phone],
    *[dropping, mending, next_year, table],
]
