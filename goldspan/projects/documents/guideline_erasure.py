"""Take erased documents' words out of the guideline, its stored versions and models' copies."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from goldspan.corpus.atomic_files import replace_text
from goldspan.corpus.errors import GoldspanError
from goldspan.corpus.markup import markup_to_spans
from goldspan.corpus.messages.message import message
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.yaml_loader import dump_yaml, parse_shortened, read_source
from goldspan.preannotators.taggers.crf import SAVED_FILE
from goldspan.projects.documents.erased_words import ErasedWords, as_phrase
from goldspan.projects.documents.guideline_changes import editing_labels
from goldspan.projects.project import Project

_ERASED = "(erased)"
# The keys whose text is free, each with what replaces erased text; None takes it out of its list.
# A rule leaves a mark, so that the work done under it still shows as done under other rules.
_FREE_TEXT = {
    **dict.fromkeys(("description", "positive", "negative", "examples", "after"), _ERASED),
    **dict.fromkeys(("patterns", "match", "pieces"), "(?!)"),
    **dict.fromkeys(("dictionary", "allow")),
}
_OF_LABELS = {"__all__": {"dictionary", "allow"}}
_TERMS: dict[str, Any] = {"allow": True, "labels": _OF_LABELS, "dropped": _OF_LABELS}
_MOST_LINES = 10


def remove_quoted_examples(project: Project, erased: ErasedWords) -> int:
    """Take the worked examples that were copied from the documents out of the guideline."""
    quoted = [one for one in project.guideline.examples if erased.are_source_of(_untagged(one))]
    if quoted:
        with editing_labels(project) as editor:
            editor.remove_examples(quoted)
    return len(quoted)


def erase_from_versions(project: Project, erased: ErasedWords) -> None:
    """Leave in the stored versions only text that the guideline still has, and no term or comment.

    Nobody can tell which of the rest was a patient's, and only its difference is ever used.
    """
    versions, present = project.store.guidelines, _wordings(project.guideline)
    versions.present_version()  # Or the next save would store it whole.
    for version, source in versions.sources().items():
        tree, lists = parse_shortened(source, f"version {version}")
        lists.expand_tree(tree)
        old = Guideline.model_validate(tree).model_dump(
            mode="json", exclude_defaults=True, exclude=_TERMS
        )
        kept = _without(old, lambda text: _untagged(text) not in present or erased.identify(text))
        versions.rewrite(version, dump_yaml(kept | {"name": project.guideline.name}))


def erase_from_models(project: Project, erased: ErasedWords) -> None:
    """Erase from the guideline that each CRF keeps, even one that never read the documents.

    Its features depend on that copy, so it loses only what may be theirs.
    """
    present = {word for text in _wordings(project.guideline) for word in as_phrase(text)}

    def is_theirs(text: str) -> bool:
        gone = set(as_phrase(text)) - present
        return bool(gone and gone & erased.vocabulary) or erased.identify(text)

    for model in project.store.models.all().values():
        for file in (project.models_folder / model.folder).rglob(SAVED_FILE):
            with suppress(ValueError, KeyError):  # A damaged model must not stop the erasure.
                saved = json.loads(file.read_bytes())
                if (kept := _without(saved["guideline"], is_theirs)) != saved["guideline"]:
                    replace_text(file, json.dumps(saved | {"guideline": kept}))


def mentions_left(project: Project, erased: ErasedWords) -> Iterator[str]:
    """Warn of the names and numbers that people wrote in the guideline or its lists of terms."""
    from goldspan.formats.columns.term_list import read_terms

    guideline, lines = project.guideline, read_source(project.guideline_file).split("\n")
    if numbers := [str(n) for n, line in enumerate(lines, 1) if erased.identify(line)]:
        shown = ", ".join(numbers[:_MOST_LINES] + ["…"] * (len(numbers) > _MOST_LINES))
        yield message("guideline_still_names", file=project.guideline_file, lines=shown)
    for name, content in guideline.term_files.readable().items() if guideline.file_names else ():
        path, terms = guideline.term_files.path(name), []
        for label in guideline.labels:
            if name in (*guideline.allow, *label.dictionary, *label.allow):
                with suppress(GoldspanError):
                    terms += read_terms(content, name, label.name, guideline.kind_of(label.name))
        if any(map(erased.identify, set(terms))):
            yield message("term_file_still_names", file=path)


def _wordings(guideline: Guideline) -> set[str]:
    found: list[str] = []

    def note(text: str) -> bool:
        found.append(_untagged(text))
        return False

    _without(guideline.model_dump(mode="json"), note)
    return set(found)


def _without(tree: dict[str, Any], is_erased: Callable[[str], bool]) -> dict[str, Any]:
    def kept(node: Any, key: str) -> Any:
        if isinstance(node, dict):
            return {name: kept(v, key if key == "pieces" else name) for name, v in node.items()}
        if isinstance(node, list):
            return [one for item in node if (one := kept(item, key)) is not None]
        return _FREE_TEXT[key] if key in _FREE_TEXT and node and is_erased(node) else node

    return dict(kept(tree, ""))


def _untagged(text: str) -> str:
    with suppress(GoldspanError):
        return markup_to_spans(text.strip(), "example")[0] if "<" in text else text.strip()
    return text
