"""Section 3 of docs/table-protocol.md: blame in a hand, and its story."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ..sodium import Point, mul, sub
from .judge import Judged
from .records import Kind
from .standing import Fault, first_cheat
from .table import Deal, Deck, Fold, Link, Opening, P, Played, Showdown, Unlocking, unlocked

PLAYERS_KINDS = range(Kind.DECK_SHUFFLE, Kind.OPENING + 1)


class Hand:
    def __init__(self, deck: Deck, records: list[Played], wrong: dict[int, str]) -> None:
        self.deck, self._records = deck, records
        self.fault = self._blame(wrong)
        unlocking = self.every(Unlocking)
        self._dealt = {
            deal: each
            for deal in self.every(Deal)
            if (each := self._from_each(u for u in unlocking if u.covers(deal)))
        }
        self.line = self._line()  # oldest first
        self.last_shuffle = next((link for link in self.line if link.is_stock), None)

    def every(self, kind: type[P]) -> list[P]:
        return [record for record in self._records if isinstance(record, kind)]

    def _from_each(self, records: Iterable[Unlocking]) -> list[Unlocking] | None:
        by_seat = {record.seat: record for record in records}
        return list(by_seat.values()) if len(by_seat) == len(self.deck.players) else None

    def _openings(self, last: Link | None) -> list[Unlocking] | None:
        return self._from_each(o for o in self.every(Opening) if o.stock is last)

    def _blame(self, wrong: dict[int, str]) -> Fault | None:
        doubled = {}
        # A deck shuffle has the number 0.
        made = Counter((link.seat, link.number) for link in self.every(Link))
        for (seat, number), times in made.items():
            if times > 1:
                doubled[seat] = "two deals with one number" if number else "two shuffles"
        for fold in self.every(Fold):
            if any(seat == fold.seat and number > fold.stock.number for seat, number in made):
                doubled[fold.seat] = "a deal after the player's own fold"
        return first_cheat(self.deck.listed, self.deck.players, wrong, doubled)

    def _line(self) -> list[Link]:
        line: list[Link] = []
        opened = [o.stock for o in self.every(Opening) if self._openings(o.stock)]
        link = max([*self._dealt, *opened], key=lambda end: (end.number, end.id), default=None)
        while link:
            line.append(link)
            link = link.before
        line.reverse()
        following = defaultdict(list)
        for link in self.every(Link):
            following[link.before].append(link)
        while len(after := following[line[-1] if line else None]) == 1:
            line += after
        return line

    def _name(self, M: Point) -> str:
        return self.deck.cards[self.deck.card_at[M]]

    def cards_of(self, seat: int | None, z: int = 0) -> list[str]:
        """What was dealt to the seat with this z. For None, the cards on the table."""
        cells = [
            unlocked(deal, position, self._dealt[deal])
            for deal in self.line
            if isinstance(deal, Deal) and deal in self._dealt
            for position, reader in deal.readers.items()
            if reader == seat
        ]
        return [self._name(sub(C, mul(z, R))) for R, C in cells]

    def shown(self, seat: int) -> list[str]:
        own = [s for s in self.every(Showdown) if s.seat == seat and s.deal in self.line]
        cards = {position: card for showdown in own for position, card in showdown.cards.items()}
        return [self.deck.cards[cards[position]] for position in sorted(cards)]

    def order(self) -> list[str] | None:
        """None unless the deck is opened."""
        last = self.last_shuffle
        each = self._openings(last)
        if last is None or each is None:
            return None
        return [self._name(unlocked(last, p, each).c2) for p in range(len(last.table))]


def hands(judged: Judged) -> list[Hand]:
    """The last is the current one."""
    played = defaultdict(list)
    for record in judged.every(Played):
        played[record.deck].append(record)
    decks = sorted(judged.every(Deck), key=lambda deck: (deck.number, deck.id))
    return [Hand(d, played[d], judged.wrong_on(d, PLAYERS_KINDS, d.players)) for d in decks]
