"""FreeCell's compiled move generator.

A key says what each card lies on, in three bits spread over three words. That leaves out the
order of columns and of cells. The table holds, for each card, the bit of the card that lay on it
at the start without building on it; then the number of cells and of columns, and the deck.
"""

from typing import Any

from .bits import TALLIES, familiarity, first, fit_on, next_home, safe_home, size
from .engine import GAME_SETTINGS, WON, Words, best_first, compiled

AT_HOME, IN_CELL, ON_TABLE, AS_DEALT, ON_PARENT, ON_PARENTS_TWIN = range(6)
CELLS, COLUMNS, DECK = 52, 53, 54
TO_CELL, TO_SPACE, TO_HOME = 60, 61, 62  # any other target is a card
(
    FORCE_SAFE, PER_CARD, PER_BLOCKER, PER_LOWER_BENEATH, PER_BREAK, PER_LOW_BASE, PER_HELD,
    PER_COLUMN, PER_COVER, PER_LATER_COVER, PER_SENT_HOME, PER_PLAYABLE, SAME_BREAKS, SAME_BASES,
    USE_LANES,
) = range(GAME_SETTINGS, GAME_SETTINGS + 15)  # fmt: skip
LANES = 12

# Scratch rows, indexed by card. A card that has just moved uses its number plus 64, so that
# a child is judged without undoing anything.
_BELOW, _STACK, _COST, _COLUMN = 0, 128, 256, 384
# And by column. A ninth entry absorbs what is written for a move's missing source or target.
_TOPS, _NEW_TOPS, _RUN, _WANTED, _SEEN = 448, 457, 466, 480, 481
_TABLE, SCRATCH = 63, _SEEN + 2 * TALLIES


@compiled
def read_piles(cards: Any, key: Words, table: Words) -> int:
    """From the held cards, and each column after a -1. Returns the set of cards in play."""
    state, below = IN_CELL, -1
    for card in cards:
        if card < 0:
            state = ON_TABLE
            continue
        if state == AS_DEALT and (below == card + 4 ^ 1 or below == card + 4 ^ 3):
            state = ON_PARENT if below == card + 4 ^ 1 else ON_PARENTS_TWIN
        elif state == AS_DEALT:
            table[below] = 1 << card
        for word in range(3):
            key[word] |= (state >> word & 1) << card
        state, below = IN_CELL if state == IN_CELL else AS_DEALT, card
    return int(key[0] | key[1] | key[2])


@compiled
def _stack_up(scratch: Words, settings: Words, spot: int, below: int, as_dealt: int) -> None:
    """A column's cost guesses at the work left in it. Only the search's order depends on it."""
    card, beneath = spot & 63, scratch[_STACK + below]
    lower = beneath & (1 << (card & 60)) - 1
    cost = scratch[_COST + below] + settings[PER_CARD] + settings[PER_BREAK] * as_dealt
    cost += settings[PER_BLOCKER] * (lower != 0) + settings[PER_LOWER_BENEATH] * size(lower)
    cost += settings[PER_COVER] * size(beneath & scratch[_WANTED])
    cost += settings[PER_LATER_COVER] * size(beneath & scratch[_WANTED] << 4)
    cost += (below == _TABLE) * (settings[PER_COLUMN] + settings[PER_LOW_BASE] * (12 - (card >> 2)))
    scratch[_BELOW + spot], scratch[_STACK + spot] = below, beneath | 1 << card
    scratch[_COST + spot] = cost


@compiled
def _lay_out(key: Words, table: Words, settings: Words, scratch: Words) -> tuple[int, int]:
    """Rebuild the columns. Returns how many are in use, and the exposed cards."""
    as_dealt, on_parent, on_twin = key[0] & key[1], key[2] & ~key[0], key[2] & key[0]
    bases, used, exposed = key[1] & ~key[0], 0, 0
    while bases:
        above, card = bases & -bases, _TABLE
        bases ^= above
        while above:
            below, card = card, first(above)
            _stack_up(scratch, settings, card, below, as_dealt >> card & 1)
            scratch[_COLUMN + card] = used
            above = table[card] & as_dealt
            above |= on_parent & 1 << (card ^ 1) >> 4 | on_twin & 1 << (card ^ 3) >> 4
        scratch[_TOPS + used] = card
        exposed |= 1 << card
        used += 1
    for column in range(used, 8):
        scratch[_TOPS + column] = _TABLE
    return used, exposed


@compiled
def _list_moves(
    key: Words, scratch: Words, notes: Words, exposed: int, ready: int, free: int, spaces: int
) -> int:
    """Single cards, and the runs that the free cells and spaces could move card by card."""
    held = key[0] & ~key[1] & ~key[2]
    count, sources = 0, exposed | held
    while sources:
        card = first(sources)
        sources &= sources - 1
        if ready >> card & 1:
            notes[count, 2], count = card | TO_HOME << 6, count + 1
        if free and exposed >> card & 1:
            notes[count, 2], count = card | TO_CELL << 6, count + 1
        for length in range(1, ((free + 1) << spaces) + 1):
            fits = exposed & (1 << (card + 4 ^ 1) | 1 << (card + 4 ^ 3))
            while fits:
                notes[count, 2], count = card | first(fits) << 6, count + 1
                fits &= fits - 1
            run_goes_on = key[2] >> card & 1
            is_base = (key[1] & ~key[0]) >> card & 1
            worth_a_space = not is_base and (length == 1 or not run_goes_on)
            if spaces and worth_a_space and 2 * length <= (free + 1) << spaces:
                notes[count, 2], count = card | TO_SPACE << 6, count + 1
            if not run_goes_on:
                break
            card = scratch[_BELOW + card]
    return count


