"""The sets of suggestions that a task is given over time, and which one a person saw."""

import re
from collections.abc import Iterable, Sequence

from goldspan.corpus.span import Span
from goldspan.formats.json.label_studio_tasks import Json, spans_to_results
from goldspan.guidelines.guideline import Guideline
from goldspan.store.team.remotes import Task

# Label Studio pre-fills only from one version for a whole project, and of several predictions
# with that version it shows the newest.
MODEL_VERSION = "goldspan"


def latest_prediction(task: Task, text: str, guideline: Guideline) -> Json:
    """Return a task's latest suggestions as a Label Studio prediction.

    One prediction holds all of the results, and their ids say which offer it is.
    """
    number = len(task.offers) - 1
    prefix = f"{task.token[:6]}r{number}-" if number else f"{task.token[:6]}-"
    spans = guideline.under_present_labels(task.offers[-1])
    return {
        "model_version": MODEL_VERSION,
        "result": spans_to_results(spans, text, guideline, prefix),
    }


def offer_shown(task: Task, work: Json, predictions: Sequence[Json]) -> tuple[Span, ...] | None:
    """Return what an annotation or a draft began from, or None if that can't be known."""
    if len(task.offers) == 1:
        return task.offers[0]
    parent = next((p for p in predictions if p["id"] == work.get("parent_prediction")), None)
    for results in (work["result"], parent and parent["result"]):
        if (number := offer_number(task, results or ())) is not None:
            return task.offers[number]
    return () if parent and not parent["result"] else None


def offer_number(task: Task, results: Iterable[Json]) -> int | None:
    """Return which of a task's sets of suggestions these results came from, by their ids."""
    for result in results:
        if match := re.match(rf"{task.token[:6]}(?:r(\d+))?-", str(result.get("id"))):
            return min(int(match[1] or 0), len(task.offers) - 1)
    return None
