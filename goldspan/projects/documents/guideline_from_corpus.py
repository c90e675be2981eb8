"""Write a guideline from the labels of an annotated corpus."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from goldspan.corpus.errors import GuidelineError, InputError
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.formats.declarations import DetailUsage
from goldspan.formats.readers import declared_in_configs, find_files
from goldspan.formats.records import ReadOptions, Record
from goldspan.guidelines.labels.edge_words import EdgeWordUsage
from goldspan.guidelines.labels.parts import as_label_name
from goldspan.guidelines.lists.word_lists import language_of
from goldspan.guidelines.yaml_loader import dump_yaml, parse_guideline

_OVERLAP = ("none", "nested", "any")
_HEADER = (
    "# Made from a corpus. Add descriptions, rules, examples and patterns as you learn them.\n"
    "# Kinds are guessed from the labels' names: `goldspan labels kinds` shows and changes them.\n"
)


def derive_guideline(corpus: Path, reading: ReadOptions, language: str | None) -> str:
    """Return a guideline's YAML with a corpus's labels, attributes, relations and code systems.

    It takes no text from the corpus, which may be confidential.
    """
    categories: dict[str, str | None] = {}
    overlap, xml_root, errors = 0, None, list[InputError]()
    usage, edges = DetailUsage(), EdgeWordUsage()
    for record in _records(corpus, reading, errors):
        spans = record.annotation.spans if record.annotation else ()
        usage.observe(record.document.text, spans)
        edges.observe(record.document.text, spans, language_of(record.document, language))
        for span in spans:
            categories[span.label] = categories.get(span.label) or record.categories.get(span.label)
        overlap = max(overlap, _overlap(spans))
        xml_root = xml_root or record.xml_root
    reading.layers.check_found()
    # After the records, which show the layer that is in use.
    declared = declared_in_configs([corpus], reading)
    usage.add_to(declared)
    described = declared.labels
    categories = dict.fromkeys(described) | categories
    if errors and not categories:
        raise errors[0]
    if not categories:
        raise GuidelineError.coded("corpus_without_labels", corpus=corpus)
    labels = {
        as_label_name(name): _given(
            name=as_label_name(name),
            description=described.get(name) or None,
            category=category,
            includes=list(map(str, edges.included_in(name))) or None,
        )
        for name, category in sorted(categories.items())
    }
    name = corpus.resolve().stem
    tree = _given(name=name, language=language, overlap=_OVERLAP[overlap], xml_root=xml_root)
    tree |= {"labels": list(labels.values()), **declared.sections(list(labels))}
    source = _HEADER + dump_yaml(tree)
    parse_guideline(source, f"the guideline made from {corpus}")
    return source


def _given(**values: object) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _records(corpus: Path, reading: ReadOptions, errors: list[InputError]) -> Iterator[Record]:
    """Pass over bad files, which `import` reports."""
    for file in find_files([corpus], reading):
        try:
            for record in [file] if isinstance(file, InputError) else file.read():
                if isinstance(record, InputError):
                    errors.append(record)
                else:
                    yield record
        except InputError as error:
            errors.append(error)


def _overlap(spans: Sequence[Span]) -> int:
    pairs = ((spans[a], spans[b]) for a, b in overlapping_pairs(spans, spans) if a != b)
    return max((1 if a.contains(b) or b.contains(a) else 2 for a, b in pairs), default=0)
