"""De-identifying MEDDOCAN dev, the date-risk sweep, and linking masked biographies."""

import subprocess
import sys
import time
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from workspace import meddocan_project, parser

import goldspan
from goldspan import DeidentifyOptions, Document, ImportOptions, Project
from goldspan.privacy.risk.date_attack import TRIALS, Attack, Leaks
from goldspan.projects.release.reidentification_risk import linkage
from goldspan.store.revision import Revision

OFFSETS, PLAIN_TRIALS = 1460, 2_000


def show_masking(project: Project, scratch: Path) -> None:
    started = time.perf_counter()
    goldspan.export(project, "dev", "brat", scratch / "plain", split="dev")
    exported = time.perf_counter()
    options = DeidentifyOptions(settings={"strategy": "surrogate"}, split="dev")
    report = goldspan.deidentify(project, "dev", scratch / "masked", options)
    print(f"Seconds: {time.perf_counter() - exported:.1f}; to export: {exported - started:.1f}")
    print(f"Spans: {dict(report.spans)}. Dates shifted: {report.dates_shifted} of {report.dates}.")
    print(f"Masked strings that still occur: {len(report.leftovers)}")


def plain_trial(random: Random, leak: float, dates: int) -> float:
    """The peer: the same attack, one date and one offset at a time."""
    truth, fitting = random.randrange(OFFSETS), range(OFFSETS)
    for _ in range(dates):
        seen = date(2000, 1, 1) + timedelta(random.randrange(1461))
        for part in (one for one in ("day", "month", "year") if random.random() < leak):
            value = getattr(seen + timedelta(truth), part)
            fitting = [one for one in fitting if getattr(seen + timedelta(one), part) == value]
    return 1 / len(fitting)


def show_sweep(scratch: Path) -> None:
    started = time.perf_counter()
    command = [sys.executable, "-m", "goldspan", "risk", "dates"]
    subprocess.run(command, cwd=scratch, check=True)
    swept, random = time.perf_counter(), Random(0)
    plain = mean(plain_trial(random, 0.05, 20) for _ in range(PLAIN_TRIALS))
    looped = time.perf_counter()
    ours = Attack(Leaks(0.05, 0.05, 0.05), OFFSETS).risk(20)
    ratio = (looped - swept) * TRIALS / PLAIN_TRIALS / (time.perf_counter() - looped)
    print(f"The sweep: {swept - started:.1f} s. One point: {ratio:.0f} times a plain loop's speed.")
    print(f"Its risk: {ours:.3f}, and the loop's: {plain:.3f}")


def halved(source: Project, folder: Path, half: int) -> tuple[Project, Path]:
    """One half of each biography is to be shared, and the other is what the adversary knows."""
    project, background = Project.create(folder / "p", "identifiers"), folder / "background"
    background.mkdir()
    store, kinds = project.store, source.store.sets.kinds()
    with store.transaction():
        for one in source.documents():
            marked = [span for name in kinds for span in source.spans(name, one.id) or ()]
            cut = next(
                at
                for at in range(len(one.text) // 2, len(one.text))
                if one.text[at].isspace() and not any(s.start <= at < s.end for s in marked)
            )
            halves, start = (one.text[:cut], one.text[cut:]), cut * half
            (background / f"{one.id}.txt").write_text(halves[1 - half], encoding="utf-8")
            store.documents.add(Document(one.id, halves[half]))
            for name, kind in kinds.items():
                if revision := source.store.sets.get(name, one.id):
                    spans = tuple(
                        replace(s, start=s.start - start, end=s.end - start)
                        for s in revision.annotation.spans
                        if (s.start >= cut) == half
                    )
                    annotation = replace(revision.annotation, spans=spans)
                    store.sets.ensure(name, kind)
                    store.sets.save(name, one.id, Revision(annotation, name))
    return project, background


def show_linkage(archive: Path, scratch: Path) -> None:
    source = Project.create(scratch / "biographies", "identifiers")
    reading = ImportOptions(set_name="{folder}", label_map={"a": "QUASI"}, align=True)
    goldspan.import_files(source, [archive], reading)
    halves = [halved(source, scratch / f"half-{half}", half) for half in (0, 1)]
    print("| Masked by | Halves | Linked unmasked | Linked | Words |\n" + "|---" * 5 + "|")
    for name in sorted(source.store.sets.kinds()):
        found = [linkage(project, name, background) for project, background in halves]
        before, after = (
            mean(one.value(figure) for one in found)
            for figure in ("reidentified_unmasked", "reidentified")
        )
        revealing_words = found[0].tables["links"]["words_that_gave_it_away"].iloc[0]
        count = sum(one.documents for one in found)
        print(f"| {name} | {count} | {before:.0%} | {after:.0%} | {revealing_words} |")


def main() -> None:
    options = parser(__doc__)
    options.add_argument("biographies", type=Path, help="the corpus's ZIP file")
    arguments = options.parse_args()
    with TemporaryDirectory() as folder:
        show_masking(meddocan_project(arguments.meddocan, arguments.work), Path(folder))
        show_sweep(Path(folder))
        show_linkage(arguments.biographies, Path(folder))


if __name__ == "__main__":
    main()
