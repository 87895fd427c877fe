"""The stories of format 1: draws and games, each in one transcript."""

import shutil
import sys
from collections.abc import Callable

from story import SIX, THREE, Story


def m1(s: Story) -> None:
    s.start("Ada\nBo\nCy\n", "draw", "--note '20 euro'")
    for person in THREE:
        s.run(person, f"wish draw --as {person} 'Socks for {person}'")
    s.turns("draw", "Ada")
    s.freeze("m1-shuffling")
    s.run("Ada", "open draw --json", 3)
    s.shuffle("draw")
    s.turns("draw", "Ada")
    s.freeze("m1-unlocking")
    s.play("draw")
    s.run("Bo", "wish draw 'Een boek, één'")
    s.run("Ada", "backup draw -o ada.key")
    s.run("Ada-restored", "restore ada.key")
    s.freeze("m1-done")
    s.look("draw", THREE)
    s.run("Ada-restored", "open draw --json")
    s.run("Ada-elsewhere", "restore ada.key")
    s.run("Ada-elsewhere", "open draw --json")
    for person in ["Ada-elsewhere", "Bo", "Cy"]:
        s.run(person, "reveal draw")
    s.run("onlooker", "audit draw --json")


def unsent(s: Story) -> None:
    """The last shuffle is in its dealer's home, and never reached the file."""
    s.start("Ada\nBo\nCy\n", "draw")
    s.turns("draw", "Ada", "Bo")
    s.lost_turn("draw", "Cy")
    s.freeze("m1-unsent")
    s.play("draw")
    s.look("draw", THREE)


def m2(s: Story) -> None:
    s.start("Ada & Bo\nCy\nDi\nEd\nZoë\n", "draw", "--dealers Ada,Cy")
    s.shuffle("draw")
    s.freeze("m2-unlocking")
    s.play("draw")
    s.look("draw", SIX)


def m3(s: Story) -> None:
    s.start("Ada & Bo\nCy & Di\nEd & Zoë\n", "draw", "--dealers Ada,Cy")
    s.play("draw", until=lambda status: status["turns"]["Cy"] > 0)
    s.freeze("m3-shuffling")
    s.shuffle("draw")
    s.play("draw")
    s.freeze("m3-done")
    s.look("draw", SIX)


def m4(s: Story) -> None:
    flags = "--method m4 --way candidates --risk 0.05 --dealers Ada,Bo"
    s.start("Ada !Bo\nBo\nCy\nDi\n", "draw", flags)
    s.play("draw", until=lambda status: status["task"] == "verdict")
    s.turns("draw", s.status("draw")["waiting_for"][0])
    s.freeze("m4-verdicts")
    s.play("draw")
    s.freeze("m4-done")
    s.look("draw", SIX[:4])
    if s.run("onlooker", "audit draw --json")["failed"]:
        sys.exit("By bad luck every candidate was vetoed. Start again.")


def catalogue(s: Story) -> None:
    s.start("Ada & Bo\nCy !Ada\nDi\nEd\n", "draw", "--way catalogue --dealers Ada,Cy")
    s.shuffle("draw")
    s.freeze("m4-catalogue")
    s.play("draw")
    s.look("draw", SIX[:5])


def pinned(s: Story) -> None:
    keys = {person: s.run(person, "key --json")["key"] for person in THREE}
    s.write("roster.toml", "".join(f'[[person]]\nname = "{p}"\nkey = "{keys[p]}"\n' for p in keys))
    s.run("organiser", "new roster.toml -o draw")
    s.turns("draw", "Ada")
    s.freeze("pinned-shuffling")
    s.run("Bo", "key --json")
    s.shuffle("draw")
    s.play("draw")
    s.freeze("pinned-done")
    s.look("draw", THREE)


def redo(s: Story) -> None:
    s.start("Ada\nBo\nCy\nDi\n", "old", "--note '20 euro'")
    s.turns("old", "Ada", "Bo")
    s.run("organiser", "redo old -o draw --without Di")
    s.turns("draw", "Ada")
    s.freeze("redo-shuffling")
    s.run("organiser", "redo old -o third --without Cy --with Ed --json")
    s.shuffle("draw")
    s.play("draw")
    s.freeze("redo-done")
    s.look("draw", THREE)


def leave(s: Story) -> None:
    s.start("Ada\nBo\nCy\nDi\n", "draw", "--dealers Ada,Bo")
    s.play("draw")
    s.run("Cy", "leave draw")
    s.freeze("leave")
    s.look("draw", SIX[:4])
    s.run("organiser", "redo draw -o again --json")


def revealed(s: Story) -> None:
    s.start("Ada\nBo\nCy\nDi\n", "draw", "--dealers Ada,Bo")
    s.play("draw")
    for person in SIX[:4]:
        s.run(person, "reveal draw")
    shutil.rmtree(s.root / "homes")
    s.freeze("revealed")
    s.look("draw", [])
    s.run("organiser", "plan roster --history draw --json")


