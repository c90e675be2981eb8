from collections import Counter
from datetime import date, timedelta
from itertools import product
from math import prod

import pytest

from goldspan import GoldspanError
from goldspan.privacy.risk.date_attack import Attack, Leaks


def exact_risk(leaks, offsets, dates, step=1):
    """Enumerate every date of a leap cycle, offset and leak. A best guess is right in one of the
    cases that look alike, so the risk is the number of different sights over that of offsets."""
    splits = Counter()
    for seen, pattern in product(range(1461), product((False, True), repeat=3)):
        chance = prod(p if told else 1 - p for p, told in zip(leaks, pattern, strict=True))
        truths = (date(2000, 1, 1) + timedelta(seen + offset * step) for offset in range(offsets))
        sights = [
            tuple(n * told for n, told in zip((one.day, one.month, one.year), pattern, strict=True))
            for one in truths
        ]
        splits[tuple(map(sights.index, sights))] += chance / 1461
    return sum(
        prod(map(splits.get, together)) * len(set(zip(*together, strict=True))) / offsets
        for together in product(splits, repeat=dates)
    )


@pytest.mark.parametrize(
    ("leaks", "offsets", "dates"),
    [
        (Leaks(0.1, 0.1, 0.1), 70, 1),
        (Leaks(0.3, 0.5, 0.2), 35, 2),
        (Leaks(0, 0.6, 0), 6, 5),
        (Leaks(0, 0, 1), 10, 4),
        (Leaks(0.05, 0.9, 0.4), 5, 6),
    ],
)
def test_the_simulation_matches_exact_enumeration(leaks, offsets, dates):
    exact = exact_risk(leaks, offsets, dates)
    assert exact > 1.01 / offsets
    assert Attack(leaks, offsets).risk(dates) == pytest.approx(exact, rel=0.01)


def test_trials_that_are_slow_to_close_are_weighed_rightly():
    # Two offsets are told apart by a date seen on the last day of a year, and by no other.
    attack = Attack(Leaks(0, 0, 1), 2)
    for dates in (10, 100, 400, 3000):
        assert attack.risk(dates) == pytest.approx(1 - (1 - 4 / 1461) ** dates / 2, abs=0.015)


def test_the_largest_group_is_the_last_under_the_risk():
    attack = Attack(Leaks(0.01, 0.01, 0.01), 1460, trials=5000)
    size = attack.largest_group(0.05)
    assert size > 1 and attack.risk(size) <= 0.05 < attack.risk(size + 1)
    assert attack.largest_group(0.0001) == 0
    assert Attack(Leaks(0, 0, 0), 365).largest_group(0.05) is None


def test_the_risk_of_several_groups_is_that_of_a_date_drawn_from_them():
    attack = Attack(Leaks(0.1, 0.1, 0.1), 365, trials=1000)
    assert attack.mean_risk([1, 9]) == pytest.approx(0.1 * attack.risk(1) + 0.9 * attack.risk(9))


@pytest.mark.parametrize(("leak", "offsets"), [(float("nan"), 9), (1.1, 9), (0.1, 0), (0.1, 10**6)])
def test_impossible_settings_are_refused(leak, offsets):
    with pytest.raises(GoldspanError):
        Attack(Leaks(leak, 0, 0), offsets)


def test_offsets_of_whole_weeks_are_easier_to_tell_apart():
    leaks = Leaks(0, 0.5, 0.5)
    risk = Attack(leaks, 9, step=7).risk(1)
    assert risk == pytest.approx(exact_risk(leaks, 9, 1, step=7), abs=0.005)
    assert risk > 1.5 * Attack(leaks, 9).risk(1)
