"""Splitting a backlog among invocations.

They need no locks: every write is conditional, and what one leaves undone is still due in the next minute.
"""

import math
import random

from sixto_core.store.items import Key

# A few seconds of work, which is not worth another cold start.
FEWEST_IN_A_SHARE = 100
# More than a run gets through, and within the 256 KB of an asynchronous invocation.
MOST_IN_A_SHARE = 3000


def split(due: list[Key], workers: int) -> list[list[Key]]:
    if len(due) <= FEWEST_IN_A_SHARE:
        return [due]
    # What fails stays the oldest. In that order, enough of it would use up every run.
    due = random.sample(due, len(due))
    count = min(workers, math.ceil(len(due) / FEWEST_IN_A_SHARE))
    return [due[first::count] for first in range(count)]
