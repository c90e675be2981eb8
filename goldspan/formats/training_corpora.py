"""Corpora ready for training, with a file for each split: spaCy's and Hugging Face's."""

from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.document import Document
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.token_tags import OUTSIDE, spans_to_tags
from goldspan.corpus.overlaps import longest_first, split_fragments, without_overlaps
from goldspan.corpus.tokens import cut_tokens, tokenize_lines, tokens_within
from goldspan.formats.files.file_names import file_stem, write_new
from goldspan.formats.json.jsonl import dump_line
from goldspan.formats.records import Annotated, note_losses
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.yaml_loader import dump_yaml

_NO_SPLIT = "train"


def _split_of(document: Document, notes: Notes) -> str:
    notes.add("no_split", not document.split, split=_NO_SPLIT)
    return file_stem(document.split or _NO_SPLIT, notes)


def write_docbin(
    documents: Annotated, path: Path, notes: Notes, language: str | None, single: bool
) -> None:
    """Write a file for each split into `path` or, if `single`, them all into one file."""
    import spacy
    from spacy.tokens import DocBin

    try:
        pipeline = spacy.blank((language or "xx").partition("-")[0])
    except ImportError:
        pipeline = spacy.blank("xx")
    bins: defaultdict[str, DocBin] = defaultdict(lambda: DocBin(store_user_data=True))
    for document, annotation in documents:
        note_losses(annotation, notes)
        split = "" if single else _split_of(document, notes)
        bins[split].add(_spacy_doc(pipeline, document, annotation, notes))
    for split, filled in bins.items():
        if not single:
            path.mkdir(exist_ok=True)
        filled.to_disk(path if single else path / f"{split}.spacy")


def _spacy_doc(pipeline: Any, document: Document, annotation: Annotation, notes: Notes) -> Any:
    from spacy.tokens import Doc

    text, spans = document.text, split_fragments(annotation.spans)
    edges = {edge for span in spans for edge in (span.start, span.end)}
    tokens = []
    # spaCy keeps one space after a token outside it, where no span could start or end.
    for token in pipeline.tokenizer(text):
        end = token.idx + len(token)
        tokens.append((token.idx, end))
        if token.whitespace_ and any(span.start == end or span.end == end + 1 for span in spans):
            tokens.append((end, end + 1))
    tokens = cut_tokens(tokens, edges)
    following = [start for start, _ in tokens[1:]] + [len(text)]
    spaces = [end < start for (_, end), start in zip(tokens, following, strict=False)]
    doc: Any = Doc(pipeline.vocab, [text[start:end] for start, end in tokens], spaces)
    flat = without_overlaps(longest_first(spans))
    notes.add("overlap_in_spacy", len(spans) - len(flat))
    doc.spans["sc"] = [doc.char_span(span.start, span.end, span.label) for span in spans]
    doc.set_ents([doc.char_span(span.start, span.end, span.label) for span in flat])
    doc.user_data["id"] = document.id
    return doc


def write_dataset(documents: Annotated, folder: Path, notes: Notes, guideline: Guideline) -> None:
    """Write what `datasets.load_dataset(folder)` reads: JSON Lines, and a card that types them."""
    folder.mkdir()
    tags = {OUTSIDE: 0}
    for name in guideline.by_name:
        tags |= {f"B-{name}": len(tags), f"I-{name}": len(tags) + 1}
    streams: dict[str, IO[str]] = {}
    with ExitStack() as stack:
        for document, annotation in documents:
            note_losses(annotation, notes)
            split = "".join(c if c.isalnum() else "_" for c in _split_of(document, notes))
            split = "validation" if split == "dev" else split
            if split not in streams:
                file = (folder / f"{split}.jsonl").open("x", encoding="utf-8", newline="")
                streams[split] = stack.enter_context(file)
            streams[split].write(dump_line(_row(document, annotation, tags, notes)) + "\n")
    write_new(folder, "README.md", _card(sorted(streams), list(tags)))


def _row(
    document: Document, annotation: Annotation, tags: dict[str, int], notes: Notes
) -> dict[str, Any]:
    spans = split_fragments(annotation.spans)
    flat = without_overlaps(longest_first(spans))
    tokens = [token for line in tokenize_lines(document.text, flat) for token in line]
    tagged = sum(bool(tokens_within(tokens, span)) for span in flat)
    notes.add("overlap_in_tags", len(spans) - tagged)
    return {
        "id": document.id,
        "text": document.text,
        "spans": [
            {"start": s.start, "end": s.end, "label": s.label, "text": s.quote(document.text)}
            for s in spans
        ],
        "tokens": [document.text[start:end] for start, end in tokens],
        "ner_tags": [tags.setdefault(t, len(tags)) for t in spans_to_tags(tokens, flat, "iob2")],
    }


def _card(splits: list[str], tags: list[str]) -> str:
    def typed(**types: str) -> list[dict[str, Any]]:
        return [{"name": name, "dtype": kind} for name, kind in types.items()]

    features = [
        *typed(id="string", text="string"),
        {"name": "spans", "list": typed(start="int64", end="int64", label="string", text="string")},
        {"name": "tokens", "list": "string"},
        {"name": "ner_tags", "list": {"class_label": {"names": tags}}},
    ]
    files = [{"split": split, "path": f"{split}.jsonl"} for split in splits]
    card = {
        "task_categories": ["token-classification"],
        "configs": [{"config_name": "default", "data_files": files}],
        "dataset_info": {"features": features},
    }
    return (
        f"---\n{dump_yaml(card)}---\n\n`spans` has every span, in code points with the end "
        "exclusive. `ner_tags` has those that no longer one overlaps, as IOB2 tags of `tokens`.\n"
    )
