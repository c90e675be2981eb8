"""Where each tool's JSON keeps a document's spans, and whose they are."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from goldspan.corpus.annotation import Status
from goldspan.formats.fields import cell_text
from goldspan.formats.json.typed_values import a_list, an_object

_Json = dict[str, Any]

# The keys that hold a list of spans: ours, Prodigy's and doccano's, which may come together.
_SPAN_LISTS = ("spans", "entities", "annotations", "label", "labels")
# Else the first of spaCy's, Argilla 1's and Presidio's.
_OTHER_LISTS = ("ents", "annotation", "results", "analyzer_results", "recognizer_results")
# The first that a span has counts. Beside `start_char`, spaCy's `start` counts tokens.
_PLACE_KEYS = {
    "start": ("start_char", "start", "start_offset", "start_position", "begin"),
    "end": ("end_char", "end", "end_offset", "end_position"),
    "text": ("text", "span_text", "entity_value"),
}
_USERS = ("user", "user_id", "annotator")
_OURS = ("label", "fragments", "id", "entity", "note", "attributes")
# By the key of a span's label: our names for its other keys. The rest are its attributes.
_SPAN_KEYS: dict[str, dict[str, str]] = {
    # Ours, Prodigy, doccano, spaCy and Argilla
    "label": {key: key for key in _OURS},
    # Presidio, its evaluator, and the Text Anonymization Benchmark
    "entity_type": {"score": "confidence", "entity_mention_id": "id", "entity_id": "entity"},
    # The pipelines of Transformers, whose `word` is respelt and so no quote
    "entity_group": {"score": "confidence"},
    "type": {"id": "id"},
}
_STATUSES = {
    **dict.fromkeys(("reject", "ignore", "discarded"), Status.SKIPPED),
    **dict.fromkeys(("edited", "draft"), Status.DRAFT),
}


@dataclass(slots=True)
class SpanList:
    """One annotator's spans on a document, as the file has them."""

    entries: list[Any]
    annotator: object = None
    status: Status = Status.DONE


@lru_cache(maxsize=256)
def usual_span_keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    """Give a span's standard keys our names, and leave its attributes as they are."""
    loose = [key.strip().lower() for key in keys]
    label = next((one for one in _SPAN_KEYS if one in loose), "label")
    names = _SPAN_KEYS[label] | {label: "label"}
    for ours, theirs in _PLACE_KEYS.items():
        if found := next((one for one in theirs if one in loose), None):
            names |= {ours: f"token_{ours}"} | {found: ours}
    return tuple(names.get(one, key) for one, key in zip(loose, keys, strict=True))


def take_span_lists(values: _Json, *, predictions: bool) -> list[SpanList]:
    """Remove the annotations from a document's values, and return them."""
    if isinstance(values.get("fields"), dict) and "text" not in values:  # Argilla 2
        values |= values.pop("fields") | values
    layouts: list[Callable[[_Json], Iterator[SpanList]]] = [_by_annotator, _responses, _one_list]
    return next(
        filter(None, (list(one(values)) for one in [_predicted] * predictions + layouts)), []
    )


def _are_spans(value: object) -> bool:
    """Other lists, such as one of strings, class the whole document: they are metadata."""

    def is_span(entry: object) -> bool:
        if isinstance(entry, dict):
            return "start" in usual_span_keys(tuple(entry))
        return isinstance(entry, list) and list(map(type, entry[:3])) == [str, int, int]

    return isinstance(value, list) and (not value or any(map(is_span, value)))


def _by_annotator(values: _Json) -> Iterator[SpanList]:
    """The Text Anonymization Benchmark has an object for each annotator."""
    given = values.get("annotations")
    each = given.items() if isinstance(given, dict) else ()
    if each and all(isinstance(one, dict) and "entity_mentions" in one for _, one in each):
        del values["annotations"]
        for annotator, one in each:
            yield SpanList(a_list(one["entity_mentions"], "entity_mentions"), annotator)


