"""One patient's dates and ages together, so that they still agree once they are masked."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from goldspan.privacy.surrogates.ages import OLDEST, safe_steps


class DatedSpan(NamedTuple):
    """A date that has a year, and where it stands."""

    document: str
    start: int
    day: date
    is_birth: bool


class Timeline:
    """`ages` are the patient's, in years. Each moves by `step`, and the birth date with them."""

    def __init__(self, dates: Sequence[DatedSpan], ages: Sequence[int], random: Random) -> None:
        self._others = sorted(one for one in dates if not one.is_birth)
        self._latest = max((one.day for one in self._others), default=None)
        self._earliest = min((one.day for one in self._others), default=None)
        births = [self._age(one.day) for one in dates if one.is_birth]
        # Without a stated age, a shift alone keeps the dates in agreement.
        steps = safe_steps([*ages, *births]) if ages else []
        self.step = random.choice(steps) if steps else 0
        self._is_very_old = any(age > OLDEST for age in ages)
        self._was_born_long_ago = any(age > OLDEST for age in births)

    def _age(self, birth: date, on: date | None = None) -> int:
        on = on or self._latest or date.today()
        return on.year - birth.year - ((on.month, on.day) < (birth.month, birth.day))

    def near(self, document: str, start: int) -> date | None:
        """Return the closest date with a year, other than a birth date, in the same document."""
        after = bisect_left(self._others, (document, start))
        beside = [o for o in self._others[max(0, after - 1) : after + 1] if o.document == document]
        return min(beside, key=lambda one: abs(one.start - start)).day if beside else None

    def year_shows_old_age(self, day: date, is_birth: bool) -> bool:
        """Whether the year alone could give away an age over 89."""
        latest = max(self._latest or day, date.today()) if is_birth else self._latest or day
        return latest.year - day.year > OLDEST or (is_birth and self._is_very_old)

    def age_shows_old_age(self, years: int, then: date | None) -> bool:
        """Whether an age under 90 and the years since it could add up to more.

        `then` is its date, if the text puts it in the past. A very old patient's may be any.
        """
        if not (self._earliest and self._latest) or years > OLDEST:
            return False
        if self._is_very_old or self._was_born_long_ago:
            return years + max(self._latest, date.today()).year - self._earliest.year > OLDEST
        return then is not None and years + self._latest.year - then.year > OLDEST

    def may_be_a_century_earlier(self, birth: date) -> bool:
        """Whether the stated age or the other dates suggest that a birth in '21 was in 1921."""
        age = self._age(birth)
        # A visit in pregnancy comes less than a year before the birth.
        return age < -1 or (self._is_very_old and age < OLDEST)

    def days_to_shift(self, day: date, is_birth: bool, offset: int) -> int:
        """Return `offset`, and for a birth date also the years by which the ages have moved."""
        shifted = day + timedelta(offset)
        if not self._latest and not is_birth:
            return offset
        then = self._latest + timedelta(offset) if self._latest else None
        age = self._age(shifted, then)
        years = max(age - OLDEST, -self.step if is_birth else 0) if age > OLDEST or is_birth else 0
        new = shifted.replace(
            shifted.year + years,
            day=min(shifted.day, 28) if shifted.month == 2 and years else shifted.day,
        )
        return (new - day).days
