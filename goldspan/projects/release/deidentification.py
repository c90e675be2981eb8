"""Write a set's documents with its spans masked, whole or not at all."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import Any

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.atomic_files import staged
from goldspan.corpus.document import SYNTHETIC, Document, group_name
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes, message
from goldspan.formats.columns.csv_writer import write_csv
from goldspan.privacy.leftovers import MaskedWords
from goldspan.privacy.mask_kinds import MaskKind
from goldspan.privacy.masked_details import released_spans
from goldspan.privacy.masker import Masked, Masker
from goldspan.privacy.masking_policy import SAFE_HARBOR
from goldspan.privacy.risk.date_attack import Leaks
from goldspan.privacy.secret_key import Key, key_from, random_key
from goldspan.projects.masking_setup import by_patient, masker_for, policy_of, revisions_by_patient
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project, StrPath
from goldspan.projects.release import date_risk
from goldspan.projects.release.corpus_output import CorpusOutput
from goldspan.projects.release.release_record import ReaderCounts, sealed_recall

_USUAL_SPLITS = ("train", "dev", "validation", "test")
# The trials of the simulated attack on the dates. A risk of 0.05 is then right to about 0.001.
_RECORD_TRIALS = 10_000


@dataclass(frozen=True, slots=True, kw_only=True)
class DeidentifyOptions:
    """The options of `goldspan deidentify`. `settings` override `[deidentify]` in goldspan.toml."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    format: str = "brat"
    split: str | None = None
    skip_unfinished: bool = False
    mask_leftovers: bool = False
    keep_ids: bool = False
    key_file: StrPath | None = None
    crosswalk: StrPath | None = None


@dataclass(frozen=True, slots=True)
class Leftover:
    """A masked string that stands unmasked here, in the original."""

    document: str
    start: int
    end: int
    label: str
    words: str


@dataclass(slots=True)
class DeidentifyReport:
    """What was masked and how, and which masked strings still occur."""

    path: Path
    record: Path
    documents: int = 0
    # By the strategy that was in fact used.
    spans: Counter[str] = field(default_factory=Counter)
    # Of each label that was to be generalised or replaced.
    kinds: dict[str, str] = field(default_factory=dict)
    dates: int = 0
    dates_shifted: int = 0
    leftovers: list[Leftover] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)
    warnings: list[str] = field(default_factory=list)


def deidentify(
    project: Project,
    set_name: str,
    out: StrPath,
    options: DeidentifyOptions | None = None,
    *,
    progress: Progress | None = None,
) -> DeidentifyReport:
    """Mask each span, and write a record of the release beside `out`."""
    options = options or DeidentifyOptions()
    output = CorpusOutput(project.guideline, options.format, Path(out), "deidentified", project)
    record = Path(f"{output.path.resolve()}.record.json")
    crosswalk = _crosswalk_file(project, options, output.path, record)
    key, warnings = key_from(options.key_file, [project.folder, Path(out)])
    if (policy := policy_of(project, options.settings)).preset:
        if options.keep_ids:
            raise ProjectError.coded("ids_kept_under_preset")
        # 164.514(c) allows no code that can be derived from what is known of a person.
        key, warnings = random_key(), []
    masker = masker_for(project, policy, key)
    report = DeidentifyReport(output.path, record, notes=masker.notes, warnings=warnings)
    with project.store.snapshot(), ExitStack() as drafts:
        ids = _finished(project, set_name, options, report.notes)
        run = _Run(project, set_name, masker, options, report)
        run.collect_masked_words(ids)

        def released() -> Iterator[tuple[Document, Annotation]]:
            """The other files are drafted before the output is put in place, in case they fail."""
            yield from run.documents(ids, progress)
            about = json.dumps(run.record(ids) | {"notes": report.notes}, indent=2)
            drafts.enter_context(staged(record)).write_text(f"{about}\n", encoding="utf-8")
            if crosswalk:
                (draft := drafts.enter_context(staged(crosswalk))).touch(0o600)
                with draft.open("w", encoding="utf-8", newline="") as stream:
                    write_csv(stream, ["original", "released"], run.names.items())

        output.write(released(), report.notes)
    return report


def _crosswalk_file(
    project: Project, options: DeidentifyOptions, out: Path, record: Path
) -> Path | None:
    if record.is_dir():
        raise ProjectError.coded("record_is_folder", record=record)
    if not options.crosswalk:
        return None
    file = Path(options.crosswalk)
    is_shared = any(file.resolve().is_relative_to(one.resolve()) for one in (out, record))
    if file.exists() or project.owns(file) or is_shared:
        raise ProjectError.coded("bad_crosswalk_file", file=file)
    return file


def _finished(
    project: Project, set_name: str, options: DeidentifyOptions, notes: Notes
) -> list[str]:
    sets, wanted = project.store.sets, project.store.documents.ids(options.split)
    sets.require(set_name)
    usable = set(sets.done(set_name)).difference(sets.stale(set_name))
    ids, others = [d for d in wanted if d in usable], [d for d in wanted if d not in usable]
    if others and not (options.skip_unfinished and ids):
        raise ProjectError.coded(
            "unfinished_documents",
            set_name=set_name,
            count=len(others),
            documents=len(wanted),
            example=others[0],
        )
    if not ids:
        raise ProjectError.coded("no_documents")
    notes.add("not_finished", len(others))
    return ids


