"""Take patients out of a guideline that is to be shared, and check that a model holds none."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.lists.term_files import names_a_file
from goldspan.guidelines.yaml_loader import builtin_names, load_guideline
from goldspan.pipeline.model_file import MODEL
from goldspan.preannotators.ensemble.private_words import PrivateWords, quoted_in
from goldspan.preannotators.features.token_features import codes_of_words

# These only instruct people and LLMs, and may quote a document.
_PROSE = ("examples", "rules", "dropped", "hotkey")
_LISTS = ("dictionary", "allow", "patterns", "cues")
# A shorter word is found in any pattern.
_SHORTEST_WORD = 3


def _words(text: str) -> list[str]:
    return [fold(text[start:end]) for start, end in tokenize(text)]


def _strings(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list | tuple):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _strings(child)


def _published() -> set[str]:
    """Return the strings of the built-in guidelines, which are nobody's secret."""
    return {one for name in builtin_names() for one in _strings(load_guideline(name).model_dump())}


def private_guideline(guideline: Guideline, words: PrivateWords, notes: Notes) -> Guideline:
    """Leave out its examples and term files, and each entry that has a secret word."""
    published = _published()

    def is_safe(entry: Any) -> bool:
        own = (one for one in _strings(entry) if one not in published)
        found = (word for one in own for word in _words(one) if len(word) >= _SHORTEST_WORD)
        return words.secret.isdisjoint(found)

    def cleaned(part: dict[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in part.items() if key not in _PROSE}
        for key in kept.keys() & _LISTS:
            files = [one for one in kept[key] if isinstance(one, str) and names_a_file(one)]
            entries = [one for one in kept[key] if one not in files and is_safe(one)]
            notes.add("term_file_not_packed", len(files))
            notes.add("entry_not_packed", len(kept[key]) - len(files) - len(entries))
            kept[key] = entries
        return kept | ({} if is_safe(kept.get("description", "")) else {"description": ""})

    tree = cleaned(guideline.model_dump(exclude={"attributes", "relations", "codes"}))
    tree["labels"] = list(map(cleaned, tree["labels"]))
    if not is_safe(tree["pieces"]):
        raise PreannotatorError.coded("identifier_in_pieces")
    return Guideline.model_validate(tree)


def check_for_identifiers(folder: Path, words: PrivateWords) -> None:
    """Refuse a saved model that holds a secret word, or its hash."""
    if (folder / MODEL).is_dir():
        saved = json.loads((folder / MODEL / "model.json").read_bytes())
        phrases = [*saved["clusters"], *saved["phrases"], *(key[1:] for key in saved["tallies"])]
        held = {word for one in phrases for word in one.replace("^", "").split(" ")}
        held.update(word for name in saved["judge"]["weights"] for word in quoted_in(name))
        with np.load(folder / MODEL / "crf.npz") as arrays:
            hashes = int(np.isin(codes_of_words(words.codes()), arrays["codes"]).sum())
        if count := len(held & words.secret) + hashes:
            raise PreannotatorError.coded("identifier_in_packed_model", count=count)
