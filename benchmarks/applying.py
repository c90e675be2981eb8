"""A packed model's quality, speed and memory, beside Presidio and the latest release."""

import csv
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from earlier_code import CLONE, code_of, with_code_of

import goldspan
from goldspan import DeidentifyOptions, ImportOptions, Project

RELEASE, FEW = "6f4a059", 20
FIRST_RESULT = "import goldspan, sys; goldspan.load(sys.argv[1]).deidentify('Vino Ana Gil.')"


def packed_model(meddocan: Path, work: Path) -> Path:
    # Not at the top, since the release's code runs this file too.
    from workspace import meddocan_project

    if not (file := work / "core.goldspan").exists():
        with meddocan_project(meddocan, work) as project:
            goldspan.train(project, "ensemble", "train", name="core")
            report = goldspan.pack(project, "core", file)
        print(f"F1 on {report.held_out}: {report.f1_packed} packed, and {report.f1} before.")
    return file


def rate(tag, texts: list[str]) -> float:
    """Return documents a second of processor time, once it has seen a few."""
    list(map(tag, texts[-5:]))
    started = time.process_time()
    list(map(tag, texts[:-5]))
    return (len(texts) - 5) / (time.process_time() - started)


def our_rate(model: Path | str, texts: list[str], encoder: bool) -> float:
    if encoder:
        os.environ.pop("GOLDSPAN_ENCODER")
    return rate(goldspan.load(model).suggest, texts)


def presidios_rate(texts: list[str]) -> float:
    from presidio_peer import Presidio

    return rate(Presidio("es", goldspan.load("meddocan").guideline).spans, texts)


def in_a_project(meddocan: Path, folder: Path) -> tuple[float, float]:
    """Return the documents a second that are tagged, and that get surrogates."""
    with Project.create(folder / "p", "meddocan") as project:
        files = sorted((meddocan / "train" / "brat").glob("*.ann"))[:FEW]
        goldspan.import_files(project, files, ImportOptions(set_name="few", split="train"))
        options = ImportOptions(set_name="dev", split="dev")
        count = goldspan.import_files(project, [meddocan / "dev" / "brat"], options).documents_added
        goldspan.train(project, "ensemble", "few")
        started = time.process_time()
        goldspan.preannotate(project, "ensemble", "m", split="dev", workers=1)
        tagged = time.process_time()
        masking = DeidentifyOptions(settings={"strategy": "surrogate"}, split="dev")
        goldspan.deidentify(project, "dev", folder / "masked", masking)
        return count / (tagged - started), count / (time.process_time() - tagged)


def mentions(folder: Path) -> list[tuple[str, str, str]]:
    """Return each span's label, words and context."""
    found = []
    for file in sorted(folder.glob("*.ann")):
        text = file.with_suffix(".txt").read_bytes().decode()
        for line in (one for one in file.read_text("utf-8").splitlines() if one.startswith("T")):
            label, start, *_, end = line.split("\t")[1].split()
            before, after = text[: int(start)][-30:], text[int(end) :][:30]
            found.append((label, text[int(start) : int(end)], f"{before}\0{after}"))
    return found


def told_apart(real: Path, masked: Path) -> float:
    """Return a classifier's accuracy, by cross-validation, on as many real spans as surrogates.

    The real ones are of other documents, so that it can't learn a context's answer.
    """
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_score
    from sklearn.pipeline import make_pipeline

    size = min(map(len, sides := [mentions(real), mentions(masked)]))
    rows = [one for side in sides for one in side[:size]]

    def features(row: tuple[str, str, str]) -> list[str]:
        label, words, context = row
        grams = [f"^{words}$"[at : at + 3] for at in range(len(words))]
        last = "".join(context.partition("\0")[0].split()[-1:])
        return [*(f"{label} {one}" for one in [*grams, *words.split()]), f"{last} {words[:1]}"]

    classifier = make_pipeline(TfidfVectorizer(analyzer=features), LogisticRegression(C=10))
    return cross_val_score(classifier, rows, [0] * size + [1] * size, cv=5).mean()


def peak_memory(rows: int, scratch: Path) -> tuple[float, float]:
    """Return the megabytes of all processes together, and rows a second."""
    source, rules = scratch / f"{rows}.csv", scratch / "rules.goldspan"
    if not rules.exists():
        with Project.create(scratch / "rules", "hipaa") as project:
            goldspan.pack(project, "rules", rules)
    with source.open("w", newline="") as stream:
        lines = ([n, f"MRN: {7_000_000 + n}. Call 617-555-{n % 10_000:04}."] for n in range(rows))
        csv.writer(stream).writerows([["id", "text"], *lines])
    command = ["goldspan", "apply", source, "--model", rules, "--out", scratch / f"out-{rows}.csv"]
    started, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, "-m", *command], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(one.memory_full_info().pss for one in family))
        time.sleep(0.5)
    assert not process.returncode
    return peak / 2**20, rows / (time.perf_counter() - started)


def main() -> None:
    from workspace import parser

    options = parser(__doc__)
    options.add_argument("--only", choices=["peer", "release", "memory"])
    given = options.parse_args()
    os.environ["GOLDSPAN_ENCODER"] = "off"
    texts = [one.read_text("utf-8") for one in sorted(given.meddocan.glob("dev/brat/*.txt"))]
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        if given.only in (None, "peer"):
            model, started = packed_model(given.meddocan, given.work), time.perf_counter()
            subprocess.run([sys.executable, "-c", FIRST_RESULT, model], cwd=scratch, check=True)
            print(f"From start to the first result: {time.perf_counter() - started:.1f} s")
            for title, job in {
                "Packed": (our_rate, model, texts, False),
                "The starter": (our_rate, "meddocan", texts, False),
                "The starter, with the encoder": (our_rate, "meddocan", texts[: FEW + 5], True),
                "Presidio": (presidios_rate, texts),
            }.items():
                print(f"{title}: {with_code_of(CLONE, *job):.1f} documents a second", flush=True)
        if given.only in (None, "release"):
            for title, code in ((RELEASE, code_of(RELEASE, scratch)), ("now", CLONE)):
                (own := scratch / f"run-{title}").mkdir()
                tagged, masked = with_code_of(code, in_a_project, given.meddocan, own)
                share = told_apart(given.meddocan / "train" / "brat", own / "masked")
                print(f"{title}: tags {tagged:.1f}, masks {masked:.0f}; told apart {share:.1%}")
        if given.only in (None, "memory"):
            for rows in (10_000, 100_000):
                print(
                    "{:,} rows: {:.0f} MB, {:.0f} a second".format(
                        rows, *peak_memory(rows, scratch)
                    )
                )


if __name__ == "__main__":
    main()
