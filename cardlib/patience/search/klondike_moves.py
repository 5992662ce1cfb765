"""Klondike's compiled move generator.

A key records which cards have not moved yet and which are home, but not how the others are
stacked. Nothing is lost: a run can always hop between twins, so all that matters is how many
cards of each rank and colour are uncovered. Moves of part of a run then need no searching.

Three kinds of move only prepare for another, and can be put off until that one is due: taking a
card back from a foundation, and any move of a *free* stock card. After one of them the key names
the card as pending, and only moves that continue the preparation or use it are tried. So a stacked
card may as well go home as soon as it can, to be taken back if it is needed. A move is seven bits,
followed by seven for each card that is swept home with it.

The first IN_THREES cards of the stock are drawn in threes, and the rest are free to play at any
time. That is draw 1 at 0, and draw 3 at 52. In between it is an easier game than draw 3, since no
card's reach depends on those behind it.
"""

from typing import Any

from . import bits
from .bits import DECK, SPADES, TALLIES, first, fit_on, next_home, parents, size, twins
from .engine import GAME_SETTINGS, WON, Words, best_first, compiled

# The table: the deck, its kings, the columns, the stock's cards as a set and how many; then that
# stock in order; then for each column its unmoved cards from the bottom, ending with -1.
ALL, KINGS, COLUMNS, STOCK_SET, STOCK_SIZE, STOCK, PILES, PILE_ROOM = 0, 1, 2, 3, 4, 5, 57, 53
TO_COLUMN, TO_HOME = 0, 1
(
    IN_THREES, PRUNE, SWEEP, TAKE_BACK, PER_UNMOVED, PER_BURIED_LOWER, PER_BURIED_PARENT, PER_DEPTH,
    PER_STOCK_CARD, PER_CARD, SAME_COLUMNS, SAME_HOME, USE_LANES,
) = range(GAME_SETTINGS, GAME_SETTINGS + 13)  # fmt: skip
LANES = 8

_LAID, _TAKEN_BACK, _SENT_HOME = 1, 2, 3  # what the pending card did
GAIN, _WASTE_SIZE, _SEEN = 0, 64, 128  # scratch rows; the first two are indexed by card
SCRATCH = _SEEN + TALLIES


@compiled
def face_up_bases(
    table: Words, settings: Words, scratch: Words, unmoved: int
) -> tuple[int, int, int]:
    """The top unmoved card of each column, those with nothing beneath, and the columns' cost."""
    bases = lowest = total = 0
    for column in range(table[COLUMNS]):
        at, beneath, bit = PILES + column * PILE_ROOM, 0, 0
        while table[at] >= 0 and unmoved >> table[at] & 1:
            beneath |= bit
            card, bit = table[at], 1 << table[at]
            cost = settings[PER_UNMOVED] + settings[PER_DEPTH] * size(beneath)
            cost += settings[PER_BURIED_LOWER] * size(beneath & bit - 1 & SPADES << (card & 3))
            cost += settings[PER_BURIED_PARENT] * size(beneath & parents(bit))
            scratch[GAIN + card] = cost
            total += cost
            at += 1
        bases |= bit
        lowest |= 0 if beneath else bit
    return bases, lowest, total


@compiled
def within_reach(table: Words, scratch: Words, stock: int, waste: int) -> int:
    """The stock cards that drawing in threes and redealing can bring to the top."""
    every_third, reach, place = 0x1249249249249249, 0, 0
    stops = every_third | every_third << waste | 1 << size(stock)
    for index in range(table[STOCK_SIZE]):
        card = table[STOCK + index]
        scratch[_WASTE_SIZE + card] = place
        place += stock >> card & 1
        reach |= (stops >> place & 1) << card
    return reach & stock


@compiled
def openings(kings: int, stacked: int, bases: int, columns: int) -> tuple[int, int]:
    """The face-up cards that can be uncovered, and the cards that have a column to go to."""
    face_up, covers = stacked | bases, bits.other_colour((stacked & ~kings) << 4)
    uncovered = (face_up | twins(face_up)) & ~(covers | twins(covers))
    uncovered |= face_up & twins(face_up) & ~(covers & twins(covers))
    has_space = size(bases) + size(stacked & kings) < columns
    return uncovered, fit_on(uncovered) | (kings if has_space else 0)


@compiled
def _worth_preparing(
    movers: int, face_up: int, drawn: int, home: int, reserve: int
) -> tuple[int, int]:
    """The cards of `reserve` or `home` worth laying down, and those worth sending home.

    One is worth it if a chain of such moves could end by placing one of the `movers`, or by
    letting a face-up or `drawn` card go home.
    """
    rising, due = 0, next_home(home)
    while due & reserve & ~rising:
        rising |= due & reserve
        due |= rising << 4
    send, step = 0, due & (face_up | drawn)
    while step:
        step = step >> 4 & rising
        send |= step
    lay, before = twins(due & face_up) & (home | reserve), -1
    while lay != before:
        before = lay
        lay |= parents(movers | lay) & (home | reserve) | (lay & home) << 4 & home
    return lay, send


