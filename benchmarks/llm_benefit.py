"""What an LLM adds to our best without one, from the labels' descriptions and a few documents.

Each result is kept as it comes, and so is each answer of the model, so a second run resumes.
"""

import argparse
import json
import time
from pathlib import Path
from typing import Any

from first_documents import Row, first_documents, project_of
from measures import ratio

import goldspan
from goldspan import Project
from goldspan.analysis.comparison import Comparison
from goldspan.analysis.scores.strict import strict_scores
from goldspan.preannotators.batch.single_batch import do_batch
from goldspan.preannotators.encoder.install import prepare_encoder
from goldspan.preannotators.taggers.training.early_stop import count_edits
from goldspan.projects.documents.guideline_changes import rewrite_guideline
from goldspan.projects.learning.llm_in_loop import llm_weight_in_words
from goldspan.projects.suggestions.recipe_lookup import find_recipe

# For the labels that neither the starter nor a rule covers.
DESCRIPTIONS = {
    "Disease": "A disease, disorder or syndrome, a class of diseases, or the abbreviation of one.",
    "LEGISLACAO": "A reference to a law, code, decree or constitution, or to an article of one.",
    "JURISPRUDENCIA": "A reference to a court case, ruling or precedent, usually with its number.",
    "CURRENCY": "The name or sign of a currency.",
    "ETHNIC_CATEGORY": "The name of an ethnic or religious group.",
}
CORPORA = ("ncbi-disease", "lener-br", "echr-fr", "MEDDOCAN")


def describe(project: Project) -> None:
    source = described = (project.folder / "guideline.yaml").read_text("utf-8")
    for name, words in DESCRIPTIONS.items():
        if words not in source:
            described = described.replace(
                f"- name: {name}\n", f"- name: {name}\n    description: {words}\n"
            )
    if described != source:
        rewrite_guideline(project, described, source)


def edits_by_document(project: Project, name: str, count: int) -> dict[str, Any]:
    documents = [
        project.store.documents.get(one)
        for one in sorted(project.store.documents.ids("dev"))[:count]
    ]
    engine, started = find_recipe(project, name, {}).build(), time.perf_counter()
    batches = (documents[at : at + 4] for at in range(0, len(documents), 4))
    results = [one for batch in batches for one in do_batch(engine, project.guideline, batch)]
    assert not any(result.failure for result in results), results
    found = [
        Comparison(r.document_id, r.spans, project.spans("dev", r.document_id)) for r in results
    ]
    return {
        "edits": [
            count_edits([one.suggested], [(d, one.reference)])
            for d, one in zip(documents, found, strict=True)
        ],
        "spans": [len(one.reference) for one in found],
        "f1": strict_scores(found)[0].f1 or 0,
        "seconds": (time.perf_counter() - started) * 3000 / sum(len(d.text) for d in documents),
        "said": llm_weight_in_words(project, name),
    }


def measured(row: Row, given: argparse.Namespace) -> dict[str, Any]:
    """The row's system is a model's name, or "" for our best without one."""
    name = f"{row.system.rpartition('/')[2].replace(':', '-') or 'none'} {row.size}"
    file = given.work / "results" / f"{row.corpus} {name} on {given.documents}.json"
    if not file.exists():
        with project_of(row.corpus, given.data, given.work) as project:
            describe(project)
            for key, value in {"model": row.system or None, "threads": given.threads}.items():
                project.settings.put(("preannotators", "llm"), key, value)
            if row.size:
                source, members = (
                    first_documents(project, row, given.data),
                    ["llm"] * bool(row.system),
                )
                goldspan.train(
                    project,
                    "ensemble",
                    source,
                    name=name,
                    split="train",
                    settings={"members": members},
                )
            tagger = name if row.size else "llm" if row.system else "starter"
            file.parent.mkdir(exist_ok=True)
            file.write_text(json.dumps(edits_by_document(project, tagger, given.documents)))
    return json.loads(file.read_text())


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path, help="a folder that has meddocan/ and prose/")
    options.add_argument("work", type=Path, help="a folder for projects, models and results")
    options.add_argument("--model", default="HuggingFaceTB/SmolLM2-1.7B-Instruct:Q4_K_M")
    options.add_argument("--corpora", nargs="+", default=CORPORA, choices=CORPORA)
    options.add_argument("--sizes", nargs="+", type=int, default=[0, 3])
    options.add_argument("--documents", type=int, default=20)
    options.add_argument("--threads", type=int)
    given = options.parse_args()
    if missing := prepare_encoder():
        raise SystemExit(missing)
    print(
        "| Corpus | Corrected | Saving without | With the LLM | Edits ÷ without | F1 | Seconds | |"
    )
    print("|---" * 8 + "|")
    for corpus in given.corpora:
        for size in given.sizes:
            alone, both = (measured(Row(corpus, size, one), given) for one in ("", given.model))
            cells = [corpus, size, f"{sum(alone['spans']) / sum(alone['edits']):.2f}"]
            cells += [ratio(both["spans"], both["edits"]), ratio(both["edits"], alone["edits"])]
            cells += [f"{both['f1']:.2f}", f"{both['seconds']:.0f}", both["said"] or ""]
            print("| " + " | ".join(map(str, cells)) + " |", flush=True)


if __name__ == "__main__":
    main()