def _responses(values: _Json) -> Iterator[SpanList]:
    """Argilla 2 has each question's responses, in an object or under keys with dots."""
    questions = dict(given) if isinstance(given := values.get("responses"), dict) else {}
    for key in [
        key for key in values if key.endswith(".responses") and isinstance(values[key], list)
    ]:
        users, states = (a_list(values.get(f"{key}.{one}"), key) for one in ("users", "status"))
        questions[key] = [
            {"value": value, "user_id": [*users[at:], None][0], "status": [*states[at:], None][0]}
            for at, value in enumerate(a_list(values[key], key))
        ]
    found: dict[str, SpanList] = {}
    for question, listed in questions.items():
        answers = (
            [one for one in listed if isinstance(one, dict)] if isinstance(listed, list) else []
        )
        given = [answer["value"] for answer in answers if answer.get("value") is not None]
        if given and all(map(_are_spans, given)):
            for number, answer in enumerate(answers, 1):
                user, spans = answer.get("user_id") or number, answer.get("value")
                status = Status.SKIPPED if spans is None else _status(answer.get("status"))
                found.setdefault(str(user), SpanList([], user, status)).entries += spans or ()
            values.pop(question if question.endswith(".responses") else "responses", None)
    yield from found.values()


def _predicted(values: _Json) -> Iterator[SpanList]:
    """Argilla's predictions, or suggestions."""
    suggested = given.values() if isinstance(given := values.get("suggestions"), dict) else ()
    lists = [one.get("value") for one in suggested if isinstance(one, dict)]
    lists += [values[key] for key in values if key == "prediction" or key.endswith(".suggestion")]
    if lists or "suggestions" in values:
        yield SpanList([entry for one in filter(_are_spans, lists) for entry in one or ()])


def _one_list(values: _Json) -> Iterator[SpanList]:
    keys = {key.strip().lower(): key for key in values}
    if isinstance(groups := values.get("spans"), dict) and (groups or "tokens" in values):
        # spaCy has named groups, which often repeat its `ents`.
        every = [values.pop("ents", None), *groups.values()]
        listed = [an_object(one, "each span") for group in every for one in a_list(group, "spans")]
        same = {repr([one.get(key) for key in ("start", "end", "label")]): one for one in listed}
        values["spans"] = [{k: v for k, v in one.items() if v != ""} for one in same.values()]
    found = [keys[n] for n in _SPAN_LISTS if n in keys and _lists_spans(n, values.get(keys[n]))]
    found = found or [keys[n] for n in _OTHER_LISTS if _are_spans(values.get(keys.get(n, n)))][:1]
    entries = [entry for key in found for entry in a_list(values.pop(key), key)]
    answer = values.pop(keys.get("answer", "answer"), None)
    if not (found or answer):
        return
    annotator = values.pop("_annotator_id", values.pop("_session_id", None))
    if found == ["annotation"]:
        annotator, answer = values.pop("annotation_agent", None), values.pop("status", None)
    # Before 1.3, doccano wrote everybody's spans in one list.
    by_user: dict[str, list[Any]] = {}
    for entry in entries:
        by_user.setdefault(_user_of(entry) if isinstance(entry, dict) else "", []).append(entry)
    for user, own in by_user.items() or [("", [])]:
        yield SpanList(own, user or annotator, _status(answer))


def _user_of(entry: _Json) -> str:
    key = _user_key(tuple(entry))
    return cell_text(user) if key and (user := entry.pop(key)) is not None else ""


@lru_cache(maxsize=256)
def _user_key(keys: tuple[str, ...]) -> str | None:
    return next((key for key in keys if key.strip().lower() in _USERS), None)


def _lists_spans(name: str, value: object) -> bool:
    if name in ("spans", "entities"):
        return value is not None
    return isinstance(value, list) and not (value and all(isinstance(e, str) for e in value))


def _status(written: object) -> Status:
    return _STATUSES.get(str(written).strip().lower(), Status.DONE)
