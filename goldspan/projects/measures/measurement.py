"""What the analyses share: which documents, under which labels, broken down by what."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Literal, TypedDict, TypeVar

from goldspan.analysis.figures import Formula
from goldspan.analysis.findings import ALL, Findings, figure_table, naturally
from goldspan.analysis.scores.hits import LazyText
from goldspan.analysis.tallies import Counts, Fields, Sums, Tally
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import Document, listed
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes, message
from goldspan.corpus.span import Span
from goldspan.guidelines.labels.views import View, level_views, mapping_view
from goldspan.projects.document_fields import FIELDS, field_value
from goldspan.projects.project import Project
from goldspan.projects.suggestions.synthetic_warnings import synthetic_warnings
from goldspan.store.revision import Revision

Sample = Literal["sealed", "drawn"]
# The fields that `Measurement.about` gives.
OF_READINGS = ("annotator", "round", "day", "assistance")
ASSISTED, UNASSISTED = "assisted", "unassisted"

_FEW_SUBJECTS = 20
_NO_VALUE = "(none)"
_C = TypeVar("_C", bound=Counts)


class Scope(TypedDict, total=False):
    """The options that every analysis takes."""

    split: str | None
    sample: Sample | None
    by: Sequence[str] | str | None
    label_map: Mapping[str, str | None] | None
    resamples: int
    seed: int


class Measurement:
    """One run of an analysis: it collects counts by document, and turns them into findings.

    `own` are the fields that the analysis gives its rows, and `usual` its default breakdowns.
    """

    def __init__(
        self, project: Project, scope: Scope, own: Sequence[str], usual: Sequence[str] = ("label",)
    ) -> None:
        if unknown := scope.keys() - Scope.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        resamples, seed = scope.get("resamples", 1000), scope.get("seed", 0)
        self.project, self.sets, self.seed = project, project.store.sets, seed
        self.ids = _chosen(project, scope.get("split"), scope.get("sample"))
        self.mapped = mapping_view(project.guideline, scope.get("label_map") or {})
        self.warnings: list[str] = []
        self.notes = Notes()
        self.left_out = 0
        self.breakdowns = breakdowns(scope.get("by") or usual)
        self.asked = {name for names in self.breakdowns for name in names}
        self._known = ["label", "level", "document", *own]
        self._of_documents = sorted(self.asked.difference(self._known))
        self._check_fields()
        self._levels = level_views(project.guideline) if "level" in self.asked else {}
        # How spans are seen at each level that is asked for, and last at none.
        self.views: dict[str | None, View] = {n: partial(self._at_level, n) for n in self._levels}
        self.views[None] = self.mapped
        self.new_tally = partial(Tally, resamples, seed)
        self._tallies = {level: self.new_tally() for level in self.views}
        self._subjects, self._counted = project.store.documents.groups(), set[str]()
        self._last: Document | None = None
        self._consulted: set[str] = set()
        self.finished = cache(self._finished)

    def _check_fields(self) -> None:
        for name in self._of_documents:
            documents = map(self.project.store.documents.get, self.ids)
            if name not in FIELDS and not any(field_value(one, name) for one in documents):
                raise ProjectError.coded(
                    "no_field_to_measure_by", field=name, fields=", ".join([*self._known, *FIELDS])
                )

    def _finished(self, name: str) -> set[str]:
        self._consulted.add(name)
        if self.sets.require(name) is SetKind.GOLD:
            ids = set(self.ids)
            if stale := len(ids.intersection(self.sets.stale(name))):
                self.warnings.append(message("gold_is_stale", count=stale, set_name=name))
            if disputed := len(ids.intersection(self.sets.disputed(name))):
                self.warnings.append(message("gold_in_dispute", count=disputed, set_name=name))
        return set(self.sets.done(name))

    def in_all_of(self, *names: str) -> list[str]:
        """Return the documents that these sets have all finished; count those that some lack."""
        sides = [self.finished(name).intersection(self.ids) for name in names]
        common = set(self.ids).intersection(*sides)
        self.left_out += len(set[str]().union(*sides) - common)
        return [doc for doc in self.ids if doc in common]

    def document(self, document_id: str) -> Document:
        if not self._last or self._last.id != document_id:
            self._last = self.project.store.documents.get(document_id)
        return self._last

    def lazy_text(self, document_id: str) -> LazyText:
        """Return a document's text and tokens, which are loaded only if they are used."""
        return LazyText(lambda: self.document(document_id).text)

    @property
    def is_by_document(self) -> bool:
        """Whether a breakdown is by document, or by something that is known of each."""
        return bool(self._of_documents) or "document" in self.asked

    @cached_property
    def kinds(self) -> dict[str, SetKind]:
        return self.sets.kinds()

    @cached_property
    def _exposed(self) -> set[str]:
        return self.project.store.seals.exposed()

    def people(self, names: Sequence[str] = ()) -> list[str]:
        """Return the sets named or, by default, the annotators': not a referee's."""
        if names:
            return listed(names)
        usual = [n for n, kind in self.kinds.items() if kind in (SetKind.PERSON, SetKind.SIMULATED)]
        referees = self.sets.referees()
        self.notes.add("referee_set", len(referees.intersection(usual)))
        return [name for name in usual if name not in referees]

    def only_set(self, kind: SetKind) -> str | None:
        """Return the set of this kind, if there is exactly one."""
        names = [name for name, own in self.kinds.items() if own is kind]
        return names[0] if len(names) == 1 else None

    def assistance(self, document_id: str, reading: Revision) -> str:
        """Say whether a reading was "assisted" or "unassisted", or that this is "unknown"."""
        if reading.shown:
            return ASSISTED
        return "unknown" if reading.shown is None or document_id in self._exposed else UNASSISTED

    def about(self, document_id: str, readings: Mapping[str, Revision]) -> dict[str, Sequence[str]]:
        """Return the fields by which these readings can be broken down.

        A round is a version of the guideline. Gold's annotators are those it was made from.
        """
        if self.asked.isdisjoint(OF_READINGS):
            return {}
        kinds = {self.assistance(document_id, reading) for reading in readings.values()}
        behind = (
            self.sets.behind(one) if one.sources else [name] for name, one in readings.items()
        )
        return {
            "annotator": list(dict.fromkeys(name for names in behind for name in names)),
            "round": [str(min(reading.guideline_version or 0 for reading in readings.values()))],
            "day": [max(reading.saved_at for reading in readings.values())[:10]],
            "assistance": [kinds.pop() if len(kinds) == 1 else "mixed"],
        }

    def about_set(self, document_id: str, name: str) -> dict[str, Sequence[str]]:
        """As `about`, but the reading is fetched only if a breakdown needs it."""
        if self.asked.isdisjoint(OF_READINGS):
            return {}
        return self.about(document_id, {name: self.sets.get(name, document_id)})

    def is_own_gold(self, name: str, gold: Revision) -> bool:
        """Whether the gold rests on this reader alone, and so can't show an error of theirs."""
        return len(gold.sources) == 1 and self.sets.behind(gold) == [name]

    def add(
        self,
        document_id: str,
        fields: Fields,
        count: Callable[..., _C],
        *sides: Sequence[Span],
        is_counted: bool = True,
    ) -> _C:
        """Add a row of `count(*sides)`, and one more for each level if levels are asked for."""
        for level, view in self.views.items():
            counts = count(*map(view, sides))
            self.add_counts(document_id, fields, counts, level, is_counted=is_counted)
        return counts

    def add_counts(
        self,
        document_id: str,
        fields: Fields,
        counts: Counts,
        level: str | None,
        *,
        is_counted: bool = True,
    ) -> None:
        """Add a row that was counted under one of the `views`."""
        self.add_to(self._tallies[level], document_id, fields, counts)
        if is_counted:
            self._counted.add(document_id)

    def add_to(self, tally: Tally, document_id: str, fields: Fields, counts: Counts) -> None:
        """Add a row to a tally, with all that its document is broken down by."""
        fields = {**fields, "document": [document_id]}
        for name in self._of_documents:
            fields[name] = [field_value(self.document(document_id), name) or _NO_VALUE]
        tally.add(self._subjects[document_id], fields, counts)

    def _at_level(self, level: str, spans: Sequence[Span]) -> Sequence[Span]:
        return self.mapped(self._levels[level](spans))

    @property
    def documents(self) -> int:
        """How many documents have been counted."""
        return len(self._counted)

    def sums(self) -> Sums:
        """Return the totals of all rows."""
        return self._tallies[None].sums()

    def _slices(self) -> Iterator[tuple[str, str, Sums]]:
        yield ALL, ALL, self.sums()
        for names in self.breakdowns:
            others = [name for name in names if name != "level"]
            for level in self._levels if "level" in names else [None]:
                for values, sums in self._tallies[level].slices(others):
                    title = ", ".join(values.get(name, level or "") for name in names)
                    yield ",".join(names), title, sums

    def _training_warnings(self) -> Iterator[str]:
        """Only a comparison of sets can flatter a model."""
        for name in sorted(self._consulted) if len(self._consulted) > 1 else ():
            if learnt := self._counted & self.project.store.models.trained_suggestions(name):
                yield message(
                    "scored_on_training", count=len(learnt), documents=self.documents, set_name=name
                )

    def findings(self, formula: Formula) -> Findings:
        """Compute the formula's figures overall and for each breakdown, and add warnings."""
        figures = figure_table(formula, self._slices())
        places = {by: place for place, by in enumerate(figures["by"].unique())}
        keys = [
            (places[by], naturally(n))
            for by, n in zip(figures["by"], figures["slice"], strict=True)
        ]
        figures = figures.iloc[sorted(range(len(keys)), key=keys.__getitem__)]
        subjects = len({self._subjects[document_id] for document_id in self._counted})
        if 1 < subjects < _FEW_SUBJECTS:
            self.warnings.append(message("few_subjects", count=subjects))
        of_model = any(self.kinds[name] is SetKind.MODEL for name in self._consulted)
        self.warnings += synthetic_warnings(self.project, self._counted, of_model=of_model)
        self.warnings += self._training_warnings()
        return Findings(
            figures=figures.reset_index(drop=True),
            documents=self.documents,
            left_out=self.left_out,
            warnings=self.warnings,
            notes=self.notes,
        )


def breakdowns(by: Sequence[str] | str) -> list[tuple[str, ...]]:
    """Parse `by` into a tuple of field names for each breakdown.

    >>> breakdowns(["Label", "annotator, ward", "none"])
    [('label',), ('annotator', 'ward')]
    """
    each = (
        tuple(dict.fromkeys(n.strip().casefold() for n in one.split(","))) for one in listed(by)
    )
    return [names for names in dict.fromkeys(each) if names != ("none",)]


def _chosen(project: Project, split: str | None, sample: Sample | None) -> list[str]:
    store = project.store
    ids = store.documents.ids(split)
    if sample is None:
        return ids
    chosen = store.seals.ids() if sample == "sealed" else store.queue.drawn()
    if not chosen:
        raise ProjectError.coded("empty_sample", sample=sample)
    return [document_id for document_id in ids if document_id in chosen]
