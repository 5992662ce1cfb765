"""Seeded simulation, and estimates that carry their intervals."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import fsum, hypot, log, log1p, sqrt
from random import Random

from .support.errors import CardError, quoted, whole_number
from .support.numerals import Exact, as_exact, number, percent

_Z_95 = 1.959963984540054
_LAST_ZEROS = re.compile(r"\.0+%|(\.\d*[1-9])0+%")
_SURPRISE = log(2 / 1e-9)  # a two-sided false-alarm rate of one in a billion


@dataclass(frozen=True)
class Estimate:
    """A measured `value` with its 95% interval from `low` to `high`, over `games` trials."""

    value: float
    low: float
    high: float
    games: int


@dataclass(frozen=True)
class Proportion(Estimate):
    """An estimated chance: `wins` out of `games`, of which `undecided` could go either way."""

    wins: int
    undecided: int

    @property
    def error(self) -> float:
        """The standard error, as for an average of 0s and 1s."""
        return sqrt(self.value * (1 - self.value) / max(1, self.games - 1))

    @property
    def span(self) -> float:
        """1 if both a win and a loss were seen, or else 0."""
        return float(0 < self.wins < self.games)

    def agrees_with(self, exact: Exact | float, *, span: float | None = None) -> bool:
        """False only if a true chance of `exact` gives such a count under once in a billion.

        Give `span` as for an `Average`, if results other than 0 and 1 were possible.
        """
        if span is not None:
            return _near_enough(self, exact, span)
        chance = float(exact)
        if not 0 <= chance <= 1:
            return False
        nearest = min(max(chance, self.value), (self.wins + self.undecided) / self.games)
        if chance in (0, 1):
            return nearest == chance
        # Chernoff's bound holds for rare events too, where the bell curve does not.
        surprise = nearest * log(nearest / chance) if nearest else 0
        surprise += (1 - nearest) * (log1p(-nearest) - log1p(-chance)) if nearest < 1 else 0
        return self.games * surprise <= _SURPRISE

    def __str__(self) -> str:
        value, low, high = (percent(x, digits=3) for x in (self.value, self.low, self.high))
        most = percent((self.wins + self.undecided) / self.games, digits=3)
        if _LAST_ZEROS.sub(r"\1%", most) != _LAST_ZEROS.sub(r"\1%", value):  # not 91% to 91.0%
            value += f" to {most}"
        return f"{value} (95% interval {low} to {high})"


@dataclass(frozen=True)
class Average(Estimate):
    """An estimated mean, with its standard `error` and the `span` of the values seen."""

    error: float
    span: float

    def agrees_with(self, exact: Exact | float, *, span: float | None = None) -> bool:
        """False only if a true mean of `exact` gives such an average about once in a billion.

        Where large values are rare, give `span`, the largest possible value less the smallest.
        """
        return _near_enough(self, exact, self.span if span is None else span)

    def __str__(self) -> str:
        value, low, high = (number(x).replace("-", "−") for x in (self.value, self.low, self.high))
        return f"{value} (95% interval {low} to {high})"


class Difference(Estimate):
    """The gap between two rates. If its interval holds 0, the games do not say which is higher."""

    def __str__(self) -> str:
        ends = (self.value, self.low, self.high)
        value, low, high = (
            ("−" if x < 0 else "+") + number(round(100 * abs(x), 9), digits=3) for x in ends
        )
        return f"{value} percentage points (95% interval {low} to {high})"


def _near_enough(seen: Proportion | Average, exact: Exact | float, span: float) -> bool:
    """The empirical Bernstein bound: a term for the spread, and one for what may be unseen."""
    unseen = 7 * _SURPRISE * span / (3 * max(1, seen.games - 1))
    rounding = 1e-12 * abs(seen.value)
    return abs(seen.value - float(exact)) <= sqrt(2 * _SURPRISE) * seen.error + unseen + rounding


def proportion(wins: int, games: int, *, undecided: int = 0) -> Proportion:
    """A win rate with Wilson's interval. Undecided games widen it: lost below, won above.

    >>> print(proportion(81, 263))
    30.8% (95% interval 25.5% to 36.6%)
    """
    games = whole_number(games, "games", 1)
    wins = whole_number(wins, "wins", 0, games)
    undecided = whole_number(undecided, "undecided", 0, games - wins)
    low, high = _wilson_low(wins, games), 1 - _wilson_low(games - wins - undecided, games)
    return Proportion(wins / games, low, high, games, wins, undecided)


def _wilson_low(wins: int, games: int) -> float:
    if wins == 0:
        return 0.0
    reach = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    return (wins + _Z_95**2 / 2 - reach) / (games + _Z_95**2)


def difference(first: Proportion, second: Proportion) -> Difference:
    """The first rate less the second, if they come from separate games (Newcombe's interval).

    Undecided games widen it, as if they had all gone whichever way is worst.
    For two results on each of the same games, take the `average` of their differences.

    >>> print(difference(proportion(56, 70), proportion(48, 80)))
    +20 percentage points (95% interval +5.24 to +33.4)
    """
    value = first.value - second.value
    first_most, second_most = ((x.wins + x.undecided) / x.games for x in (first, second))
    low = first.value - second_most - hypot(first.value - first.low, second.high - second_most)
    high = first_most - second.value + hypot(first.high - first_most, second.value - second.low)
    return Difference(value, low, high, first.games + second.games)


def average(values: Iterable[Exact | float]) -> Average:
    """The mean of independent measurements, give or take 1.96 standard errors.

    >>> print(average([1, 3]))
    2 (95% interval 0.04004 to 3.960)
    """
    data = [
        float(x if isinstance(x, int | float) or x in (0, 1) else as_exact(x, "A result"))
        for x in values
    ]
    games = whole_number(len(data), "The number of results to average", 2)
    mean = fsum(data) / games
    error = sqrt(fsum((x - mean) ** 2 for x in data) / (games - 1) / games)
    reach = _Z_95 * error
    return Average(mean, mean - reach, mean + reach, games, error, max(data) - min(data))


def simulate(
    trial: Callable[[Random], bool | Exact | float], *, games: int, seed: int
) -> Proportion | Average:
    """Call `trial(random)` once a game. True and False, or 1 and 0, estimate a chance.

    Other numbers estimate a mean.

    >>> simulate(lambda random: random.random() < 0.25, games=1000, seed=1).agrees_with(0.25)
    True
    """
    if not callable(trial):
        raise CardError(f"simulate needs a function that plays one game, not {quoted(trial)}.")
    random = Random(whole_number(seed, "seed"))
    results = [trial(random) for _ in range(whole_number(games, "games", 1))]
    if all(result in (0, 1) for result in results):
        return proportion(results.count(True), games)
    return average(results)
