"""Estimate the speed-up from a cross-over study, and how many documents one needs."""

from collections.abc import Iterator
from math import ceil, exp, log

import numpy as np
from scipy.special import ndtri, stdtrit

from goldspan.analysis.figures import NOT_BY_LABEL, TAIL, Figure, exact, undefined
from goldspan.analysis.study.crossover_plan import Slot
from goldspan.analysis.tallies import WHOLE, Counts, Sums, Values

_POWER, _MARGIN = 0.8, 1.1
_SPARE_DOCUMENTS = 4


def documents_needed(speed_up: float, spread: float) -> int:
    """Return how many documents, in both arms together, show such a speed-up with 80% power.

    `spread` is the standard deviation of log seconds, once annotator and length are allowed for.
    """
    z = ndtri(1 - TAIL)
    # The last term makes up for having to estimate the spread (Guenther, 1981).
    return ceil((2 * spread * (z + ndtri(_POWER)) / log(speed_up)) ** 2 + z**2 / 2)


def fewest_documents(annotators: int) -> int:
    """Return the size below which a study gives no speed-up at all, however clear its times."""
    # The regression has a term for the arm, the length, the place and each annotator.
    return 3 + annotators + _SPARE_DOCUMENTS


def count_trial(slot: Slot, seconds: float, length: int) -> Counts:
    """Record one document's time, length, arm and place in its annotator's order."""
    counts = {"seconds": seconds, "length": length, "place": slot.place, "assisted": slot.assisted}
    return {f"trial {name}": {WHOLE: count} for name, count in counts.items()}


def speed_figures(sums: Sums) -> Iterator[Figure]:
    """Yield the speed-up, and the documents needed to show it.

    It comes from Huber's regression of log seconds on arm, annotator, log length and log place.
    """
    names = ("speed_up", "documents_needed", "documents_for_10_percent")
    if sums.label:
        yield from (undefined(name, NOT_BY_LABEL) for name in names)
        return
    seconds, design = _design(sums)
    rank = np.linalg.matrix_rank(design) if len(seconds) else 0
    if len(seconds) < rank + _SPARE_DOCUMENTS or rank == np.linalg.matrix_rank(design[:, 1:]):
        why = "too few documents are finished and timed in both arms"
        yield from (undefined(name, why) for name in names)
        return
    weights, errors = huber_regression(design, np.log(seconds))
    gain, error = -weights[0], errors[0]
    if not error > 1e-9:
        yield from (undefined(name, "the times don't vary") for name in names)
        return
    reach, spread = error * stdtrit(len(seconds) - rank, 1 - TAIL), error * len(seconds) ** 0.5
    yield Figure(names[0], np.exp([gain]), bounds=(exp(gain - reach), exp(gain + reach)))
    needed = documents_needed(exp(gain), spread / 2) if abs(gain) > 1e-3 else np.nan
    yield exact(names[1], np.maximum(needed, rank + _SPARE_DOCUMENTS), "the arms don't differ")
    yield exact(names[2], ceil((spread * ndtri(1 - TAIL) / log(_MARGIN)) ** 2))


def huber_regression(design: Values, observed: Values) -> tuple[Values, Values]:
    """Return the coefficients and their standard errors, as statsmodels' `RLM` does."""
    root_weights, limit, quartile = np.ones_like(observed), 1.345, ndtri(0.75)
    for _ in range(100):
        fit, _, rank, _ = np.linalg.lstsq(design * root_weights[:, None], observed * root_weights)
        residuals = observed - design @ fit
        if (scale := np.median(abs(residuals)) / quartile) < 1e-12:
            return fit.astype(float), np.zeros(len(fit))
        last = root_weights
        root_weights = np.sqrt(limit / np.maximum(abs(residuals / scale), limit))
        if abs(root_weights - last).max() < 1e-8:
            break
    clipped = np.clip(residuals, -limit * scale, limit * scale)
    inside = np.mean(clipped == residuals)
    correction = 1 + rank / len(observed) * (1 - inside) / inside
    variance = (correction / inside) ** 2 * (clipped @ clipped) / (len(observed) - rank)
    return fit.astype(float), np.sqrt(variance * (np.linalg.pinv(design) ** 2).sum(axis=1))


def _design(sums: Sums) -> tuple[Values, Values]:
    columns = [f"trial {name}" for name in ("seconds", "assisted", "length", "place")]
    people = [
        np.column_stack(list(map(p.each_row, columns))) for p in sums.split("annotator").values()
    ]
    people = [rows[rows[:, 0] > 0] for rows in people]
    seconds, assisted, length, place = np.vstack([np.empty((0, 4)), *people]).T
    who = np.eye(len(people)).repeat(list(map(len, people)), axis=0)
    return seconds, np.column_stack([assisted, np.log(length), np.log(place), who])
