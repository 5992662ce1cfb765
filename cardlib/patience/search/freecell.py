"""FreeCell positions to words, and found lines back to single-card moves."""

from collections.abc import Iterator

import numpy as np

from ...cards import Card
from ..freecell import FreeCell
from ..rules import Move, Pile, Place, goes_home
from . import freecell_moves as compiled
from .bits import BIT, CARDS, require_searchable
from .engine import Attempt, Search, Words, words

SEARCH = Search(compiled.advance, compiled.LANES, most_children=160, scratch=compiled.SCRATCH)

# Search times have a heavy tail, so short tries with unlike weights beat one long one. Each was
# tuned on deals, numbered above four million, that those before it left unsolved.
_TRIES = [
    Attempt(words(23, 0, 1, 80, 13, -2, 45, 8, 165, 43, 24, 7, 89, -14, 18, 0, 0), 1500),
    Attempt(words(12, 0, 1, 2, 16, -4, 76, 14, 226, 139, 14, 1, -3, -29, 69, 0, 0), 3000),
    Attempt(words(34, 0, 1, 35, -2, -2, 62, 11, 162, 70, 23, 3, 19, -7, 57, 0, 0), 8000),
    Attempt(words(7, 13, 1, -3, 23, 5, 13, 26, 152, 163, 6, 0, -29, -30, 132, 0, 0), 99_000),
]
# This one shares its time among the stages of the game, so no dead end holds it for long.
_LAST = words(8, 0, 1, 35, -2, -2, 62, 11, 162, 70, 23, 3, 19, -7, 120, 120, 1)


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
    moves: list[Move] = []

    def place(card: Card) -> Place:
        return next((n for n, column in enumerate(position.columns, 1) if card in column), "C")

    def play(card: Card, target: Place) -> None:
        nonlocal position
        moves.append(Move(card, place(card), target))
        position = position.after(moves[-1])

    def ready() -> list[Card]:
        exposed = [column[-1] for column in position.columns if column] + sorted(position.held)
        return [card for card in exposed if goes_home(card, position.foundations)]

    def move_run(run: Pile, target: Place, spaces: list[int]) -> None:
        if len(run) <= position.cells - len(position.held) + 1:
            for card in run[:0:-1]:
                play(card, "C")
            for card in run:
                play(card, target)
        else:  # park the top half in a space, as in the Tower of Hanoi
            half, (parking, *others) = len(run) // 2, spaces
            move_run(run[half:], parking, others)
            move_run(run[:half], target, others)
            move_run(run[half:], target, others)

    for code in line:
        card, target, home = CARDS[code & 63], code >> 6 & 63, code >> 12
        run = next((pile[pile.index(card) :] for pile in position.columns if card in pile), (card,))
        spaces = [n for n, column in enumerate(position.columns, 1) if not column]
        if target == compiled.TO_CELL:
            play(card, "C")
        elif target != compiled.TO_HOME:
            to_space = target == compiled.TO_SPACE
            move_run(run, spaces.pop(0) if to_space else place(CARDS[target]), spaces)
        while due := [x for x in ready() if home >> BIT[x] & 1]:
            play(due[0], "F")
    return moves
