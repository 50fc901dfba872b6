"""Means with their 95% intervals, by the normal approximation."""

from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


def estimate(outcomes: Sequence[float], per_deal: int = 1) -> Estimate:
    """The games of one deal share their dice, so each deal counts as one observation."""
    deals = [fmean(outcomes[at : at + per_deal]) for at in range(0, len(outcomes), per_deal)]
    mean, reach = fmean(deals), NormalDist().inv_cdf(0.975) * stdev(deals) / len(deals) ** 0.5
    return Estimate(mean, mean - reach, mean + reach)
