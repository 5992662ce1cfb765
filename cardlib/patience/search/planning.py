"""The planning player's choice of how to turn up the next Klondike card.

It is handed an imagined position. A plan stops at the first card turned up, so the plans are the
same whatever the face-down cards are. Each is tried on many imagined deals by a quick player that
cannot see those cards either: a solver that could would flatter plans that only it can use.
"""

from random import Random
from typing import Any

import numpy as np

from ..klondike import Klondike
from ..rules import Move
from ..solving import solve
from . import klondike_moves as rules
from .bits import DECK, fit_on, next_home, parents, size, twins
from .engine import Words, compiled, pointer
from .klondike import encode, settings_for, spell_out
from .klondike_moves import ALL, COLUMNS, KINGS, PILE_ROOM, PILES, STOCK_SET, TAKE_BACK

_ROOM, _SLOTS, _MIX = 4096, 8192, 0x2545F4914F6CDD1D
_PARENT, _MOVE, _LENGTH, _WORTH = range(2, 6)  # a position's row, after its key
_NO_PLAN = -(10**9)
# Positions to expand: at most, and after the first plan is found. Then whether to take cards back.
_CAREFUL, _QUICK, _STUCK = (_ROOM, 300, 1), (300, 12, 0), (300, 12, 1)
_PLANS, _FIRST_WORLDS = 16, 32
_BY_DEPTH = (0, 0, 0, 11, 0, 0, 0, 0)  # as weights: a card's gain counts the cards beneath it


@compiled
def _worth(table: Words, settings: Words, scratch: Words, row: Words, bases: int, low: int) -> int:
    """A first opinion of a plan, with weights learnt by self-play on deals above ten million."""
    unmoved, home, card = row[0] & DECK, row[1] & DECK, row[_MOVE] & 63
    reach = stock = unmoved & table[STOCK_SET]
    if settings[rules.IN_THREES]:
        reach = rules.within_reach(table, scratch, stock, row[0] >> 52)
    stacked, covering = table[ALL] & ~unmoved & ~home, bases & ~low
    fits = rules.openings(table[KINGS], stacked, bases, table[COLUMNS] - 1)[1]
    worth: int = scratch[rules.GAIN + card] - 16 * row[_LENGTH] - 24 * (table[KINGS] >> card & 1)
    worth += 10 * (size(reach & fits) + size(reach & next_home(home))) - 2 * size(reach)
    worth += 19 * size(covering & fit_on(stacked | bases))  # the next cards to turn up
    worth += 8 * size(reach & fits & parents(covering))
    # Twins compete for a place.
    return worth - 15 * size(stacked & twins(unmoved)) - 7 * size(stock & twins(stock))


@compiled
def _list_plans(world: Words, rules_in_use: Words, effort: Any, arrays: Any) -> tuple[int, int]:
    """Breadth first from rows[0]. Returns the rows used, and the best: 0 if won, -1 if lost."""
    rows, slots, scratch, out = arrays[0], pointer(arrays[1]), pointer(arrays[2]), arrays[3:]
    table, settings, (children, notes) = pointer(world), pointer(rules_in_use), out
    bases, lowest, _ = rules.face_up_bases(table, settings, scratch, rows[0, 0])
    if bases == lowest:
        return 1, 0
    limit, then, settings[TAKE_BACK] = effort
    stored, node, best, stopgap = 1, 0, -1, -1
    rows[0, _LENGTH], rows[0, _WORTH] = 0, _NO_PLAN
    most = 5 * size(rows[0, 1]) - size(rows[0, 0] & DECK) - 1
    while node < stored < _ROOM - len(children) and limit > 0:
        if rows[node, _WORTH] == _NO_PLAN:
            limit, length, tops = limit - 1, rows[node, _LENGTH] + 1, bases & rows[node, 0]
            count = rules.list_moves(rows[node], table, settings, scratch, tops, lowest, out)
            for child in range(count):
                left, home, move = children[child, 0], children[child, 1], notes[child, 2]
                slot = (left * _MIX + home) * _MIX >> 40 & _SLOTS - 1
                known = slots[slot]  # a stale or lost entry only costs a repeat
                if known < stored and rows[known, 0] == left and rows[known, 1] == home:
                    continue
                row, headway = rows[stored], 5 * size(home) - size(left & DECK) - length
                row[0], row[1], row[_WORTH] = left, home, _NO_PLAN
                row[_PARENT], row[_MOVE], row[_LENGTH] = node, move, length
                if (bases & ~lowest) >> (move & 63) & 1:
                    row[_WORTH] = _worth(table, settings, scratch, row, bases & left, lowest)
                    if best < 0 or row[_WORTH] > rows[best, _WORTH]:
                        best, limit = stored, min(limit, then)
                elif headway > most and not home >> 52:  # in case no card can be turned up soon
                    stopgap, most = stored, headway
                slots[slot], stored = stored, stored + 1
        node += 1
    return stored, stopgap if best < 0 and node < stored else best


@compiled
def _play_out(plans: Words, worlds: Words, settings: Words, arrays: Any, points: Words) -> None:
    """A plan scores where the quick player turns up every card, and a little for getting near."""
    rows = arrays[0]
    for world in range(len(worlds)):
        for plan in range(len(plans)):
            rows[1, 0], rows[1, 1], best = plans[plan, 0], plans[plan, 1], 1
            while best > 0:
                rows[0, 0], rows[0, 1] = rows[best, 0], rows[best, 1]
                best = _list_plans(worlds[world], settings, _QUICK, arrays)[1]
                if best < 0 and rows[0, 1]:
                    best = _list_plans(worlds[world], settings, _STUCK, arrays)[1]
            unmoved = size(rows[0, 0] & DECK & ~worlds[world, STOCK_SET])
            points[plan] += 222 if best == 0 else -unmoved


def plan(position: Klondike, random: Random) -> list[Move]:
    if not any(position.hidden):
        return solve(position, max_states=50_000).moves
    start, table = encode(position)
    shapes = [(_ROOM, 6), _SLOTS, rules.SCRATCH, (64, 2), (64, 3)]
    arrays = tuple(np.zeros(shape, np.int64) for shape in shapes)
    arrays[0][0, :2] = start
    settings = settings_for(52 * (position.draw == 3), _BY_DEPTH)
    settings[rules.SWEEP] = False  # the quick player seldom takes a card back
    stored, node = _list_plans(table, settings, _CAREFUL, arrays)
    rows = arrays[0][:stored].copy()
    plans = np.argsort(-rows[:, _WORTH], kind="stable")[:_PLANS]
    plans = plans[rows[plans, _WORTH] != _NO_PLAN]

    hidden = enumerate(position.hidden)
    face_down = [
        PILES + column * PILE_ROOM + depth for column, down in hidden for depth in range(down)
    ]
    unseen, points, count = table[face_down].tolist(), np.zeros(len(plans), np.int64), _FIRST_WORLDS
    while len(plans) > 1:  # each round keeps the better half, and imagines more deals
        worlds = np.tile(table, (count, 1))
        worlds[:, face_down] = [random.sample(unseen, len(unseen)) for _ in range(count)]
        _play_out(rows[plans], worlds, settings, arrays, points)
        better = np.sort(np.argsort(-points, kind="stable")[: (len(plans) + 1) // 2])
        plans, points, count = plans[better], points[better], count * 3 // 2
        node = plans[0]
    line = []
    while node > 0:
        line.append(int(rows[node, _MOVE]))
        node = rows[node, _PARENT]
    return spell_out(position, line[::-1])
