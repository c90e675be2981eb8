"""Freeze a gold set: the corpus, its guideline and provenance, a data card, and checksums."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from hashlib import file_digest
from importlib.metadata import version as installed_version
from pathlib import Path
from shutil import copyfile

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from goldspan.analysis.findings import Findings
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.atomic_files import has_content, staged
from goldspan.corpus.document import listed
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.formats.columns.csv_writer import write_csv
from goldspan.formats.writers import choose_writer
from goldspan.projects.gold.disputes import Origin, provenance
from goldspan.projects.gold.lint_and_statistics import lint, statistics
from goldspan.projects.measures.agreement import agreement
from goldspan.projects.project import Project, StrPath
from goldspan.projects.release.export import export

CHECKSUMS = "SHA256SUMS"
FORMATS = ("brat", "jsonl")
_WHO = {
    SetKind.PERSON: "people",
    SetKind.MODEL: "models (model-labelled)",
    SetKind.SIMULATED: "simulated annotators",
    SetKind.GOLD: "gold sets made elsewhere",
}


@dataclass(frozen=True, slots=True)
class ReleaseReport:
    """Where a release was written, its size and its checksum."""

    path: Path
    documents: int
    spans: int
    # Of the file of checksums, and so of the whole release.
    sha256: str
    notes: Notes


def release(
    project: Project,
    set_name: str,
    out: StrPath,
    *,
    version: str = "1.0",
    title: str | None = None,
    licence: str | None = None,
    formats: Sequence[str] | str = FORMATS,
    skip_disputed: bool = False,
) -> ReleaseReport:
    """Write a set with its guideline, provenance, statistics, data card and checksums.

    A release is never overwritten, and has no stale document and no open dispute.
    """
    sets, path, notes = project.store.sets, Path(out), Notes()
    if path.is_file() or has_content(path) or project.owns(path):
        raise ProjectError.coded("release_exists", path=path)
    with project.store.snapshot(), staged(path) as draft:
        _check(project, set_name, skip_disputed)
        draft.mkdir(mode=0o700)
        for name in dict.fromkeys(map(str.lower, listed(formats))):
            choose_writer(name, draft, set_name, project.guideline)  # It checks the name.
            (draft / name).mkdir()
            notes |= export(project, set_name, name, draft / name, disputed="skip").notes
        copyfile(project.guideline_file, draft / "guideline.yaml")
        done = set(sets.done(set_name))
        corpus = statistics(project, set_name, by=["label", "split"])
        origins = [one for one in provenance(project, set_name) if one.document in done]
        figures = corpus.figures
        tables = {
            "provenance.csv": (Origin._fields, origins),
            "statistics.csv": (figures.columns, figures.itertuples(index=False)),
        }
        for name, (header, rows) in tables.items():
            with (draft / name).open("w", encoding="utf-8", newline="") as stream:
                write_csv(stream, header, rows)
        about = {
            "title": title or project.folder.resolve().name,
            "version": version,
            "licence": licence,
        }
        card = _card(project, set_name, corpus, origins, about)
        (draft / "README.md").write_text(card, encoding="utf-8")
        files = sorted(file for file in draft.rglob("*") if file.is_file())
        sums = "".join(f"{_digest(file)}  {file.relative_to(draft).as_posix()}\n" for file in files)
        (draft / CHECKSUMS).write_bytes(sums.encode())
    return ReleaseReport(path, len(done), len(origins), _digest(path / CHECKSUMS), notes)


def _check(project: Project, set_name: str, skip_disputed: bool) -> None:
    sets = project.store.sets
    sets.require(set_name)
    if stale := sets.stale(set_name):
        raise ProjectError.coded("release_is_stale", count=len(stale), set_name=set_name)
    if (disputed := sets.disputed(set_name)) and not skip_disputed:
        raise ProjectError.coded("release_has_disputes", count=len(disputed), set_name=set_name)


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()


def _card(
    project: Project,
    set_name: str,
    corpus: Findings,
    origins: Sequence[Origin],
    about: dict[str, str | None],
) -> str:
    sets, kinds = project.store.sets, project.store.sets.kinds()
    readers = set[str]()
    referees = sets.referees()
    reviews = Counter[str]()
    assisted = Counter[str]()
    for doc in sets.done(set_name):
        head = sets.get(set_name, doc)
        reviews[head.review or "not consolidated"] += 1
        for name, reading in (sets.sources_of(head) or {set_name: head}).items():
            readers.add(name)
            how = "unknown" if reading.shown is None else "yes" if reading.shown else "no"
            assisted[how] += name not in referees
    team = sorted(readers - referees)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
        finalize=_as_text,
    )
    return environment.get_template("data_card.md").render(
        **about,
        today=date.today(),
        goldspan=installed_version("goldspan"),
        guideline=project.guideline,
        corpus=corpus,
        labels=corpus.figures.query("by == 'label'").pivot(
            index="slice", columns="figure", values="value"
        ),
        splits=corpus.figures.query("by == 'split' and figure == 'documents'"),
        makers=Counter(_WHO[kinds[name]] for name in sorted(readers)),
        reviews=reviews,
        assisted=assisted,
        methods=Counter(origin.method for origin in origins),
        agreement=agreement(project, team, by="none") if len(team) > 1 else None,
        doubts=len(lint(project, set_name, by="none").tables["doubts"]),
    )


def _as_text(value: object) -> str:
    """Whatever is written into the card stays text in Markdown."""
    if isinstance(value, float):
        return (
            "n/a" if value != value else f"{value:,.0f}" if value.is_integer() else f"{value:,.3f}"
        )
    return "".join("\\" + c if c in "\\`*[]<>|#!&" else c for c in " ".join(str(value).split()))
