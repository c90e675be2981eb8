import sqlite3
from contextlib import closing

import pytest

from goldspan import GoldspanError, Project, learn, preannotate, score, train, workload
from goldspan.corpus.annotation import SetKind
from goldspan.projects.learning.loop import LearnOptions
from goldspan.projects.learning.simulation import SimulateOptions, simulate
from goldspan.projects.measures.matrix import matrix
from goldspan.projects.measures.score_and_errors import errors
from goldspan.projects.release.export_splits import split_documents
from goldspan.projects.suggestions.distillation import Distillation, distil
from goldspan.projects.suggestions.model_training import ModelTrainer
from goldspan.projects.suggestions.training_data import best_examples, learnable_documents
from goldspan.store.suggestions.models import Model
from tests.released.workspace import unpack
from tests.support import NAMES, add_marked, dump, put, run, run_json

NOTES = [f"Nombre: <PER>{name} Ruiz</PER>.\nTiene fiebre y tos." for name in NAMES]
SECRET = "Nombre: <PER>Zoraida Quiroga</PER>."


@pytest.fixture
def project(unknown_kinds):
    """d0 to d3 are to train on, and d4 and d5 to test on."""
    add_marked(unknown_kinds, "a", *NOTES[:4], split="train")
    add_marked(unknown_kinds, "a", SECRET, SECRET, split="test")
    return unknown_kinds


def learnt(project, model="crf"):
    return sorted(project.store.models.training_documents(model))


def codes(said):
    return [one.code for one in said]


@pytest.mark.parametrize(
    "command", ["learn", "sync", "train ensemble --from a", "distil --with rules --limit 1"]
)
def test_no_command_learns_the_spans_or_the_text_of_a_test_split(project, command):
    [unlabelled] = add_marked(project, None, SECRET, split="dev")
    add_marked(project, None, NOTES[5])
    said = run(*command.split(), "-p", project.folder).stderr
    assert "2 documents are held out for testing" in said
    assert project.store.models.trained_on("d0")
    assert not any(map(project.store.models.trained_on, ["d4", "d5", unlabelled]))
    assert not any(b"quiroga" in f.read_bytes().lower() for f in project.models_folder.glob("*/*"))


def test_simulate_and_matrix_keep_to_the_same_rule(project):
    options = SimulateOptions(learning=LearnOptions(kind="crf"))
    with pytest.raises(GoldspanError, match="has 4 finished documents that are neither"):
        simulate(project, "a", options)
    add_marked(project, "b", *NOTES[:5], split="first")
    add_marked(project, "b", *[SECRET] * 5, split="dev")
    assert matrix(project, ["b"], ["rules"], resamples=10).documents >= 5
    project.settings.put("learning", "split", "train")
    options = SimulateOptions(learning=LearnOptions(kind="crf", split="dev"))
    assert simulate(project, "b", options).rounds[-1].verdict != "waiting"


def test_a_held_out_split_is_learnt_from_when_it_is_named(project):
    train(project, "crf", "a", split="test")
    assert learnt(project) == ["d4", "d5"]
    put(project, "test", "d4", project.spans("a", "d4"))
    assert train(project, "crf", "test").documents == 1
    put(project, "b", "d4", project.spans("a", "d4"))
    with pytest.raises(GoldspanError, match=r"held out for testing.* name it with --split"):
        train(project, "crf", "b")


def test_what_is_held_out_follows_subjects_and_the_setting(project):
    add_marked(project, "a", SECRET, split="Validation", subject="s")
    [same_subject] = add_marked(project, "a", SECRET, subject="s")
    [other] = add_marked(project, "a", SECRET, split="site-b")
    assert learnable_documents(project) == {"d0", "d1", "d2", "d3", other}
    project.settings.put("learning", "held_out", ["Site-B", "test"])
    assert learnable_documents(project) == {"d0", "d1", "d2", "d3", "d6", same_subject}


def test_an_export_that_draws_new_splits_still_ignores_the_old_ones(project):
    assert set(split_documents(project, "a", ["d4", "d5"], "100/0/0", 0).values()) == {"train"}


def test_a_left_out_set_teaches_only_when_it_is_named(project):
    [doc] = add_marked(project, "truth", SECRET)
    put(project, "old-gold", doc, [], kind=SetKind.GOLD)
    project.settings.put("app", "leave_out", ["truth", "old-gold"])
    assert learn(project, kind="crf").finished == 4
    assert doc not in learnt(project)
    assert [document.id for document, _ in best_examples(project, ["truth"], None)] == [doc]


