"""The guideline and its labels, with the same keys as the YAML file."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from goldspan.corpus.cache import Cache
from goldspan.corpus.details import absorbing
from goldspan.corpus.errors import GuidelineError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span
from goldspan.guidelines.labels.detail_types import AttributeType, CodeSystem, RelationType
from goldspan.guidelines.labels.edge_words import EdgeWord, read_edge_words
from goldspan.guidelines.labels.kinds import (
    Kind,
    also_takes,
    guess_label_kind,
    narrowness,
    read_kind,
)
from goldspan.guidelines.labels.parts import (
    LOWER_CASE,
    GuidelinePart,
    Hotkey,
    LabelName,
    Words,
    loosely,
)
from goldspan.guidelines.lists.term_files import TermFiles, names_a_file

_XML_NAME = r"^[A-Za-z_][A-Za-z0-9_.-]*$"
# Told apart by most people with colour blindness.
_PALETTE = ("#4477aa", "#ee6677", "#228833", "#ccbb44", "#66ccee", "#aa3377", "#ee7733", "#009988")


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
    hotkey: Hotkey | None = None
    formerly: tuple[LabelName, ...] = ()
    rules: Rules = Rules()
    examples: tuple[str, ...] = ()
    cues: tuple[Cue, ...] = ()
    patterns: tuple[str, ...] = ()
    dictionary: tuple[Words, ...] = ()
    allow: tuple[Words, ...] = ()
    lexicons: tuple[str, ...] = ()
    repeats: bool = False
    includes: Annotated[tuple[EdgeWord, ...], BeforeValidator(read_edge_words)] = ()

    @property
    def instructions(self) -> Rules:
        """Its `rules`, and what `includes` says, in prose."""
        positive = (*self.rules.positive, *(word.instruction for word in self.includes))
        return Rules(positive=positive, negative=self.rules.negative)


class Guideline(GuidelinePart):
    """What to annotate: the labels, with the rules and examples that apply to them all."""

    name: str
    description: str = ""
    language: Annotated[str, LOWER_CASE] | None = None
    overlap: Annotated[Literal["none", "nested", "any"], LOWER_CASE] = "none"
    # Which of the two wins where the rules and the starter mark the same words.
    prefer: Annotated[Literal["rules", "starter"], LOWER_CASE] = "rules"
    xml_root: str = Field(default="deIdi2b2", pattern=_XML_NAME)
    rules: Rules = Rules()
    examples: tuple[str, ...] = ()
    pieces: dict[str, str] = Field(default={})
    allow: tuple[Words, ...] = ()
    labels: tuple[Label, ...] = Field(min_length=1)
    dropped: tuple[Label, ...] = ()
    attributes: tuple[AttributeType, ...] = ()
    relations: tuple[RelationType, ...] = ()
    codes: tuple[CodeSystem, ...] = ()
    # Not a field, so that no list's contents reach a saved model or anything that is exported.
    _term_files: TermFiles | None = None

    @model_validator(mode="after")
    def _check_labels(self) -> Self:
        every = (*self.labels, *self.dropped)
        names = [name for label in every for name in (label.name, *label.formerly)]
        owners: dict[str, str] = {}
        keyed: tuple[Label | AttributeType, ...] = (*self.labels, *self.attributes)
        for name, key in ((one.name, one.hotkey) for one in keyed):
            if key in owners:
                raise ValueError(message("hotkey_twice", key=key, first=owners[key], second=name))
            if key:
                owners[key] = name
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

    @property
    def has_detail_types(self) -> bool:
        """Whether it declares any attribute, relation or code system."""
        return bool(self.attributes or self.relations or self.codes)

    @cached_property
    def undirected(self) -> frozenset[str]:
        """The relations that have no direction."""
        return frozenset(one.name for one in self.relations if not one.directed)

    def labels_among(self, names: Iterable[str]) -> list[str]:
        """Return the present labels that an attribute, relation or code system is declared for."""
        wanted = {self.retired.get(name, name) for name in map(self._spelt, names)}
        return [name for name in self.by_name if name in wanted or not wanted]

    def _spelt(self, spelling: str) -> str:
        return self.recognise(spelling) or spelling

    def attributes_for(self, label: str) -> list[AttributeType]:
        return self._declared_for[label][0] if label in self.by_name else []

    def codes_for(self, label: str) -> list[CodeSystem]:
        return self._declared_for[label][1] if label in self.by_name else []

    @cached_property
    def _declared_for(self) -> dict[str, tuple[list[AttributeType], list[CodeSystem]]]:
        found: dict[str, tuple[list[AttributeType], list[CodeSystem]]]
        found = {name: ([], []) for name in self.by_name}
        for attribute in self.attributes:
            for name in self.labels_among(attribute.labels):
                found[name][0].append(attribute)
        for system in self.codes:
            for name in self.labels_among(system.labels):
                found[name][1].append(system)
        return found

    def relations_between(self, source: str, target: str) -> list[RelationType]:
        """Return the relations that may go from a span of one label to a span of another."""
        return self._relations_by_ends.get((source, target), [])

    @cached_property
    def _relations_by_ends(self) -> dict[tuple[str, str], list[RelationType]]:
        found: dict[tuple[str, str], list[RelationType]] = {}
        for one in self.relations:
            pairs = set(product(self.labels_among(one.source), self.labels_among(one.target)))
            for pair in pairs if one.directed else pairs | {(b, a) for a, b in pairs}:
                found.setdefault(pair, []).append(one)
        return found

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
        """The names of the term files under `dictionary` and `allow`, and of the code lists."""
        own = (entry for label in self.labels for entry in (*label.dictionary, *label.allow))
        lists = (system.file for system in self.codes if system.file)
        return list(dict.fromkeys([*filter(names_a_file, (*self.allow, *own)), *lists]))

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
        wanted = loosely(spelling)
        alike = [name for name in (*self.by_name, *self.retired) if loosely(name) == wanted]
        return alike[0] if len(alike) == 1 else None

    def under_present_labels(self, spans: Iterable[Span]) -> tuple[Span, ...]:
        """Apply renames and merges to the spans, and leave out those of dropped labels."""
        spans = tuple(spans)
        if not self.retired:
            return spans
        present = [span for span in spans if span.label not in self.retired]
        # Two labels on the same words become one span when the labels are merged.
        merged, absorbed = {span.key: span.label for span in present}, list[Span]()
        for span in spans:
            if successor := self.retired.get(span.label):
                is_first = merged.setdefault((span.extent, successor), span.label) == span.label
                (present if is_first else absorbed).append(replace(span, label=successor))
        return absorbing(present, absorbed)
