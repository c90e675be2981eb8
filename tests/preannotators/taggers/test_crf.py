import pycrfsuite
import pytest

from goldspan import Document, GoldspanError, preannotate, score, train, workload
from goldspan.corpus.markup import markup_to_spans
from goldspan.preannotators.taggers import crf
from goldspan.projects.documents.guideline_changes import editing_labels
from tests.support import load, put, triples


@pytest.mark.full
def test_on_meddocan_dev_it_reaches_the_stated_quality(meddocan, new_project):
    project = new_project("meddocan")
    for split in ("train", "dev"):
        load(project, meddocan / split / "brat", set_name=split, split=split)
    train(project, "crf", "train")
    assert not preannotate(project, "crf", "crf", split="dev").notes
    assert score(project, "crf", "dev").total.f1 >= 0.955
    assert workload(project, "crf", "dev").workload.total.saving >= 15


@pytest.fixture
def two_levels(files, new_project):
    source = "name: g\nlabels: [{name: P}, {name: G, parent: P}]"
    project = new_project(files({"g.yaml": source}) / "g.yaml")
    for name in ("Ana", "Eva", "Gil", "Leo", "Ines", "Olga"):
        text, spans = markup_to_spans(f"Vino <P><G>{name}</G> Ruiz</P> hoy.\nNada más.", "test")
        put(project, "a", name, spans, text=text)
    with project.store.transaction():
        project.store.documents.add(Document("new", "Nada más.\r\nVino Hugo Ruiz hoy."))
        project.store.documents.add(Document("empty", ""))
    return project


def test_a_path_with_an_accent_never_reaches_crfsuite_on_windows(two_levels, monkeypatch, tmp_path):
    class WindowsTrainer(pycrfsuite.Trainer):
        """A FAKE of its failure there."""

        def train(self, path):
            super().train(path.encode().decode("cp1252"))

    monkeypatch.setattr(pycrfsuite, "Trainer", WindowsTrainer)
    monkeypatch.setattr(crf, "_OPENS_ANY_PATH", False)
    (folder := tmp_path / "Núñez").mkdir()
    tagger, document = (
        crf.CrfTagger(two_levels.guideline, {}),
        two_levels.store.documents.get("Ana"),
    )
    tagger.fit([(document, spans := two_levels.spans("a", "Ana"))], folder)
    tagger.load(folder)
    assert triples(tagger.suggest(document)) == triples(spans)


def test_it_learns_both_levels_and_says_which_documents_it_has_seen(two_levels):
    train(two_levels, "crf", "a", name="mine")
    report = preannotate(two_levels, "mine", "b")
    assert triples(two_levels.spans("b", "new")) == [(16, 25, "P"), (16, 20, "G")]
    assert two_levels.spans("b", "empty") == ()
    assert report.notes == {"documents trained mine, so scores on them flatter it": 6}


def test_a_model_follows_later_changes_of_label(two_levels):
    train(two_levels, "crf", "a")
    with editing_labels(two_levels) as editor:
        editor.rename("P", "PERSON")
        editor.drop("G")
    preannotate(two_levels, "crf", "b")
    assert triples(two_levels.spans("b", "new")) == [(16, 25, "PERSON")]


def test_training_again_replaces_the_model(two_levels):
    with pytest.raises(GoldspanError, match="not trained yet"):
        preannotate(two_levels, "crf", "b")
    train(two_levels, "crf", "a")
    [first] = two_levels.models_folder.iterdir()
    train(two_levels, "crf", "a")
    [second] = two_levels.models_folder.iterdir()
    assert first != second


def test_a_damaged_model_is_reported(two_levels):
    train(two_levels, "crf", "a")
    file = next(two_levels.models_folder.glob("*/level-0.*"))
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(GoldspanError, match="Train it again"):
        preannotate(two_levels, "crf", "b")
