"""The guideline and its labels, with the same keys as the YAML file."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal, Self

import regex
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from goldspan.corpus.cache import Cache
from goldspan.corpus.document import normalise_name
from goldspan.corpus.errors import GuidelineError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span
from goldspan.guidelines.labels.kinds import (
    Kind,
    also_takes,
    guess_label_kind,
    narrowness,
    read_kind,
)
from goldspan.guidelines.term_files import TermFiles, names_a_file

# BRAT and CoNLL end a label at white space, and Label Studio reads `$` as a variable.
_NOT_IN_LABELS = regex.compile(r"[\s\p{C}<>\"&$]+")
_XML_NAME = r"^[A-Za-z_][A-Za-z0-9_.-]*$"
# Told apart by most people with colour blindness.
_PALETTE = ("#4477aa", "#ee6677", "#228833", "#ccbb44", "#66ccee", "#aa3377", "#ee7733", "#009988")


def as_label_name(spelling: str) -> str:
    """Return the nearest name that a label may have.

    >>> as_label_name("First Name")
    'First_Name'
    """
    return _NOT_IN_LABELS.sub("_", normalise_name(spelling))


def _check_label_name(name: str) -> str:
    if not name or name != as_label_name(name):
        raise ValueError(message("bad_label_name"))
    return name


def _loosely(spelling: str) -> str:
    return as_label_name(spelling).casefold().replace("-", "_")


_LOWER_CASE = BeforeValidator(lambda value: str(value).lower())
LabelName = Annotated[str, AfterValidator(_check_label_name)]
Words = Annotated[str, Field(pattern=r"\S")]


class GuidelinePart(BaseModel):
    """The base of a guideline's parts: immutable, and with no unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Rules(GuidelinePart):
    """Instructions in prose, for people and language models."""

    positive: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()


class Cue(GuidelinePart):
    """A rule that marks the pattern `match` straight after one of the phrases in `after`."""

    after: tuple[Words, ...] = Field(min_length=1)
    match: str
    colon: bool = True


class Label(GuidelinePart):
    """One label: what it means, how it is shown, and the rules that find its spans."""

    name: LabelName
    description: str = ""
    kind: Annotated[Kind, BeforeValidator(read_kind)] | None = None
    parent: LabelName | None = None
    category: str | None = Field(default=None, pattern=_XML_NAME)
    colour: str | None = Field(default=None, pattern=r"^#([0-9a-fA-F]{3}){1,2}$")
    hotkey: Annotated[str, Field(pattern=r"^(shift\+)?[a-z0-9]$"), _LOWER_CASE] | None = None
    formerly: tuple[LabelName, ...] = ()
    rules: Rules = Rules()
    examples: tuple[str, ...] = ()
    cues: tuple[Cue, ...] = ()
    patterns: tuple[str, ...] = ()
    dictionary: tuple[Words, ...] = ()
    allow: tuple[Words, ...] = ()
    lexicons: tuple[str, ...] = ()
    repeats: bool = False


