"""What the analyses share: which documents, under which labels, broken down by what."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Literal, TypedDict, TypeVar

from goldspan.analysis.figures import Formula
from goldspan.analysis.findings import ALL, Findings, figure_table, naturally
from goldspan.analysis.scores.hits import LazyText
from goldspan.analysis.tallies import Counts, Fields, Sums, Tally
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import Document
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.guidelines.labels.views import View, level_views, mapping_view
from goldspan.projects.document_fields import FIELDS, field_value
from goldspan.projects.measures.synthetic_warnings import synthetic_warnings
from goldspan.projects.project import Project
from goldspan.store.revision import Revision

Sample = Literal["sealed", "drawn"]
# The fields that `Survey.about` gives.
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
    """`own` are the fields that the analysis gives its rows, and `usual` its default breakdowns."""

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
        self._tallies = {level: Tally(resamples, seed) for level in (None, *self._levels)}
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
                self.warnings.append(
                    f"{stale:,} documents of {name} were edited after consolidation. Run it again."
                )
            if disputed := len(ids.intersection(self.sets.disputed(name))):
                self.warnings.append(
                    f"{disputed:,} documents of {name} are in dispute, and left out. They tend to "
                    "be the hard ones, so the figures may be too good."
                )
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

    def page(self, document_id: str) -> LazyText:
        return LazyText(lambda: self.document(document_id).text)

    @cached_property
    def kinds(self) -> dict[str, SetKind]:
        return self.sets.kinds()

    @cached_property
    def _exposed(self) -> set[str]:
        return self.project.store.seals.exposed()

    def people(self, names: Sequence[str] = ()) -> list[str]:
        """Return the sets named or, by default, the annotators': not a referee's."""
        if names:
            return set_names(names)
        usual = [n for n, kind in self.kinds.items() if kind in (SetKind.PERSON, SetKind.SIMULATED)]
        referees = self.sets.referees()
        self.notes.add("referee_set", len(referees.intersection(usual)))
        return [name for name in usual if name not in referees]

    def only_set(self, kind: SetKind) -> str | None:
        names = [name for name, own in self.kinds.items() if own is kind]
        return names[0] if len(names) == 1 else None

    def assistance(self, document_id: str, reading: Revision) -> str:
        if reading.shown:
            return ASSISTED
        return "unknown" if reading.shown is None or document_id in self._exposed else UNASSISTED

    def about(self, document_id: str, readings: Mapping[str, Revision]) -> dict[str, Sequence[str]]:
        """A round is a version of the guideline. Gold's annotators are those it was made from."""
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
        fields = {**fields, "document": [document_id]}
        for name in self._of_documents:
            fields[name] = [field_value(self.document(document_id), name) or _NO_VALUE]
        subject = self._subjects[document_id]
        for level, view in self._levels.items():
            self._tallies[level].add(subject, fields, count(*self._seen(sides, view)))
        self._tallies[None].add(subject, fields, counts := count(*map(self.mapped, sides)))
        if is_counted:
            self._counted.add(document_id)
        return counts

    def _seen(self, sides: Sequence[Sequence[Span]], view: View) -> Iterator[Sequence[Span]]:
        return (self.mapped(view(spans)) for spans in sides)

    @property
    def documents(self) -> int:
        return len(self._counted)

    def sums(self) -> Sums:
        return self._tallies[None].sums()

    def _slices(self) -> Iterator[tuple[str, str, Sums]]:
        yield ALL, ALL, self.sums()
        for names in self.breakdowns:
            others = [name for name in names if name != "level"]
            for level in self._levels if "level" in names else [None]:
                for values, sums in self._tallies[level].slices(others):
                    yield (
                        ",".join(names),
                        ", ".join(values.get(n, level or "") for n in names),
                        sums,
                    )

    def findings(self, formula: Formula) -> Findings:
        figures = figure_table(formula, self._slices())
        places = {by: place for place, by in enumerate(figures["by"].unique())}
        keys = [
            (places[by], naturally(n))
            for by, n in zip(figures["by"], figures["slice"], strict=True)
        ]
        figures = figures.iloc[sorted(range(len(keys)), key=keys.__getitem__)]
        subjects = len({self._subjects[document_id] for document_id in self._counted})
        if 1 < subjects < _FEW_SUBJECTS:
            self.warnings.append(
                f"Intervals from only {subjects} subjects or documents may be too narrow."
            )
        of_model = any(self.kinds[name] is SetKind.MODEL for name in self._consulted)
        self.warnings += synthetic_warnings(self.project, self._counted, of_model=of_model)
        return Findings(
            figures=figures.reset_index(drop=True),
            documents=self.documents,
            left_out=self.left_out,
            warnings=self.warnings,
            notes=self.notes,
        )


def set_names(names: Sequence[str] | str) -> list[str]:
    return [names] if isinstance(names, str) else list(dict.fromkeys(names))


def breakdowns(by: Sequence[str] | str) -> list[tuple[str, ...]]:
    """
    >>> breakdowns(["Label", "annotator, ward", "none"])
    [('label',), ('annotator', 'ward')]
    """
    each = (
        tuple(dict.fromkeys(n.strip().casefold() for n in one.split(","))) for one in set_names(by)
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
