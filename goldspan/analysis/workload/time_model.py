"""Fit seconds = reading * length + cost * actions, and forecast from it."""

from collections.abc import Iterator

import numpy as np

from goldspan.analysis.figures import NOT_BY_LABEL, Figure, exact, undefined
from goldspan.analysis.tallies import WHOLE, Counts, Sums, Values

FEWEST_TIMED = 8
_REFITS = 200
# Times vary by a factor, not by an amount. Beyond this gap in logarithms, a document's pull on the
# fit falls away, so a coffee break weighs next to nothing.
_USUAL_GAP = 0.4
_BREAK_FACTOR = 3
_NAMES = ("seconds_per_1000_characters", "seconds_per_action", "speed_up", "ceiling", "hours_left")


def count_time(seconds: float, length: int, actions: int, from_scratch: int) -> Counts:
    """Record one timed document, for the fit."""
    counts = {"seconds": seconds, "length": length, "acts": actions, "spans": from_scratch}
    return {f"timed {name}": {WHOLE: count} for name, count in counts.items()}


def count_pace(length: int, actions: int) -> Counts:
    """Record a document that is recent enough to say how many actions the next ones will take."""
    return {"recent length": {WHOLE: length}, "recent actions": {WHOLE: actions}}


def count_left(length: int) -> Counts:
    """Record a document that is still to be annotated."""
    return {"left length": {WHOLE: length}}


def fit_time(seconds: Values, work: Values, start: Values | None = None) -> Values:
    """Return the seconds for one unit of each column of `work`."""
    if start is None:
        start = np.median(seconds) / work.mean(axis=0) / work.shape[1]

    def gaps(rates: Values) -> Values:
        return np.log(work @ rates / seconds)

    def slopes(rates: Values) -> Values:
        return work / (work @ rates)[:, None]

    from scipy.optimize import least_squares  # Slow to import, and seldom needed.

    fit = least_squares(
        gaps,
        start,
        slopes,
        bounds=(0, np.inf),
        loss="cauchy",
        f_scale=_USUAL_GAP,
        x_scale=np.median(seconds) / work.max(axis=0).clip(min=1),
        ftol=1e-5,
    )
    return np.asarray(fit.x)


def time_figures(sums: Sums) -> Iterator[Figure]:
    """Yield the fitted rates, the speed-up and its ceiling, and the hours left."""
    seconds = sums.each_row("timed seconds")
    timed = seconds > 0
    work = np.column_stack([sums.each_row(f"timed {c}")[timed] for c in ("length", "acts")])
    if why := NOT_BY_LABEL if sums.label else _why_no_fit(work):
        yield from (undefined(name, why) for name in (*_NAMES, "breaks"))
        return
    seconds = seconds[timed]
    fits = [best := fit_time(seconds, work)]
    for weights in sums.row_weights(_REFITS)[1:, timed]:
        drawn = np.arange(len(seconds)).repeat(weights.astype(int))
        fits.append(fit_time(seconds[drawn], work[drawn], best) if len(drawn) else best * np.nan)
    reading, cost = np.array(fits).T

    def total(column: str) -> Values:
        return sums(column)[: len(fits)]

    floor = reading * total("timed length")
    unassisted = floor + cost * total("timed spans")
    yield Figure("seconds_per_1000_characters", reading * 1000)
    yield Figure("seconds_per_action", cost)
    yield Figure("speed_up", unassisted / (floor + cost * total("timed acts")))
    ceiling = np.where(floor > unassisted / 1000, unassisted / floor, np.inf)
    yield Figure("ceiling", ceiling, "the fit puts no time down to reading")
    if left := sums("left length")[0]:
        hours = left * (reading + cost * total("recent actions") / total("recent length")) / 3600
        yield Figure("hours_left", hours, "no recent work says how many actions are to come")
    else:
        yield undefined("hours_left", "no document is left here")
    yield exact("breaks", (seconds > _BREAK_FACTOR * work @ best).sum())


def _why_no_fit(work: Values) -> str | None:
    if len(work) < FEWEST_TIMED:
        return f"fewer than {FEWEST_TIMED} documents have both a time and suggestions on record"
    if np.linalg.matrix_rank(work) < 2:
        return "actions don't vary apart from length, so their costs can't be told apart"
    return None
