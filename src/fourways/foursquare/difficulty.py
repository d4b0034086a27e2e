"""How hard each setting is."""

from bisect import bisect

from fourways.foursquare.puzzle import DIGITS

# For each size and number of digits, the logarithm of the tiles that the solver tries, as printed
# by `benchmarks/solver.py --parts effort`. Those near 8 are floors: the search ran out of time.
_EFFORT = {
    3: (1.9, 1.5, 1.5, 1.4, 1.2, 1.2, 1.2),
    4: (3.0, 2.6, 2.3, 2.2, 2.0, 1.7, 1.7),
    5: (3.8, 4.1, 3.5, 2.9, 2.5, 2.4, 2.4),
    6: (4.5, 6.0, 5.2, 4.0, 3.4, 3.2, 2.9),
    7: (4.5, 5.6, 7.9, 6.9, 5.3, 4.3, 3.8),
    8: (4.8, 5.7, 8.2, 8.2, 7.7, 5.9, 4.8),
}
_GRADE_STARTS = (1.6, 2.7, 3.9, 5.0, 6.5)


def difficulty(size: int, digits: int) -> int:
    """A grade from 1 to 6."""
    return 1 + bisect(_GRADE_STARTS, _EFFORT[size][DIGITS.index(digits)])
