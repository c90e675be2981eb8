"""Forecast the edits that a corpus will take, from the start of its learning curve."""

from collections.abc import Mapping

import numpy as np


def forecast_edits(curve: Mapping[int, float], documents: int) -> float | None:
    """Return the edits that `documents` will take in all, or None if the curve is too short.

    `curve` gives the edits per document after so many were done. Between its points the model stays
    as it was; past them, edits follow a power law fitted to the points.

    >>> round(forecast_edits({0: 20, 10: 4, 40: 2}, 30))
    280
    """
    done, edits = np.array(sorted(curve.items()), float).T
    places = np.arange(documents)
    each = edits[np.searchsorted(done, places, "right") - 1]
    if (beyond := places > done[-1]).any() and edits[-1]:
        usable = (done > 0) & (edits > 0)
        if usable.sum() < 2:
            return None
        slope = min(np.polyfit(np.log(done[usable]), np.log(edits[usable]), 1)[0], 0)
        each[beyond] = edits[-1] * (places[beyond] / done[-1]) ** slope
    return float(each.sum())