def cheat(s: Story) -> None:
    """Bo shuffles twice with one identity key."""
    key = s.run("Bo", "key --json")["key"]
    people = ['name = "Ada"', f'name = "Bo"\nkey = "{key}"', 'name = "Cy"']
    s.write("roster.toml", "".join(f"[[person]]\n{person}\n" for person in people))
    s.run("organiser", "new roster.toml -o draw")
    s.turns("draw", "Ada")
    s.copy("draw", "second")
    shutil.copytree(s.root / "homes/Bo", s.root / "homes/Bo-again")
    s.turns("draw", "Bo")
    s.run("Bo-again", "turn second --as Bo")
    shutil.rmtree(s.root / "homes")
    s.freeze("cheat")
    s.run("onlooker", "audit draw second --json", 1)


def folder(s: Story) -> None:
    s.start("Ada\nBo\nCy\n", "draw/")
    s.turns("draw", "Ada", "Bo")
    s.copy("draw/plan.lootjes", "merged")
    s.freeze("folder-shuffling")
    s.shuffle("draw")
    s.play("draw")
    s.freeze("folder-done")
    s.look("draw", THREE)
    s.run("onlooker", "merge merged draw --json")
    s.run("Cy", "open merged --json")


def unsound(s: Story) -> None:
    s.start("Ada\nBo\nCy\n", "draw")
    s.turns("draw", "Ada")
    s.copy("draw", "rival")
    s.run("Bo", "turn draw --as Bo")
    s.run("impostor", "turn rival --as Bo")
    whole = (s.root / "draw").read_bytes()
    (s.root / "cut").write_bytes(whole[:40])
    (s.root / "changed").write_bytes(whole[:-1] + bytes([whole[-1] ^ 1]))
    shutil.rmtree(s.root / "homes")
    s.freeze("unsound")
    for line in ["audit draw rival", "audit cut", "audit changed", "merge draw rival"]:
        s.run("onlooker", f"{line} --json", 1)
    s.run("onlooker", "status absent --json", 2)


def deck(s: Story) -> None:
    s.write("cards", "\n".join("ABCDEFGH"))
    s.run("Ada", "deck new --players Ada,Bo --cards cards --deal 2:each --deal 3:table -o game")
    s.turns("game", "Ada")
    s.freeze("deck-shuffling")
    s.chance()
    s.turns("game", "Bo", "Ada")
    s.run("Ada", "deck deal game")
    s.freeze("deck-dealing")
    s.run("Bo", "deck deal game")
    s.run("Ada", "deck show game")
    s.freeze("deck-done")
    s.look("game", THREE[:2], "deck hand")


def penney(s: Story, name: str = "penney-open", flags: str = "") -> None:
    s.run("Ada", f"penney new --players Ada,Bo {flags} -o game")
    s.turns("game", "Ada", "Bo")
    s.run("Ada", "penney pick game RRR")
    s.freeze(f"{name}-picking")
    s.run("onlooker", "audit game --json")
    s.run("Bo", "penney pick game ZRR")
    s.play("game")
    s.freeze(f"{name}-done")
    s.look("game", [])
    s.run("onlooker", "league game --json")


def blind(s: Story) -> None:
    penney(s, "penney-blind", "--blind")


def nim(s: Story) -> None:
    players = ",".join(f"{p}={s.run(p, 'key --json')['key']}" for p in THREE[:2])
    s.run("Ada", f"nim new --players {players} --heaps 2,3 --limit 2 -o game")
    s.turns("game", "Ada", "Bo")
    s.run("Ada", "nim move game --heap 1 2")
    s.freeze("nim-moving")
    s.run("onlooker", "audit game --json")
    s.run("onlooker", "league game --json")
    s.run("Bo", "nim move game 1")
    s.run("Ada", "nim move game 2")
    s.freeze("nim-done")
    s.look("game", [])
    s.run("onlooker", "league game --json")


def nim_random(s: Story) -> None:
    s.run("Ada", "nim new --players Ada,Bo --random -o game")
    s.turns("game", "Ada", "Bo")
    s.freeze("nim-random")
    s.turns("game", "Ada")
    s.look("game", [])


def answers(s: Story) -> None:
    """The commands that need no transcript."""
    s.write("plain", "Ada\nBo\nCy\n")
    s.write("ruled", "Ada & Bo\nCy !Ada\nDi\nEd\n")
    s.freeze("answers")
    s.chance()
    for line in [
        *["plan plain", "plan ruled", "new plain -o draw --note Hello", "demo plain", "key"],
        *["penney odds", "penney odds RZR RRZ", f"penney score RZR ZRR {'RZ' * 26}"],
        *["nim best 3 5 7", "nim best 4 --limit 3", "nim best 1 1 4 --misere"],
    ]:
        s.run("Ada", f"{line} --json")


STORIES: list[Callable[[Story], None]] = [
    *[m1, unsent, m2, m3, m4, catalogue, pinned, redo, leave, revealed, folder, unsound, cheat],
    *[deck, penney, blind, nim, nim_random, answers],
]
