"""Klondike positions to words, and found lines back to plain moves."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..klondike import Klondike
from ..rules import DRAW, REDEAL, Move, Place
from . import klondike_moves as compiled
from .bits import BIT, CARDS, home_cards, require_searchable
from .engine import Attempt, Search, Words, words

SEARCH = Search(compiled.advance, compiled.LANES, most_children=64, scratch=compiled.SCRATCH)

# Tuned on deals numbered from 10,001, each on those that the ones before it found hard.
_USUAL = (24, 12, 8, 4, 12, 4, 60, 40)
_SPEND_STOCK, _SAVE_STOCK = (-46, 44, 39, -5, 43, 36, 89, 40), (24, 12, 8, 4, -12, 4, 120, 40)


def settings_for(
    in_threes: int, weights: Sequence[int] = _SPEND_STOCK, prune: bool = True, lanes: bool = False
) -> Words:
    return words(2, 50, in_threes, prune, prune, True, *weights, lanes)


def attempts(position: Klondike, max_states: int, prune: bool) -> Iterator[Attempt]:
    in_threes = 52 if position.draw == 3 else 0
    if prune and in_threes:
        yield Attempt(settings_for(in_threes, _USUAL), min(5_000, max_states // 4))
        yield Attempt(settings_for(0), min(10_000, max_states // 8), wins_count=False)
        yield Attempt(settings_for(in_threes, _USUAL, lanes=True), min(70_000, max_states // 8))
        yield Attempt(settings_for(in_threes), min(130_000, max_states // 8))
    if prune:
        yield Attempt(settings_for(in_threes, _SAVE_STOCK), min(170_000, max_states // 8))
    # These games can copy any line of draw 3, so their losses carry over. Each is nearer to it.
    for easier in (0, 6, 12) if prune and in_threes else ():
        yield Attempt(settings_for(easier), max_states, wins_count=False)
    yield Attempt(settings_for(in_threes, prune=prune, lanes=True), max_states)


def encode(position: Klondike) -> tuple[Words, Words]:
    piles = (*position.columns, position.stock, position.waste)
    in_play = sum(1 << BIT[card] for pile in piles for card in pile)
    require_searchable(position, in_play, sum(map(len, piles)), most_columns=7)
    table = np.full(compiled.PILES + 7 * compiled.PILE_ROOM, -1, np.int64)
    stock = [BIT[card] for card in position.waste + position.stock]
    unmoved, deck = sum(1 << bit for bit in stock), 16**position.ranks - 1
    header = [deck, deck & ~(deck >> 4), len(position.columns), unmoved, len(stock), *stock]
    table[: len(header)] = header
    for index, (column, down) in enumerate(zip(position.columns, position.hidden, strict=True)):
        pile = [BIT[card] for card in column[: down + 1]]
        table[compiled.PILES + index * compiled.PILE_ROOM :][: len(pile)] = pile
        unmoved |= sum(1 << bit for bit in pile)
    return words(unmoved | len(position.waste) << 52, home_cards(position.foundations)), table


def spell_out(position: Klondike, line: list[int]) -> list[Move]:
    moves: list[Move] = []

    def play(move: Move) -> None:
        nonlocal position
        moves.append(move)
        position = position.after(move)

    for code in (x >> at & 127 for x in line for at in range(0, x.bit_length() or 1, 7)):
        card = CARDS[code & 63]
        source: Place = next((n for n, c in enumerate(position.columns, 1) if card in c), "F")
        if card in position.stock or card in position.waste:
            source = "W"
            while position.waste[-1:] != (card,):
                play(DRAW if position.stock else REDEAL)
        if code >> 6 == compiled.TO_COLUMN:
            play(position.moves_of(card, source, exposed=False)[0])
            continue
        if isinstance(source, int) and (column := position.columns[source - 1])[-1] != card:
            cover = column[column.index(card) + 1]  # it hops to the card's twin
            play(position.moves_of(cover, source, exposed=False)[0])
        play(Move(card, source, "F"))
    return moves