class _Run:
    def __init__(
        self,
        project: Project,
        set_name: str,
        masker: Masker,
        options: DeidentifyOptions,
        report: DeidentifyReport,
    ) -> None:
        self._project, self._set_name, self._masker = project, set_name, masker
        self._options, self._report, self._policy = options, report, masker.policy
        self._words = MaskedWords(self._policy.shortest_leftover)
        self._dates = date_risk.DateGroups(self._policy)
        self._readers = ReaderCounts(project, set_name)
        self._synthetic = project.store.documents.synthetic()
        self.names: dict[str, str] = {}

    def collect_masked_words(self, ids: Sequence[str]) -> None:
        """Learn what the set masks, in documents that are left out too."""
        policy, released = self._policy, set(ids)
        finished = self._project.store.sets.done(self._set_name)
        for patient in by_patient(self._project, self._set_name, finished):
            self._dates.add(marked for marked in patient if marked[0].id in released)
            for one, spans in patient:
                for span in policy.hidden(spans):
                    words, kind = span.quote(one.text), policy.kind_of(span.label)
                    self._words.add(group_name(one.id, one.subject), words, span.label, kind)

    def documents(
        self, ids: Sequence[str], progress: Progress | None
    ) -> Iterator[tuple[Document, Annotation]]:
        """The key decides the order of patients, since that of import could identify them."""
        key, groups = self._masker.key, self._project.store.documents.groups()
        guideline = self._project.guideline
        order = (
            ids
            if self._options.keep_ids
            else sorted(ids, key=lambda d: key.name("patient", groups[d]))
        )
        for patient in revisions_by_patient(self._project, self._set_name, order):
            whole = [self._with_leftovers(one, saved.annotation) for one, saved in patient]
            marked = [(one, own.spans) for (one, _), own in zip(patient, whole, strict=True)]
            each = zip(self._masker.mask(marked), whole, patient, strict=True)
            for masked, annotation, (_, revision) in each:
                self._count(masked)
                self._readers.add(revision)
                kept = released_spans(masked, annotation, guideline, self._masker.notes)
                yield self._released(masked, key), Annotation(kept)
                if progress:
                    progress(self._report.documents, len(ids))

    def _with_leftovers(self, document: Document, annotation: Annotation) -> Annotation:
        """Report its leftovers and, if they are to be masked, add them to its spans."""
        patient, text = group_name(document.id, document.subject), document.text
        left = self._words.find(patient, text, self._policy.hidden(annotation.spans))
        self._report.leftovers += [
            Leftover(document.id, s.start, s.end, s.label, s.quote(text)) for s in left
        ]
        if left and self._options.mask_leftovers:
            return replace(annotation, spans=(*annotation.spans, *left))
        return annotation

    def _count(self, masked: Masked) -> None:
        report = self._report
        report.documents += 1
        for change in masked.changes:
            report.spans[change.how] += 1
            kind = self._policy.kind_of(label := change.old.label)
            if self._policy.strategy_of(label) in ("generalise", "surrogate"):
                report.kinds[label] = kind
            if kind is MaskKind.DATE:
                report.dates += 1
                report.dates_shifted += change.how == "surrogate"

    def _released(self, masked: Masked, key: Key) -> Document:
        old = masked.original
        prefix = SYNTHETIC if old.id in self._synthetic else "doc"
        name = self.names[old.id] = old.id if self._options.keep_ids else key.name(prefix, old.id)
        return Document(
            name,
            masked.text,
            old.subject and key.name("patient", old.subject),
            old.encounter and key.name("encounter", old.subject, old.encounter),
            old.language,
            old.split if old.split in _USUAL_SPLITS else None,
        )

    def record(self, ids: Sequence[str]) -> dict[str, Any]:
        """Return the record of the release. It names no document and no person."""
        report, read = self._report, self._readers.counts
        if read["nobody"]:
            report.warnings.append(message("read_by_nobody", count=read["nobody"]))
        if kept := report.notes[message("span_kept")]:
            report.warnings.append(message("spans_left_unmasked", count=kept))
        left = 0 if self._options.mask_leftovers else len(report.leftovers)
        report.notes.add("leftover_masked", len(report.leftovers) - left)
        if left:
            report.warnings.append(message("masked_strings_remain", count=left))
        return {
            "goldspan": version("goldspan"),
            "date": date.today().isoformat(),
            "guideline": self._project.guideline.name,
            "documents": report.documents,
            "synthetic_documents": len(self._synthetic.keys() & ids),
            "documents_read_by": read,
            "sealed_sample": sealed_recall(self._project, self._set_name),
            **(
                {"preset": self._policy.preset, "standard": SAFE_HARBOR}
                if self._policy.preset
                else {}
            ),
            "strategies": {n: self._policy.strategy_of(n) for n in self._project.guideline.by_name},
            "kinds": report.kinds,
            "spans": report.spans,
            "dates": report.dates,
            "dates_shifted": report.dates_shifted,
            "date_shift": self._date_shift() if report.dates_shifted else None,
            "masked_strings_still_occurring": left,
        }

    def _date_shift(self) -> dict[str, Any]:
        policy = self._policy
        measured = date_risk.miss_rate(self._project, self._set_name, policy)
        leak = measured or date_risk.ASSUMED_LEAK
        leaks = [Leaks(leak, leak, leak)]
        [risks] = date_risk.date_risks(leaks, self._dates.sizes(), policy, _RECORD_TRIALS)
        if (risk := getattr(risks, policy.shift_by)) > policy.most_risk:
            source = f"as measured on {self._set_name}" if measured else "an assumption"
            self._report.warnings.append(
                message(
                    "date_risk_too_high",
                    leak=leak,
                    source=source,
                    risk=risk,
                    most_risk=policy.most_risk,
                )
            )
        return {
            "by": policy.shift_by,
            "leak": leak,
            "leak_is_measured": bool(measured),
            "leak_measured_on": self._set_name if measured else None,
            "risk": risk,
        }
