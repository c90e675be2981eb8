"""De-identify files, folders or standard input, and write the same shape back."""

import json
import sys
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from hashlib import sha256
from importlib.metadata import version
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any

from goldspan.corpus.atomic_files import has_content, staged
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, located
from goldspan.corpus.messages.message import Notes, message
from goldspan.formats.files.source import Source
from goldspan.formats.records import Columns, ReadOptions
from goldspan.pipeline.journal import Journal
from goldspan.pipeline.model import PackedModel, spans_of
from goldspan.pipeline.row_masking import ColumnChoice, RowMasker, check_found, with_changes
from goldspan.pipeline.tables import JSON_LINE, Row, Table, table_for
from goldspan.preannotators.batch.processes import core_count, in_processes
from goldspan.preannotators.batch.ray_data import on_ray_in_order
from goldspan.preannotators.batch.single_batch import BATCH_DOCUMENTS, Result, do_batch
from goldspan.privacy.masking_policy import SAFE_HARBOR, Policy
from goldspan.privacy.secret_key import key_from, random_key

STANDARD = "-"
# Fewer rows are done sooner than more processes would start.
_WORTH_PROCESSES = 200
_Entry = tuple[tuple[Table, Path], Row]


@dataclass(frozen=True, slots=True, kw_only=True)
class ApplyOptions:
    """The options of `goldspan apply`. `settings` override the model's masking settings."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    columns: ColumnChoice = field(default_factory=ColumnChoice)
    format: str | None = None
    encoding: str = "utf-8"
    key_file: Path | None = None
    workers: int | None = None
    ray: str | None = None


@dataclass(slots=True)
class ApplyReport:
    """What was masked, and what was left as it was."""

    path: Path
    record: Path | None
    files: int = 0
    rows: int = 0
    # Of those, the ones that an earlier run had done.
    resumed: int = 0
    # By the strategy that was in fact used.
    spans: Counter[str] = field(default_factory=Counter)
    subject_column: str | None = None
    untouched_columns: list[str] = field(default_factory=list)
    notes: Notes = field(default_factory=Notes)
    warnings: list[str] = field(default_factory=list)


def apply(
    model: PackedModel,
    inputs: Sequence[Path],
    out: Path,
    options: ApplyOptions,
    progress: Callable[[int, int | None], object] | None = None,
) -> ApplyReport:
    """The output appears whole or not at all. A run that was stopped goes on where it was."""
    is_piped = str(out) == STANDARD
    report = ApplyReport(out, None if is_piped else Path(f"{out.resolve()}.record.json"))
    key, key_warnings = key_from(options.key_file, [] if is_piped else [out])
    masker = model.masker(options.settings, key)
    # 164.514(c) allows no code that can be derived from what is known of a person.
    masker = replace(masker, key=random_key()) if masker.policy.preset else masker
    uses_key = masker.policy.uses_key or options.columns.dates or options.columns.ids
    report.warnings += key_warnings if uses_key and not masker.policy.preset else []
    text_column = next(iter(options.columns.texts), None)
    reading = ReadOptions(
        options.format, options.encoding, Columns(text_column), notes=report.notes
    )
    is_folder = len(inputs) > 1 or inputs[0].is_dir()
    _check(inputs, out, is_folder)
    run = _MaskingRun(
        model, RowMasker(masker, options.columns, model.language), options, report, progress
    )
    about = model.manifest, model.language, model.recipe.roster.rows, masker.policy, options.columns
    job = repr(
        (
            about,
            model.encoder,
            reading.format,
            list(map(_state, _files(inputs))),
            version("goldspan"),
        )
    )
    job = masker.key.name("job", job) if uses_key else sha256(job.encode()).hexdigest()
    can_resume = not is_piped and STANDARD not in map(str, inputs)
    with ExitStack() as stack:
        journal = stack.enter_context(Journal(out, job)) if can_resume else None
        draft = out if is_piped else stack.enter_context(staged(out))
        rows = stack.enter_context(closing(run.masked(_rows(inputs, reading), journal)))
        _write(rows, draft, is_folder, report)
        if not report.files:
            raise InputError.coded("nothing_to_apply_to", places=", ".join(map(str, inputs)))
        report.notes.update(masker.notes)
        report.warnings.append(message("nobody_read"))
        if report.record:
            about_run = json.dumps(_record(model, masker.policy, report), indent=2)
            stack.enter_context(staged(report.record)).write_text(f"{about_run}\n", "utf-8")
    return report


def _check(inputs: Sequence[Path], out: Path, is_folder: bool) -> None:
    for path in inputs:
        if str(path) != STANDARD and not path.exists():
            raise InputError.coded("no_such_path", path=path)
        if str(out) != STANDARD and out.resolve().is_relative_to(path.resolve()):
            raise InputError.coded("output_inside_input", path=out)
    if str(out) == STANDARD and is_folder:
        raise InputError.coded("folder_to_standard_output")
    if str(out) != STANDARD and (
        out.is_file() or has_content(out) or (out.is_dir() and not is_folder)
    ):
        raise InputError.coded("output_exists_already", path=out)


def _files(inputs: Sequence[Path]) -> Iterator[tuple[Path, Path]]:
    """Yield each file, and where it goes in a folder of output."""
    for path in inputs:
        if not path.is_dir():
            yield path, Path(path.name)
        for file in sorted(path.rglob("*")) if path.is_dir() else ():
            relative = file.relative_to(path)
            if file.is_file() and not any(part.startswith(".") for part in relative.parts):
                yield file, Path(path.resolve().name, relative) if len(inputs) > 1 else relative


def _state(file: tuple[Path, Path]) -> object:
    status = None if str(file[0]) == STANDARD else file[0].stat()
    return file[1], status and (status.st_size, status.st_mtime_ns)


def _rows(inputs: Sequence[Path], reading: ReadOptions) -> Iterator[_Entry]:
    for file, relative in _files(inputs):
        if str(file) == STANDARD:
            opener: Any = partial(nullcontext, sys.stdin.buffer)
            source = Source("standard input", "input", opener, can_reopen=False)
        else:
            source = Source.of(file)
        if found := table_for(source, reading):
            table, suffix = found
            name = relative.name[: len(relative.name) - len(source.suffix)] + suffix
            target = table, relative if suffix == source.suffix else relative.with_name(name)
            yield from ((target, row) for row in table.rows())
        elif file in inputs:
            raise InputError.coded("suffix_not_applicable", path=file)
        else:
            reading.notes.add("file_passed_over", suffix=source.suffix)


def _write(entries: Iterable[_Entry], draft: Path, is_folder: bool, report: ApplyReport) -> None:
    for (table, relative), own in groupby(entries, lambda entry: entry[0]):
        path = draft / relative if is_folder else draft
        if is_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                raise InputError.coded("two_files_one_name", name=relative)
        with nullcontext(sys.stdout.buffer) if str(path) == STANDARD else path.open("wb") as stream:
            table.write((row for _, row in own), stream)
        report.files += 1


class _MaskingRun:
    def __init__(
        self,
        model: PackedModel,
        masker: RowMasker,
        options: ApplyOptions,
        report: ApplyReport,
        progress: Callable[[int, int | None], object] | None,
    ) -> None:
        self._model, self._masker, self._options = model, masker, options
        self._report, self._progress = report, progress
        self._json_keys: dict[str, None] = {}

    def masked(
        self, entries: Iterator[_Entry], journal: Journal | None
    ) -> Generator[_Entry, None, None]:
        """Yield each row with its new cells: first those of an earlier run."""
        for (changes, spans), entry in zip(
            journal.earlier() if journal else (), entries, strict=False
        ):
            self._report.resumed += bool(entry[1].names)
            yield self._done(entry, {int(at): new for at, new in changes.items()}, spans)
        for entry, changes, spans in self._changes(entries):
            if journal:
                journal.add([changes, spans])
            yield self._done(entry, changes, spans)
        if self._json_keys:
            check_found(self._options.columns, list(self._json_keys))

    def _done(self, entry: _Entry, changes: dict[int, str], spans: Mapping[str, int]) -> _Entry:
        (target, row), report = entry, self._report
        report.spans.update(spans)
        if row.names:
            report.rows += 1
            texts, dates, ids, subject, _ = self._masker.places(row)
            if subject is not None:
                report.subject_column = row.names[subject]
            if row.part is JSON_LINE:
                self._json_keys |= dict.fromkeys(row.names)
            others = (n for at, n in enumerate(row.names) if at not in (*texts, *dates, *ids))
            report.untouched_columns += [n for n in others if n not in report.untouched_columns]
            if self._progress:
                self._progress(report.rows, None)
        return target, with_changes(row, changes)

    def _changes(
        self, entries: Iterator[_Entry]
    ) -> Iterator[tuple[_Entry, dict[int, str], Counter[str]]]:
        waiting = deque[list[tuple[_Entry, dict[int, Document]]]]()

        def batches() -> Iterator[list[Document]]:
            while batch := list(islice(entries, BATCH_DOCUMENTS)):
                waiting.append([(entry, self._masker.documents(entry[1])) for entry in batch])
                yield [one for _, documents in waiting[-1] for one in documents.values()]

        for results in map(iter, self._tagged(batches())):
            for entry, documents in waiting.popleft():
                with located(entry[1].place):
                    found = {at: (one, spans_of(next(results))) for at, one in documents.items()}
                    yield entry, *self._masker.changes(entry[1], found)

    def _tagged(self, batches: Iterator[list[Document]]) -> Iterator[list[Result]]:
        model, options = self._model, self._options
        first = list(islice(batches, _WORTH_PROCESSES // BATCH_DOCUMENTS + 1))
        batches, is_long = chain(first, batches), len(first) * BATCH_DOCUMENTS > _WORTH_PROCESSES
        is_parallel = is_long and getattr(model.engine, "runs_in_parallel", False)
        if options.ray:
            return on_ray_in_order(model.recipe, batches, options.ray, options.workers)
        if (workers := options.workers or (core_count() if is_parallel else 1)) > 1:
            return in_processes(model.recipe, batches, workers)
        return (do_batch(model.engine, model.guideline, batch) for batch in batches)


def _record(model: PackedModel, policy: Policy, report: ApplyReport) -> dict[str, Any]:
    """Return the record of the release. It names no document and no person."""
    return {
        "goldspan": version("goldspan"),
        "date": date.today().isoformat(),
        "model": model.manifest.name,
        "encoder": model.encoder,
        "guideline": model.guideline.name,
        "documents": report.rows,
        "documents_read_by": {"two_or_more": 0, "one_person": 0, "nobody": report.rows},
        "review": message("nobody_read"),
        **({"preset": policy.preset, "standard": SAFE_HARBOR} if policy.preset else {}),
        "strategies": {name: policy.strategy_of(name) for name in model.guideline.by_name},
        "spans": report.spans,
        "subject_column": report.subject_column,
        "untouched_columns": report.untouched_columns,
        # Only their codes, since a note may name a sheet.
        "notes": sorted({getattr(note, "code", "other") for note in report.notes}),
    }
