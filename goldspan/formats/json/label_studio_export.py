"""Read Label Studio's exports, whatever a project calls its fields: JSON, JSON-MIN and CSV."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from goldspan.corpus.annotation import Annotation, Status
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.offsets.offset_check import OffsetCheck, is_quoted
from goldspan.corpus.span import Span
from goldspan.formats.fields import cell_text, names_text
from goldspan.formats.json.label_studio_tasks import Json, read_submission, results_to_annotation
from goldspan.formats.json.typed_values import a_list, an_object, document_from
from goldspan.formats.records import ReadOptions, Record

# What JSON-MIN and CSV put beside a task's data.
ROW_KEYS = ("annotator", "annotation_id", "created_at", "updated_at", "lead_time")
# What a task holds when its text was uploaded as a file, or is fetched from storage.
_PATH = re.compile(r"/data/(?:upload|local-files)/.*|[a-z][a-z0-9-]*://\S+|\S*[/\\].+\.txt", re.I)


def row_key(name: str) -> str:
    """Spell one of `ROW_KEYS` as Label Studio does, whatever a spreadsheet has made of it."""
    usual = "_".join(name.lower().split())
    return usual if usual in ROW_KEYS else name.strip()


def is_row(keys: Iterable[str]) -> bool:
    """Whether these are the keys of a row of Label Studio's JSON-MIN or CSV."""
    return {"annotator", "annotation_id"} <= set(map(row_key, keys))


def row_to_task(row: Json) -> Json:
    """Convert a row of JSON-MIN or CSV into a task.

    A row has each control's spans under its name, and is an annotation if it has an id.
    """
    row = {row_key(name): value for name, value in row.items()}
    controls = {
        name: value
        for name, value in row.items()
        if value and isinstance(value, list) and all(isinstance(v, dict) for v in value)
        if all({"start", "end"} <= region.keys() for region in value)
    }
    results = [{"type": "labels", "value": one} for regions in controls.values() for one in regions]
    work = {"result": results, "completed_by": row["annotator"], "lead_time": row.get("lead_time")}
    return {
        **({"id": row["id"]} if "id" in row else {}),
        "data": {key: value for key, value in row.items() if key not in (*ROW_KEYS, *controls)},
        "annotations": [work] if row["annotation_id"] not in (None, "") else [],
    }


def with_text_key(tasks: Iterable[Any], options: ReadOptions) -> ReadOptions:
    """Return the options with the key of the annotated text.

    Unless the user named it, it is found by the words that the spans quote.
    """
    fitting: list[str] | None = None
    targets, strings = set(), list[str]()
    for task in tasks:
        strings = strings or [key for key, value in task["data"].items() if isinstance(value, str)]
        for region in _regions(task):
            targets.add(str(region.get("to_name")))
            keys = strings if fitting is None else fitting
            # The browser rewrites a quote's white space, and a prediction's may be anything.
            fitting = [
                key for key in keys if _quotes(region["value"], task["data"].get(key))
            ] or fitting
    if len(targets - {"None"}) > 1:
        raise InputError.coded("spans_on_several_texts", names=", ".join(sorted(targets)))
    candidates = fitting or strings
    if options.columns.text or not candidates or names_text(candidates, options.columns):
        return options
    if len(candidates) > 1:
        raise InputError.coded("several_texts", keys=", ".join(candidates))
    return replace(options, columns=replace(options.columns, text=candidates[0]))


def _regions(task: Json) -> Iterator[Json]:
    for work in a_list(task.get("annotations"), "annotations"):
        for result in a_list(an_object(work, "each annotation").get("result"), "result"):
            is_region = isinstance(result, dict) and result.get("type") == "labels"
            if is_region and isinstance(result.get("value"), dict):
                yield result


def _quotes(value: Json, text: object) -> bool:
    start, end = value.get("start"), value.get("end")
    if not (isinstance(text, str) and isinstance(start, int) and isinstance(end, int)) or start < 0:
        return False
    return start < end and is_quoted(text, Span(start, end, ""), str(value.get("text")))


def read_task(item: object, place: str, default_id: str, options: ReadOptions) -> list[Record]:
    """Return a record for each account's annotation or draft, or one with none."""
    if isinstance(item, dict) and "id" in item:
        place = f"{place} (task {item['id']})"
    with located(place):
        task = an_object(item, "each task")
        data = an_object(task.get("data"), "`data`")
        base = Record(place, document_from(data, options.columns, default_id))
        if _PATH.fullmatch(base.document.text.strip()):
            raise InputError.coded("task_holds_a_path")
        # In an export these are only ids, which say nothing.
        listed = a_list(task.get("predictions"), "predictions")
        predictions = [one for one in listed if isinstance(one, dict)]
        if options.predictions:
            return [_predicted(base, task, predictions, options.offsets)]
        records = [
            _submitted(base, submission, predictions, options)
            for submission in _latest(_objects(task, "annotations"), options)
        ]
        for draft in _objects(task, "drafts"):
            # It ends in the account's number, as in "ana@example.org, 1".
            who = str(draft.get("created_username") or "").rpartition(", ")[2] or None
            if draft.get("annotation") or who in [record.annotator for record in records]:
                options.notes.add("draft_of_submitted")
            else:
                text, check = base.document.text, options.offsets
                spans = results_to_annotation(draft.get("result"), text, Status.DRAFT, check)
                records.append(replace(base, annotation=spans, annotator=who))
    return records or [base]


def _objects(task: Json, key: str) -> list[Json]:
    return [an_object(entry, f"each of `{key}`") for entry in a_list(task.get(key), key)]


def _account(submission: Json) -> str | None:
    who = submission.get("completed_by")
    who = who.get("email") if isinstance(who, dict) else who
    return cell_text(who) if who else None


def _latest(submissions: Sequence[Json], options: ReadOptions) -> list[Json]:
    """Return each account's latest annotation.

    One account can annotate a task twice. A submission always outranks a skip.
    """
    ranked = sorted(
        submissions, key=lambda s: (not s.get("was_cancelled"), str(s.get("updated_at")))
    )
    latest = {_account(one) or id(one): one for one in ranked}
    options.notes.add("annotation_superseded", len(ranked) - len(latest))
    return list(latest.values())


def _submitted(
    base: Record, submission: Json, predictions: Sequence[Json], options: ReadOptions
) -> Record:
    annotation, seconds = read_submission(submission, base.document.text, options.offsets)
    parent = submission.get("parent_prediction")
    parents = [one for one in predictions if parent and one.get("id") == parent]
    try:
        shown = _first_result([*parents, submission.get("prediction")], base.document)
    except InputError:  # Label Studio doesn't check predictions, and the person's work stands.
        shown = None
        options.notes.add("invalid_prediction")
    return replace(
        base,
        annotation=annotation,
        annotator=_account(submission),
        shown=shown.spans if shown else None,
        seconds=seconds,
    )


def _predicted(base: Record, task: Json, predictions: Sequence[Json], check: OffsetCheck) -> Record:
    copies = [submission.get("prediction") for submission in _objects(task, "annotations")]
    newest_first = sorted(predictions, key=lambda one: str(one.get("created_at")), reverse=True)
    return replace(base, annotation=_first_result([*newest_first, *copies], base.document, check))


def _first_result(
    predictions: Iterable[object], document: Document, check: OffsetCheck | None = None
) -> Annotation | None:
    for prediction in predictions:
        if isinstance(prediction, dict) and "result" in prediction:
            return results_to_annotation(prediction["result"], document.text, check=check)
    return None