def test_a_teacher_spends_none_of_its_documents_on_held_out_ones(project):
    add_marked(project, None, "Ana", "Eva", split="test")
    [free] = add_marked(project, None, "Ana")
    distil(project, Distillation("rules", documents=1, kind="crf"))
    assert project.store.sets.done("rules") == [free]


def test_a_model_that_learnt_the_test_split_is_a_member_only_when_named(project):
    with project.store.transaction():
        for name, doc in (("clean", "d0"), ("tainted", "d4")):
            project.store.models.put(Model(name, "bilstm", name, "a"), {doc: 2}, ())
    assert ModelTrainer(project, "ensemble", "e", None, {}).members == ["clean"]
    named = ModelTrainer(project, "ensemble", "e", None, {"members": ["tainted"]})
    assert named.members == ["tainted"]


def test_later_rounds_remember_the_split_and_the_sets_until_they_are_lifted(project):
    add_marked(project, "a", *NOTES[4:6], split="site-b")
    add_marked(project, "b", NOTES[6], split="train")
    [upload] = add_marked(project, None, NOTES[7])
    here = "-p", project.folder
    run("learn", "--with", "crf", "--split", "train", "--from", "a", *here)
    synced = run_json("sync", *here)
    assert (synced["finished"], synced["split"], synced["sources"]) == (4, "train", ["a"])
    assert learnt(project, "ensemble") == ["d0", "d1", "d2", "d3"]
    assert project.store.sets.head("suggestions", upload)
    said = run("learn", "--every", "99", "--from", "", *here).stdout
    assert "learn from: 5.\nOnly from the split: train." in said
    assert learn(project, every=99, split="").finished == learn(project, every=99).finished == 7


@pytest.mark.parametrize("wrong", [{"split": "trian"}, {"sources": "z"}, {"kind": "rules"}])
def test_a_refused_round_remembers_nothing(project, wrong):
    before = dump(project), (project.folder / "goldspan.toml").read_text()
    with pytest.raises(GoldspanError):
        learn(project, **{"split": "train", "sources": "a"} | wrong)
    assert (dump(project), (project.folder / "goldspan.toml").read_text()) == before


@pytest.mark.parametrize(("key", "gone"), [("split", "site-b"), ("from", ["z"])])
def test_a_remembered_name_that_is_gone_stops_the_round_and_can_be_lifted(project, key, gone):
    project.settings.put("learning", key, gone)
    assert "was told to learn" in run("sync", "-p", project.folder, code=1).stderr
    assert not project.store.models.all()
    run("learn", f"--{key}", "", "--every", "99", "-p", project.folder)
    assert learn(project, every=99).finished == 4


def test_a_round_says_that_its_model_learnt_held_out_documents_earlier(project):
    train(project, "crf", "a", split="test")
    assert "learnt_held_out" in codes(learn(project, kind="crf", every=99).retraining.notes)


def test_a_score_warns_of_suggestions_made_after_training_and_of_no_others(project):
    train(project, "crf", "a")
    preannotate(project, "crf", "before")
    train(project, "crf", "a", split="test")
    preannotate(project, "crf", "after")
    warning = "The model behind after was trained on 2 of these 2 documents"
    command = "score", "after", "--against", "a", "--split", "test", "-p", project.folder
    assert warning in run(*command).stderr
    assert "scored_on_training" not in codes(score(project, "before", "a", split="test").warnings)
    # The model that made them is gone, but they flatter it as much.
    train(project, "crf", "a")
    for measure in (score, errors, workload):
        assert "scored_on_training" in codes(measure(project, "after", "a").warnings)
    assert "scored_on_training" not in codes(score(project, "after", "a", split="train").warnings)
    preannotate(project, "crf", "after", split="test", redo=True)
    assert "scored_on_training" not in codes(score(project, "after", "a").warnings)


def test_suggestions_that_an_earlier_release_stored_bring_the_warning_too(tmp_path):
    folder = unpack("schema-5/project.zip", tmp_path)
    with closing(sqlite3.connect(folder / "project.db")) as old, old:
        # As if the set's model had learnt these documents before it tagged them.
        old.execute(
            "INSERT OR REPLACE INTO training SELECT 'ensemble', document, 1 FROM heads"
            " JOIN sets ON key = set_key WHERE name = 'tagged'"
        )
    with Project(folder) as project:
        assert "scored_on_training" in codes(score(project, "tagged", "suggestions").warnings)
