"""Read a guideline from YAML, and say where it is wrong."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError

from goldspan.corpus.errors import GoldspanError, GuidelineError
from goldspan.corpus.messages.message import message
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.lists.lexicons import check_lexicon
from goldspan.guidelines.lists.long_lists import LongLists
from goldspan.guidelines.patterns import check_pattern
from goldspan.guidelines.worked_examples import read_example

MAX_GUIDELINE_BYTES = 8_000_000
MAX_NESTING = 20

_BUILTIN = Path(__file__).parent / "builtin"
_DETAIL_TYPES = ("attributes", "relations", "codes")
_KeyPath = Sequence[str | int]


def builtin_names() -> list[str]:
    return sorted(path.stem for path in _BUILTIN.glob("*.yaml"))


def read_source(name_or_file: str | Path) -> str:
    """Return the YAML of a built-in guideline or of a file."""
    name = str(name_or_file).lower()
    path = _BUILTIN / f"{name}.yaml" if name in builtin_names() else Path(name_or_file)
    if not path.is_file():
        raise GuidelineError.coded("no_such_guideline", path=path, names=", ".join(builtin_names()))
    if path.stat().st_size > MAX_GUIDELINE_BYTES:
        raise GuidelineError.coded("guideline_too_large", path=path, limit=MAX_GUIDELINE_BYTES)
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise GuidelineError.coded("guideline_not_utf8", path=path, start=error.start) from None


def load_guideline(name_or_file: str | Path) -> Guideline:
    """Load a built-in guideline by its name, or any other from its file."""
    guideline = parse_guideline(read_source(name_or_file), str(name_or_file))
    return guideline.in_folder(Path(name_or_file).parent)


def parse_guideline(source: str, place: str) -> Guideline:
    """Parse and validate a guideline's YAML. `place` is how errors name the file."""
    name = _builtin_sources().get(source)
    return _builtin(name) if name else _parsed(source, place)


@cache
def _builtin_sources() -> dict[str, str]:
    return {read_source(name): name for name in builtin_names()}


@cache
def _builtin(name: str) -> Guideline:
    """These have many patterns to check, and hold nothing of any project."""
    return _parsed(read_source(name), name)


def _parsed(source: str, place: str) -> Guideline:
    tree, lists = parse_shortened(source, place)
    if lists:
        lists.expand_tree(tree)
        # Only the whole file has the right line numbers for an error.
        with suppress(GuidelineError):
            return _validated(tree, place)
        tree = parse_yaml(source, place)
    return _validated(tree, place)


def parse_shortened(source: str, place: str) -> tuple[CommentedMap, LongLists]:
    """Return a tree in which markers stand for the long lists of phrases, and those lists."""
    if lists := LongLists(source):
        with suppress(GuidelineError):
            if lists.fits(tree := parse_yaml(lists.source, place)):
                return tree, lists
    return parse_yaml(source, place), LongLists("")


def _validated(tree: CommentedMap, place: str) -> Guideline:
    try:
        guideline = Guideline.model_validate(tree)
        problems = list(_content_problems(guideline))
    except ValidationError as error:
        problems = [(one["loc"], _cause(one["type"], one["msg"])) for one in error.errors()]
    if not problems:
        return guideline
    keys, cause = problems[0]
    line = _line_of(tree, keys or ["labels"])
    key = ".".join(part for part in keys if isinstance(part, str)) or "labels"
    cause = cause.removeprefix("Value error, ").rstrip(".")
    raise GuidelineError.coded("invalid_guideline", place=place, line=line, where=key, cause=cause)


def _cause(error_type: str, pydantic_words: str) -> str:
    """Return the catalogue's words for the commonest validation errors, or else pydantic's."""
    is_common = error_type in ("extra_forbidden", "missing", "tuple_type", "model_type")
    return message(f"yaml_{error_type}") if is_common else pydantic_words


def _yaml() -> YAML:
    yaml = YAML()
    yaml.width = 4096
    yaml.max_depth = MAX_NESTING
    yaml.preserve_quotes = True
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def parse_yaml(source: str, place: str) -> CommentedMap:
    """Return a tree that knows its line numbers and keeps its comments."""
    try:
        tree = _yaml().load(source)
    except (YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or error
        line = mark.line + 1 if mark else 1
        raise GuidelineError.coded("bad_yaml", place=place, line=line, cause=cause) from None
    if not isinstance(tree, CommentedMap):
        raise GuidelineError.coded("yaml_without_keys", place=place)
    _normalise_keys(tree)
    for labels in map(tree.get, ("labels", "dropped", *_DETAIL_TYPES)):
        if isinstance(labels, list):
            for index, label in enumerate(labels):
                if isinstance(label, str | int):
                    labels[index] = CommentedMap(name=str(label))
                _normalise_keys(label)
    return tree


def _normalise_keys(node: object) -> None:
    """Put keys in lower case, and remove those that have no value."""
    if not isinstance(node, CommentedMap):
        return
    for position, (key, value) in reversed(list(enumerate(node.items()))):
        usual = str(key).strip().lower()
        if value is None:
            del node[key]
        elif usual not in node:
            node.insert(position, usual, node.pop(key))
    rules = node.get("rules")
    if rules is not node:
        _normalise_keys(rules)


def dump_yaml(tree: object) -> str:
    stream = io.StringIO()
    _yaml().dump(tree, stream)
    return stream.getvalue()


def _content_problems(guideline: Guideline) -> Iterator[tuple[_KeyPath, str]]:
    checks: list[tuple[_KeyPath, Any, str]] = [
        (("examples", index), read_example, example)
        for index, example in enumerate(guideline.examples)
    ]
    for number, label in enumerate(guideline.labels):
        for key, check, values in (
            ("patterns", check_pattern, label.patterns),
            ("cues", check_pattern, [cue.match for cue in label.cues]),
            ("lexicons", check_lexicon, label.lexicons),
        ):
            checks += [(("labels", number, key, n), check, item) for n, item in enumerate(values)]
    for keys, check, value in checks:
        try:
            check(value, guideline)
        except GoldspanError as error:
            yield keys, str(error)
    yield from _detail_problems(guideline)


def _detail_problems(guideline: Guideline) -> Iterator[tuple[_KeyPath, str]]:
    for section in _DETAIL_TYPES:
        names = [one.name for one in getattr(guideline, section)]
        for number, one in enumerate(getattr(guideline, section)):
            # A relation may be listed again, for other labels.
            if section != "relations" and one.name in names[:number]:
                yield (section, number), message("detail_name_twice", name=one.name)
            for key in ("labels", "source", "target"):
                for label in getattr(one, key, ()):
                    if not guideline.recognise(label):
                        yield (section, number, key), message("detail_label_unknown", label=label)


def _line_of(node: Any, keys: _KeyPath) -> int:
    """The line of the deepest part of the path that the file has."""
    line = 0
    with suppress(AttributeError, LookupError, TypeError):
        for key in keys:
            line, node = node.lc.data[key][0], node[key]
    return line + 1