class Guideline(GuidelinePart):
    """What to annotate: the labels, with the rules and examples that apply to them all."""

    name: str
    description: str = ""
    language: Annotated[str, _LOWER_CASE] | None = None
    overlap: Annotated[Literal["none", "nested", "any"], _LOWER_CASE] = "none"
    # Which of the two wins where the rules and the starter mark the same words.
    prefer: Annotated[Literal["rules", "starter"], _LOWER_CASE] = "rules"
    xml_root: str = Field(default="deIdi2b2", pattern=_XML_NAME)
    rules: Rules = Rules()
    examples: tuple[str, ...] = ()
    pieces: dict[str, str] = {}
    allow: tuple[Words, ...] = ()
    labels: tuple[Label, ...] = Field(min_length=1)
    dropped: tuple[Label, ...] = ()
    # Not a field, so that no list's contents reach a saved model or anything that is exported.
    _term_files: TermFiles | None = None

    @model_validator(mode="after")
    def _check_labels(self) -> Self:
        every = (*self.labels, *self.dropped)
        names = [name for label in every for name in (label.name, *label.formerly)]
        owners: dict[str, str] = {}
        for label in self.labels:
            key = label.hotkey
            if key and (first := owners.setdefault(key, label.name)) != label.name:
                raise ValueError(message("hotkey_twice", key=key, first=first, second=label.name))
        for name, uses in Counter(names).items():
            if uses > 1:
                raise ValueError(message("label_name_twice", name=name))
        for label in self.labels:
            seen, parent = {label.name}, label.parent
            while parent:
                if parent not in self.by_name or parent in seen:
                    raise ValueError(message("bad_parent_label", name=label.name))
                seen.add(parent)
                parent = self.by_name[parent].parent
        return self

    @cached_property
    def by_name(self) -> dict[str, Label]:
        return {label.name: label for label in self.labels}

    @cached_property
    def retired(self) -> dict[str, str | None]:
        """Names no longer in use, each with the label that replaced it, or None if dropped."""
        renamed = {old: label.name for label in self.labels for old in label.formerly}
        dropped = [name for label in self.dropped for name in (label.name, *label.formerly)]
        return {**renamed, **dict.fromkeys(dropped)}

    @cached_property
    def levels(self) -> list[list[Label]]:
        """The labels without a parent, then their children, and so on."""
        levels: list[list[Label]] = []
        for label in self.labels:
            depth = len(self.ancestors(label.name))
            levels += [[] for _ in range(depth + 1 - len(levels))]
            levels[depth].append(label)
        return levels

    def ancestors(self, name: str) -> list[str]:
        """Return a label's parent, then that label's parent, and so on."""
        parent = self.by_name[name].parent if name in self.by_name else None
        return [parent, *self.ancestors(parent)] if parent else []

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """Each label's kind: the one that it declares, or else a guess."""
        return {label.name: label.kind or self._guess_kind(label) for label in self.labels}

    def _guess_kind(self, label: Label) -> Kind:
        kind = guess_label_kind(label.name, label.description)
        # An address that has parts is the whole place, not only its street.
        is_parent = any(other.parent == label.name for other in self.labels)
        return Kind.PLACE if is_parent and also_takes(label.name, Kind.PLACE) else kind

    def kind_of(self, name: str) -> Kind:
        """Return the kind of a present or former label, or else a guess from its name."""
        return self.kinds.get(self.retired.get(name) or name) or guess_label_kind(name)

    def label_for(self, kind: Kind) -> str | None:
        """Return the label that suits a thing of this kind best, if any does.

        >>> places = Guideline(name="places", labels=[{"name": "LOC"}, {"name": "COUNTRY"}])
        >>> [places.label_for(kind) for kind in (Kind.COUNTRY, Kind.CITY, Kind.DATE)]
        ['COUNTRY', 'LOC', None]
        """
        return self._label_of_kind.get(kind)

    @cached_property
    def _label_of_kind(self) -> dict[Kind, str | None]:
        return {kind: self._best_label(kind) for kind in Kind if kind is not Kind.OTHER}

    def _best_label(self, kind: Kind) -> str | None:
        def of_kind(wanted: Kind) -> list[str]:
            return [name for name, own in self.kinds.items() if own is wanted]

        def rank(name: str) -> tuple[int, bool, int]:
            return len(self.ancestors(name)), not also_takes(name, kind), narrowness(name)

        by_custom = [
            label.name for label in self.labels if not label.kind and also_takes(label.name, kind)
        ]
        choices = [of_kind(kind), of_kind(kind.broad), by_custom, *map(of_kind, kind.close)]
        return next((min(names, key=rank) for names in choices if names), None)

    @cached_property
    def file_names(self) -> list[str]:
        """The names of the term files under `dictionary` and `allow`."""
        own = (entry for label in self.labels for entry in (*label.dictionary, *label.allow))
        return list(dict.fromkeys(filter(names_a_file, (*self.allow, *own))))

    @property
    def term_files(self) -> TermFiles:
        """Its term files, which it has only if it was loaded from a folder."""
        if not self._term_files:
            raise GuidelineError.coded("term_files_not_placed", names=", ".join(self.file_names))
        return self._term_files

    @cached_property
    def term_cache(self) -> Cache:
        """Its lists of terms, once they are indexed for searching."""
        return Cache()

    def in_folder(self, folder: Path) -> Self:
        """Return the guideline with its files of terms in `folder`."""
        if not self.file_names:
            return self
        placed = self.model_copy()
        placed._term_files = TermFiles(folder.absolute(), self.file_names)
        return placed

    def with_lists_of(self, present: "Guideline") -> "Guideline":
        """Return a saved model's guideline with the files and allow-lists that are in use now."""

        def updated(label: Label) -> Label:
            now = present.by_name.get(present.retired.get(label.name) or label.name)
            phrases = [entry for entry in label.dictionary if not names_a_file(entry)]
            files = filter(names_a_file, now.dictionary if now else ())
            lists = {"dictionary": (*phrases, *files), "allow": now.allow if now else ()}
            return label.model_copy(update=lists)

        fields = {name: getattr(self, name) for name in Guideline.model_fields}
        lists = {"allow": present.allow, "labels": tuple(map(updated, self.labels))}
        joined = Guideline.model_validate(fields | lists)
        joined._term_files, vars(joined)["term_cache"] = present._term_files, present.term_cache
        return joined

    def lists_version(self) -> str:
        """Return a digest of all that `with_lists_of` takes, or "" if that is nothing."""
        lists = [
            (label.name, *filter(names_a_file, label.dictionary), None, *label.allow)
            for label in self.labels
            if label.allow or any(map(names_a_file, label.dictionary))
        ]
        if not (lists or self.allow):
            return ""
        digest = sha256(repr((self.allow, lists)).encode())
        for content in self._term_files.readable().values() if self._term_files else ():
            digest.update(sha256(content).digest())
        return digest.hexdigest()[:12]

    def colour_of(self, name: str) -> str:
        """Return a label's own colour, or else one from the palette."""
        label = self.by_name[name]
        return label.colour or _PALETTE[self.labels.index(label) % len(_PALETTE)]

    def recognise(self, spelling: str) -> str | None:
        """Return the present or retired name that a file means, whatever its letter case."""
        if spelling in self.by_name or spelling in self.retired:
            return spelling
        wanted = _loosely(spelling)
        alike = [name for name in (*self.by_name, *self.retired) if _loosely(name) == wanted]
        return alike[0] if len(alike) == 1 else None

    def under_present_labels(self, spans: Iterable[Span]) -> tuple[Span, ...]:
        """Apply renames and merges to the spans, and leave out those of dropped labels."""
        spans = tuple(spans)
        if not self.retired:
            return spans
        present = [span for span in spans if span.label not in self.retired]
        # Two labels on the same words become one span when the labels are merged.
        merged = {span.key: span.label for span in present}
        for span in spans:
            successor = self.retired.get(span.label)
            if successor and merged.setdefault((span.extent, successor), span.label) == span.label:
                present.append(replace(span, label=successor))
        return tuple(present)
