"""What synthetic notes, and copies with surrogates, teach a tagger about real documents."""

from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from measures import figures
from workspace import labels_only_project, parser

import goldspan
from goldspan import ImportOptions, Project, SynthesizeOptions
from goldspan.analysis.comparison import Comparison
from goldspan.projects.suggestions.recipe_lookup import find_recipe

DRAWS, HELD_OUT = 3, 100
# Real documents, synthetic ones, and copies of each with surrogates.
ROWS = [(10, 0, 0), (10, 0, 4), (0, 200, 0), (10, 20, 0), (10, 200, 0), (50, 0, 0), (50, 0, 2)]


def run(source: Project, row: tuple[int, int, int], seed: int, arguments) -> dict:
    """Each run has a project of its own, so that its model reads no other text."""
    (real, invented, copies), train = row, sorted(source.store.sets.done("train"))
    meddocan, split, kind = arguments.meddocan, arguments.split, arguments.kind
    ids = Random(seed).sample(train, real)
    tested = source.store.sets.done("dev")
    if split == "train":
        tested = Random(seed).sample(sorted(set(train).difference(ids)), HELD_OUT)
    documents = list(map(source.store.documents.get, tested))
    with (
        TemporaryDirectory() as folder,
        Project.create(f"{folder}/p", source.folder / "guideline.yaml") as project,
    ):
        files = [meddocan / "train" / "brat" / f"{one}.ann" for one in ids]
        if invented:
            options = SynthesizeOptions(language="es", seed=seed)
            files.append(goldspan.synthesize(invented, f"{folder}/notes", options).path)
        goldspan.import_files(project, files, ImportOptions(set_name="a", language="es"))
        goldspan.train(project, kind, "a", augment=copies)
        tagger = find_recipe(project, kind, {}).build()
        found = [Comparison(d.id, tagger.suggest(d), source.spans(split, d.id)) for d in documents]
    return figures(found, {one.id: one.text for one in documents})


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--split", default="dev", help="train, to choose settings without dev")
    options.add_argument("--kind", default="ensemble")
    options.add_argument("--rows", type=int, help="only the first so many")
    arguments = options.parse_args()
    source = labels_only_project(arguments.meddocan, arguments.work)
    print("| Real | Synthetic | Copies | F1 | Recall | Saving |\n" + "|---" * 6 + "|")
    for row in ROWS[: arguments.rows]:
        runs = [run(source, row, seed, arguments) for seed in range(DRAWS)]
        f1, recall, saving = (mean(one[key] for one in runs) for key in ("f1", "recall", "saving"))
        cells = [*row, f"{f1:.3f}", f"{recall:.3f}", f"{saving:.1f}"]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