@compiled
def _stack_run(scratch: Words, settings: Words, base: int, top: int, below: int) -> int:
    """Stack copies of the cards from `base` to `top` on `below`. Returns the new top."""
    length = 0
    while top != base:
        scratch[_RUN + length], top, length = top, scratch[_BELOW + top], length + 1
    scratch[_RUN + length] = base
    for index in range(length, -1, -1):
        spot = scratch[_RUN + index] + 64
        _stack_up(scratch, settings, spot, below, 0)
        below = spot
    return below


@compiled
def _send_safe_cards_home(scratch: Words, home: int, held: int) -> int:
    before = -1
    while home != before:
        safe, before = safe_home(home, False), home
        home |= safe & held
        for column in range(8):
            spot = scratch[_NEW_TOPS + column]
            if safe >> (spot & 63) & 1:
                home |= 1 << (spot & 63)
                scratch[_NEW_TOPS + column] = scratch[_BELOW + spot]
    return home


@compiled
def expand(
    key: Words, table: Words, settings: Words, scratch: Words, children: Words, notes: Words
) -> int:
    deck, held_before = table[DECK], key[0] & ~key[1] & ~key[2]
    home_before = deck & ~(key[0] | key[1] | key[2])
    scratch[_WANTED], scratch[_TOPS + 8] = next_home(home_before), _TABLE
    used, exposed_before = _lay_out(key, table, settings, scratch)
    free, spaces = table[CELLS] - size(held_before), table[COLUMNS] - used
    count = _list_moves(key, scratch, notes, exposed_before, next_home(home_before), free, spaces)

    safe_before, cost_before = safe_home(home_before, False) if settings[FORCE_SAFE] else 0, 0
    for column in range(8):
        cost_before += scratch[_COST + scratch[_TOPS + column]]

    for child in range(count):
        card, target = notes[child, 2] & 63, notes[child, 2] >> 6
        bit, source, column, lifted, placed = 1 << card, 8, 8, _TABLE, _TABLE
        home, held, exposed = home_before, held_before & ~bit, exposed_before
        if not held_before & bit:
            source, lifted = scratch[_COLUMN + card], scratch[_BELOW + card]
            exposed |= 1 << lifted
        if target == TO_HOME:
            state, home = AT_HOME, home | bit
        elif target == TO_CELL:
            state, held = IN_CELL, held | bit
        else:
            state = ON_PARENT if target == card + 4 ^ 1 else ON_PARENTS_TWIN
            if target == TO_SPACE:
                state, column, target = ON_TABLE, used, _TABLE
            else:
                column = scratch[_COLUMN + target]
            top = scratch[_TOPS + source] if source < 8 else card
            placed = _stack_run(scratch, settings, card, top, target)

        cost = cost_before + scratch[_COST + lifted] + scratch[_COST + placed]
        cost -= scratch[_COST + scratch[_TOPS + source]] + scratch[_COST + scratch[_TOPS + column]]
        exposed &= ~(1 << target | held | home)
        if settings[FORCE_SAFE] and (home != home_before or safe_before & (exposed | held)):
            for each in range(8):
                scratch[_NEW_TOPS + each] = scratch[_TOPS + each]
            scratch[_NEW_TOPS + source], scratch[_NEW_TOPS + column] = lifted, placed
            home, cost, exposed = _send_safe_cards_home(scratch, home, held), 0, 0
            for each in range(8):
                cost += scratch[_COST + scratch[_NEW_TOPS + each]]
                exposed |= 1 << (scratch[_NEW_TOPS + each] & 63)

        for word in range(3):
            children[child, word] = (key[word] & ~bit | (state >> word & 1) << card) & ~home
        held, breaks = held & ~home, children[child, 0] & children[child, 1]
        playable = (held | exposed & breaks) & (fit_on(exposed & deck) | next_home(home))
        cost += settings[PER_HELD] * size(held) + settings[PER_PLAYABLE] * size(playable)
        cost += settings[PER_SENT_HOME] * size(home ^ home_before)
        cost += settings[SAME_BREAKS] * familiarity(scratch, _SEEN, breaks)
        if settings[SAME_BASES]:
            bases_and_home = key[1] & ~key[0] | home
            cost += settings[SAME_BASES] * familiarity(scratch, _SEEN + TALLIES, bases_and_home)
        notes[child, 0] = WON if home == deck else max(cost, 0)
        notes[child, 1] = min(size(breaks) >> 2, LANES - 1) * settings[USE_LANES]
        notes[child, 2] |= home << 12
    return count


@compiled
def advance(table: Words, settings: Words, budget: int, arrays: Any) -> int:
    return best_first(expand, 3, table, settings, budget, arrays)
