"""FreeCell positions to words, and found lines back to single-card moves."""

from collections.abc import Iterator

import numpy as np

from ...cards import Card
from ..freecell import FreeCell
from ..rules import Move, Place
from . import freecell_moves as compiled
from .bits import BIT, CARDS, DECK, require_searchable
from .engine import Attempt, Search, Words, words

SEARCH = Search(compiled.advance, lanes=1, most_children=160, scratch=compiled.SCRATCH)

# Search times have a heavy tail, so short tries with unlike weights beat one long one. Each was
# tuned on deals, numbered above four million, that those before it left unsolved.
_TRIES = [
    Attempt(words(23, 0, 1, 80, 13, -2, 45, 8, 165, 43, 24, 7, 89, -14, 18), 1500),
    Attempt(words(12, 0, 1, 2, 16, -4, 76, 14, 226, 139, 14, 1, -3, -29, 69), 3000),
    Attempt(words(34, 0, 1, 35, -2, -2, 62, 11, 162, 70, 23, 3, 19, -7, 57), 8000),
]
_LAST = words(7, 13, 1, -3, 23, 5, 13, 26, 152, 163, 6, 0, -29, -30, 132)  # tuned with fewer cells


def attempts(_position: FreeCell, max_states: int, prune: bool) -> Iterator[Attempt]:
    if prune:
        yield from _TRIES
        yield Attempt(_LAST, max_states)
    else:
        unforced = _LAST.copy()
        unforced[compiled.FORCE_SAFE] = False
        yield Attempt(unforced, max_states)


def encode(position: FreeCell) -> tuple[Words, Words]:
    piles = [bytes(map(BIT.__getitem__, pile)) for pile in (position.held, *position.columns)]
    key, table = np.zeros(3, np.int64), np.zeros(compiled.DECK + 1, np.int64)
    table[compiled.CELLS :] = position.cells, len(position.columns), 16**position.ranks - 1
    in_play = compiled.read_piles(np.frombuffer(b"\xff".join(piles), np.int8), key, table)
    require_searchable(position, in_play, sum(map(len, piles)), most_columns=8)
    return key, table


def spell_out(position: FreeCell, line: list[int]) -> list[Move]:
    board = _Board(position)
    for code in line:
        card, target, home = CARDS[code & 63], code >> 6 & 63, code >> 12 & DECK
        source = board.places[card]
        if target in (compiled.TO_CELL, compiled.TO_HOME):
            board.move(card, "C" if target == compiled.TO_CELL else "F")
        else:
            spaces = [n for n, column in board.columns.items() if not column]
            place = spaces.pop(0) if target == compiled.TO_SPACE else board.places[CARDS[target]]
            column = board.columns.get(source, [card])
            board.move_run(column[column.index(card) :], place, spaces)
        board.send_home(home)
    return board.moves


class _Board:
    """Just enough of a position to name each move's places. `replay` is the judge of legality."""

    def __init__(self, position: FreeCell) -> None:
        self.columns: dict[Place, list[Card]] = dict(enumerate(map(list, position.columns), 1))
        self.places = {card: n for n, column in self.columns.items() for card in column}
        self.places |= dict.fromkeys(position.held, "C")
        self.free = position.cells - len(position.held)
        self.away = sum(1 << BIT[card] for card in self.places)
        self.moves: list[Move] = []

    def move(self, card: Card, target: Place) -> None:
        source, self.places[card] = self.places[card], target
        self.moves.append(Move(card, source, target))
        self.free += (source == "C") - (target == "C")
        if source != "C":
            self.columns[source].pop()
        if target == "F":
            self.away ^= 1 << BIT[card]
        elif target != "C":
            self.columns[target].append(card)

    def move_run(self, run: list[Card], target: Place, spaces: list[Place]) -> None:
        if len(run) <= self.free + 1:
            for card in run[:0:-1]:
                self.move(card, "C")
            for card in run:
                self.move(card, target)
        else:  # park the top half in a space, as in the Tower of Hanoi
            half, (parking, *others) = len(run) // 2, spaces
            self.move_run(run[half:], parking, others)
            self.move_run(run[:half], target, others)
            self.move_run(run[half:], target, others)

    def send_home(self, home: int) -> None:
        while waiting := home & self.away:
            while waiting:
                bit = (waiting & -waiting).bit_length() - 1
                waiting &= waiting - 1
                card = CARDS[bit]
                exposed = self.columns.get(self.places[card], [card])[-1] == card
                if exposed and not self.away << 4 >> bit & 1:
                    self.move(card, "F")
