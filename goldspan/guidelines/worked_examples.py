"""A guideline's worked examples: short texts with their spans written in as tags."""

from goldspan.corpus.errors import GuidelineError
from goldspan.corpus.markup import markup_to_spans
from goldspan.corpus.span import Span, in_reading_order
from goldspan.guidelines.guideline import Guideline


def read_example(example: str, guideline: Guideline) -> tuple[str, tuple[Span, ...]]:
    """Return an example's text and spans, and refuse a label that the guideline lacks."""
    text, spans = markup_to_spans(example.strip(), "example")
    spans = guideline.under_present_labels(spans)
    for span in spans:
        if span.label not in guideline.by_name:
            raise GuidelineError.coded("example_unknown_label", label=span.label)
    return text, in_reading_order(spans)


def worked_examples(guideline: Guideline) -> list[tuple[str, tuple[Span, ...]]]:
    """Return the text and spans of each of the guideline's examples."""
    return [read_example(example, guideline) for example in guideline.examples]
