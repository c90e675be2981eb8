import pytest

from goldspan import GoldspanError, learn, train
from goldspan.projects.measures.preannotator_comparison import Contestant, compare
from tests.support import NAMES, add_marked, dump

NOTES = [f"Nombre: <PER>{name} Ruiz</PER>.\nTiene fiebre y tos." for name in NAMES]
# Only a model that has learnt its subject can get this right.
ODD = "Visto por el <ORG>comité</ORG> ayer."


@pytest.fixture
def project(unknown_kinds):
    return unknown_kinds


def results(project, *names, **options):
    report = compare(project, [Contestant(name, name) for name in names], "a", **options)
    return report, *report.results


def test_a_learner_that_took_all_the_gold_is_scored_on_folds_that_it_did_not_learn(project):
    add_marked(project, "a", ODD, ODD, subject="odd")
    add_marked(project, "a", *NOTES[:4])
    assert learn(project).in_use == "ensemble"
    before = dump(project), list(project.models_folder.iterdir())
    report, ensemble, rules = results(project, "ensemble", "rules")
    assert (report.documents, ensemble.cross_validated, rules.cross_validated) == (6, 6, 0)
    assert ensemble.recall == pytest.approx(4 / 6)
    assert [note.code for note in report.notes] == ["cross_validated"]
    assert (dump(project), list(project.models_folder.iterdir())) == before


def test_folds_are_used_only_while_too_few_documents_are_unseen(project):
    add_marked(project, "a", *NOTES[:4])
    train(project, "crf", "a")
    add_marked(project, "a", *NOTES[4:6], split="test")
    for options, documents, in_folds in (
        ({}, 6, 4),
        ({"limit": 2}, 2, 0),
        ({"split": "test"}, 2, 0),
    ):
        report, crf = results(project, "crf", **options)
        assert (report.documents, crf.cross_validated, crf.failed) == (documents, in_folds, {})
    add_marked(project, "a", *NOTES[:8])
    report, crf = results(project, "crf")
    assert (report.documents, crf.cross_validated) == (10, 0)


def test_members_that_learnt_the_documents_are_kept_out_of_the_folds(project):
    add_marked(project, "a", ODD, ODD, subject="odd")
    add_marked(project, "a", *NOTES[:3], subject="usual")
    train(project, "crf", "a")
    train(project, "ensemble", "a", settings={"members": ["crf"]})
    report, ensemble = results(project, "ensemble")
    assert ensemble.recall == 0
    assert "folds_without_members" in [note.code for note in report.notes]


def test_one_subject_cannot_be_cross_validated(project):
    add_marked(project, "a", *NOTES[:3], subject="s")
    train(project, "crf", "a")
    with pytest.raises(GoldspanError, match="two subjects or more"):
        results(project, "crf")
