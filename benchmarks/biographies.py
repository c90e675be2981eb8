"""Agreement and system scores on the biographies of Lison et al. (2021), beside theirs.

Each figure is given as goldspan counts it, and again under the conventions that give the paper's.
"""

import argparse
import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import goldspan
from goldspan import ImportOptions, Project
from goldspan.analysis.agreement.token_agreement import (
    MarkedTokens,
    count_team,
    discord,
    team_figures,
)
from goldspan.analysis.scores.token_scores import token_marks
from goldspan.analysis.tallies import Tally

PEOPLE = [f"annotator_{number}" for number in range(1, 6)]
REFERENCES = ["annotator_1", "annotator_4", "annotator_5"]
MEASURES = ("iob-exact", "iob-partial", "binary")
# Precision, recall and F1 by each of those measures.
PUBLISHED = {
    "NER": [(0.50, 0.49, 0.47), (0.61, 0.48, 0.54), (0.64, 0.51, 0.57)],
    "Pres": [(0.63, 0.22, 0.33), (0.74, 0.24, 0.36), (0.76, 0.25, 0.38)],
    "CSan": [(0.51, 0.66, 0.57), (0.57, 0.68, 0.62), (0.58, 0.69, 0.63)],
}
AGREEMENT = {"observed_agreement": 0.68, "krippendorff_alpha": 0.36}


def words(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(r"\w+", text)]


def tags(project: Project, name: str, document: goldspan.Document) -> dict[int, str]:
    marks = token_marks(words(document.text), project.spans(name, document.id))
    return {index: "B" if begins else "I" for (index, _), begins in marks.items()}


def show_agreement(project: Project) -> None:
    tally = Tally(0)
    for document in project.documents():
        tokens, each = words(document.text), (tags(project, name, document) for name in PEOPLE)
        readings = [[(*tokens[index], tag) for index, tag in one.items()] for one in each]
        edges = [start for start, _ in tokens], [end for _, end in tokens]
        marked = [MarkedTokens(edges, pieces) for pieces in readings]
        tally.add(document.id, {}, count_team(marked, discord(marked)))
    recounted = {figure.name: figure.values[0] for figure in team_figures(tally.sums())}
    ours = goldspan.agreement(project, PEOPLE)
    for name, published in AGREEMENT.items():
        print(f"| {name} | {ours.value(name):.2f} | {recounted[name]:.2f} | {published} |")


def recount(project: Project, system: str) -> list[tuple[float, ...]]:
    count = Counter[str]()
    for document in project.documents():
        ours = tags(project, system, document)
        for theirs in (tags(project, name, document) for name in REFERENCES):
            both = ours.keys() & theirs.keys()
            count.update("same" if ours[index] == theirs[index] else "slip" for index in both)
            count.update(wrong=len(ours) - len(both), missed=len(theirs) - len(both))
    scores = []
    # What a token with B for I, or I for B, adds to the right ones and to the wrong ones.
    for credit, blame in ((0, 1), (0.5, 0), (1, 0)):
        right = count["same"] + credit * count["slip"]
        wrong, missed = count["wrong"] + blame * count["slip"], count["missed"]
        scores.append(tuple(right / (right + n) for n in (wrong, missed, (wrong + missed) / 2)))
    return scores


def show_scores(project: Project) -> None:
    for system, published in PUBLISHED.items():
        name = f"annotator_{system}"
        found = goldspan.score(project, name, REFERENCES, measures=MEASURES)
        for measure, *others in zip(MEASURES, recount(project, name), published, strict=True):
            ours = [found.value(figure, measure) for figure in ("precision", "recall", "f1")]
            cells = (", ".join(f"{value:.2f}" for value in side) for side in (ours, *others))
            print(f"| {system}, {measure} | {' | '.join(cells)} |")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("biographies", type=Path, help="the corpus's ZIP file")
    archive = options.parse_args().biographies
    with TemporaryDirectory() as folder, Project.create(f"{folder}/p", "identifiers") as project:
        reading = ImportOptions(set_name="{folder}", label_map={"a": "QUASI"}, align=True)
        goldspan.import_files(project, [archive], reading)
        print("| | goldspan | Recounted | Published |\n" + "|---" * 4 + "|")
        show_agreement(project)
        show_scores(project)


if __name__ == "__main__":
    main()