@compiled
def list_moves(
    key: Words, table: Words, settings: Words, scratch: Words, bases: int, lowest: int, out: Any
) -> int:
    unmoved, home, kings = key[0] & DECK, key[1] & DECK, table[KINGS]
    stock, free = unmoved & table[STOCK_SET], 0
    for index in range(settings[IN_THREES], table[STOCK_SIZE]):
        free |= stock & 1 << table[STOCK + index]
    waste = key[0] >> 52 if stock != free else 0
    drawn = within_reach(table, scratch, stock & ~free, waste) if stock != free else 0
    reach, stacked = drawn | free, table[ALL] & ~unmoved & ~home
    face_up = stacked | bases
    uncovered, fits = openings(kings, stacked, bases, table[COLUMNS])

    up = next_home(home) & (face_up & uncovered | reach)
    back = home & ~(home >> 4) if settings[TAKE_BACK] else 0
    down = fits & (bases & ~(lowest & kings) | reach | back)
    preparing = 0
    if settings[PRUNE]:
        preparing = back | free
        lay, send = _worth_preparing((bases | drawn) & ~kings, face_up, drawn, home, free)
        safe = up & bits.safe_home(home, True) & (free | ~stock)
        up, down = up & (send | ~(preparing & stock)), down & (lay | ~preparing)
        down &= ~(free & uncovered)  # its twin already offers the same place
        did, pending = key[1] >> 58, 1 << (key[1] >> 52 & 63)
        if did == _SENT_HOME:
            up, down = up & pending << 4, down & preparing
        elif did:
            up &= twins(pending) & face_up
            down &= fit_on(pending) | (preparing if did == _TAKEN_BACK else 0)
        elif safe:
            up, down, preparing = safe & -safe, 0, 0

    (children, notes), count = out, 0
    for target in range(2):
        cards = up if target == TO_HOME else down
        while cards:
            card, bit = first(cards), cards & -cards
            cards ^= bit
            left, now_home = unmoved & ~bit, home | bit if target == TO_HOME else home & ~bit
            did = 0
            if preparing & bit:
                did = _SENT_HOME if target == TO_HOME else _LAID if stock & bit else _TAKEN_BACK
            now_waste = scratch[_WASTE_SIZE + card] if drawn & bit else waste
            if drawn & bit and (now_waste % 3 == 0 or now_waste == size(stock & ~free) - 1):
                now_waste = 0  # a redeal reaches the same cards
            notes[count, 2] = card | target << 6
            for shift in range(7, 63 if settings[SWEEP] and not did else 0, 7):
                stacked = table[ALL] & ~left & ~now_home
                due = stacked & openings(kings, stacked, bases & left, 0)[0] & next_home(now_home)
                due |= left & free & bits.safe_home(now_home, True)
                if not due:
                    break
                left, now_home = left & ~(due & -due), now_home | due & -due
                notes[count, 2] |= (first(due) | TO_HOME << 6) << shift
            children[count, 0] = left | now_waste << 52
            children[count, 1] = now_home | ((card | did << 6) << 52 if did else 0)
            count += 1
    return count


@compiled
def expand(
    key: Words, table: Words, settings: Words, scratch: Words, children: Words, notes: Words
) -> int:
    bases, lowest, column_cost = face_up_bases(table, settings, scratch, key[0])
    count = list_moves(key, table, settings, scratch, bases, lowest, (children, notes))
    for child in range(count):
        left, home = children[child, 0] & DECK, children[child, 1] & DECK
        cost = column_cost - (scratch[GAIN + first(bases & ~left)] if bases & ~left else 0)
        cost += settings[PER_STOCK_CARD] * size(left & table[STOCK_SET])
        cost += settings[PER_CARD] * size(table[ALL] & ~home)
        cost += settings[SAME_COLUMNS] * bits.familiarity(scratch, _SEEN, left & ~table[STOCK_SET])
        cost += settings[SAME_HOME] * bits.familiarity(scratch, _SEEN, home)
        notes[child, 0] = WON if home == table[ALL] else max(cost, 0)
        notes[child, 1] = min(size(left & table[STOCK_SET]) // 3, LANES - 1) * settings[USE_LANES]
    return count


@compiled
def advance(table: Words, settings: Words, budget: int, arrays: Any) -> int:
    return best_first(expand, 2, table, settings, budget, arrays)
