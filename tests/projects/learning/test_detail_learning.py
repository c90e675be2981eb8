from itertools import product

import pytest

from goldspan import Document, learn, preannotate
from goldspan.corpus.details import details_of
from goldspan.corpus.span import Code, Relation
from goldspan.projects.annotation.annotator_work import open_document
from goldspan.projects.documents.backup import backup
from goldspan.projects.documents.erasure import forget
from goldspan.projects.project import Project
from tests.support import CLINICAL, put, span_on

LABELS = (
    "[{name: Drug, dictionary: [Aspirin, Heparin, Insulin]}, {name: ADE, dictionary: [rash]}, Stop]"
)
VERBS = {"caused": "Causes", "cured": "Treats", "and": None}


@pytest.mark.slow
def test_the_loop_suggests_details_with_confidences_and_forgets_them(files, new_project, tmp_path):
    source = CLINICAL["clinical.yaml"].replace("[Drug, ADE, Stop]", LABELS)
    project = new_project(files(CLINICAL | {"clinical.yaml": source}) / "clinical.yaml")
    every = product(["Aspirin", "Heparin"], VERBS, ["a", "no"], ["today", "again"])
    for number, (drug, verb, article, when) in enumerate(every):
        text = f"{drug} {verb} {article} rash {when}."
        details = {"attributes": {"Negated": article == "no"}, "codes": [Code("ICD10", "R21")]}
        links = [Relation(VERBS[verb], "T2")] if VERBS[verb] else []
        spans = [
            span_on(text, drug, "Drug", relations=links),
            span_on(text, "rash", "ADE", id="T2", **details),
        ]
        put(project, "a", f"d{number}", spans, text=text)
    with project.store.transaction():
        project.store.documents.add(Document("new", "Insulin cured no rash today."))
        project.store.documents.add(Document("other", "Insulin and a rash today."))
    learn(project, every=100)
    drug, rash = shown = open_document(project, "a", "new").spans
    assert list(map(str, details_of(shown))) == [
        "ADE 17-21 Negated",
        "ADE 17-21 ICD10=R21",
        "Drug 0-7 Treats ADE 17-21",
    ]
    sureness = (
        drug.relations[0].confidence,
        rash.codes[0].confidence,
        rash.attribute_confidence["Negated"],
    )
    assert all(0.4 < one < 1 for one in sureness)
    assert list(map(str, details_of(project.spans("suggestions", "other")))) == [
        "ADE 14-18 ICD10=R21"
    ]
    backup(project, tmp_path / "copy")
    with Project(tmp_path / "copy") as copy:
        preannotate(copy, "rules", "again")
        assert details_of(copy.spans("again", "new")) == details_of(shown)
    forget(project, ["d0"])
    assert list(project.models_folder.iterdir()) == []
