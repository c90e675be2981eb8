"""Label Studio's tasks, results and labelling config."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lxml import etree

from goldspan.corpus.annotation import Annotation, Status
from goldspan.corpus.details import has_details
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.offset_check import OffsetCheck
from goldspan.corpus.span import Span
from goldspan.formats.flat_details import continuous
from goldspan.formats.json.label_studio_details import (
    add_detail_controls,
    detail_results,
    with_detail_results,
)
from goldspan.formats.json.typed_values import a_list, an_object, flat_details, offset
from goldspan.formats.records import Annotated, note_losses
from goldspan.guidelines.guideline import Guideline

Json = dict[str, Any]


def _control(depth: int) -> str:
    return f"label{depth + 1}" if depth else "label"


def labelling_config(guideline: Guideline) -> str:
    """Return one control for each level of the guideline, above the text."""
    view = etree.Element("View")
    # Without this, Chromium hides the handles that resize a span.
    etree.SubElement(view, "Style").text = ".htx-highlight area { display: inline; }"
    sticky = "position: sticky; top: 0; z-index: 2; background: var(--color-neutral-background)"
    controls = etree.SubElement(view, "View", style=sticky)
    for depth, labels in enumerate(guideline.levels):
        control = etree.SubElement(controls, "Labels", name=_control(depth), toName="text")
        for label in labels:
            colour = guideline.colour_of(label.name)
            element = etree.SubElement(control, "Label", value=label.name, background=colour)
            if label.hotkey:
                element.set("hotkey", label.hotkey)
            if label.description:
                element.set("hint", " ".join(label.description.split()))
            # Tasks that were sent before a rename would otherwise show spans with no label.
            for name in label.formerly:
                hidden = etree.SubElement(control, "View", style="display: none")
                etree.SubElement(hidden, "Label", value=name, background=colour)
    pane = add_detail_controls(view, guideline) if guideline.has_detail_types else view
    etree.SubElement(pane, "Text", name="text", value="$text")
    return etree.tostring(view, encoding="unicode", pretty_print=True)


def displayed_text(text: str) -> str:
    """Return the text to send to Label Studio.

    Browsers drop NUL, which would move every later span, so a sign stands in for it.
    """
    return text.replace("\0", "\u2400")


def spans_to_results(
    spans: Sequence[Span], text: str, guideline: Guideline, prefix: str
) -> list[Json]:
    """Convert continuous spans and their details into Label Studio's results.

    Each result gets an id of its own: two that share one collapse onto the same words.
    """
    regions = [
        {
            "id": f"{prefix}{number}",
            "from_name": _control(len(guideline.ancestors(span.label))),
            "to_name": "text",
            "type": "labels",
            "value": {
                "start": span.start,
                "end": span.end,
                "text": span.quote(text),
                "labels": [span.label],
            },
        }
        for number, span in enumerate(spans, 1)
    ]
    return [*regions, *detail_results(spans, regions, guideline)] if has_details(spans) else regions


def results_to_annotation(
    results: object, text: str, status: Status = Status.DONE, check: OffsetCheck | None = None
) -> Annotation:
    """Convert Label Studio's results into an annotation. Its old versions count UTF-16 units.

    Without an import's `check`, a quote that is nowhere to be found doesn't hold the work back.
    """
    entries = [an_object(result, "each result") for result in a_list(results, "result")]
    regions = [entry for entry in entries if entry.get("type") == "labels"]
    carried = []
    for entry in entries:
        if entry.get("type") in ("hypertextlabels", "paragraphlabels"):
            raise InputError.coded("offsets_not_in_text", result=entry.get("id"))
        if entry.get("type") != "labels":
            carried.append(json.dumps(entry))
    spans, quotes, places, unsure = list[Span](), list[str | None](), list[str](), set()
    for number, region in enumerate(regions, 1):
        with located(place := f"result {region.get('id', number)}"):
            found = _read_region(region)
        quote = region["value"].get("text")
        for span in found:
            # A suggestion repeats the quote that was sent, whatever the person was shown.
            if not check or str(region.get("origin")).startswith("prediction"):
                unsure.add(len(spans))
            spans.append(span)
            quotes.append(displayed_text(quote) if quote and isinstance(quote, str) else None)
            places.append(place)
    check = check or OffsetCheck()
    placed = check.placed(displayed_text(text), spans, quotes, places.__getitem__, unsure)
    return with_detail_results(Annotation(tuple(placed), status, {"label-studio": tuple(carried)}))


def _read_region(region: Json) -> list[Span]:
    value = an_object(region.get("value"), "`value`")
    start, end = offset(value.get("start")), offset(value.get("end"))
    if not (labels := a_list(value.get("labels"), "labels")):
        raise InputError.coded("result_without_label")
    meta = region.get("meta")
    remarks = a_list(meta.get("text"), "meta.text") if isinstance(meta, dict) else []
    note = "\n".join(map(str, remarks)) or None
    span_id = str(region["id"]) if "id" in region else None
    return [Span(start, end, str(label), id=span_id, note=note) for label in labels]


def read_submission(
    submission: Json, text: str, check: OffsetCheck | None = None
) -> tuple[Annotation, float | None]:
    """Return what someone submitted, and the seconds it took if they are known."""
    lead_time = submission.get("lead_time")
    seconds = float(lead_time) if isinstance(lead_time, int | float) else None
    if submission.get("was_cancelled"):
        # A skip still holds the suggestions, which are nobody's work.
        return Annotation(status=Status.SKIPPED), seconds
    return results_to_annotation(submission.get("result"), text, check=check), seconds


def is_task(item: object) -> bool:
    return isinstance(item, dict) and isinstance(item.get("data"), dict)


def write_tasks(documents: Annotated, path: Path, notes: Notes, guideline: Guideline) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.write("[")
        for number, (document, annotation) in enumerate(documents):
            note_losses(annotation, notes, keeps=("attributes", "codes", "relations"))
            text = displayed_text(document.text)
            notes.add("nul_written", document.text.count("\x00"))
            results = spans_to_results(continuous(annotation.spans), text, guideline, "s")
            task = {
                "data": flat_details(document) | {"text": text},
                "annotations": [{"result": results}],
            }
            stream.write(("," if number else "") + "\n" + json.dumps(task, ensure_ascii=False))
        stream.write("\n]\n")
