import subprocess
import sys
from statistics import mean

import pytest

from goldspan import GoldspanError, preannotate, score, train, workload
from goldspan.projects.documents.erasure import forget
from goldspan.projects.documents.guideline_changes import editing_labels
from tests.support import NAMES, add_marked, add_notes, load, marked, put, run, run_json


def suggest(project, text, settings=None, **details):
    [name] = add_marked(project, None, text, **details)
    assert not preannotate(project, "ensemble", "m", settings=settings).failed
    return marked(project, "m", name)


@pytest.fixture
def forms(project):
    notes = [f"Nombre: <PER>{name} Ruiz</PER>.\nTiene fiebre y tos. Sigue igual." for name in NAMES]
    add_marked(project, "a", *notes)
    return project


@pytest.mark.full
def test_with_only_labels_and_fifty_documents_it_beats_the_baseline(meddocan, labels_only):
    for split in ("train", "dev"):
        load(labels_only, meddocan / split / "brat", set_name=split, split=split)
    for name in labels_only.store.sets.done("train")[::10]:
        put(labels_only, "few", name, labels_only.spans("train", name))
    train(labels_only, "ensemble", "few", split="train")
    for name, cost in (("plain", 1), ("careful", 10)):
        preannotate(labels_only, "ensemble", name, split="dev", settings={"miss_cost": cost})
    plain, careful = (score(labels_only, name, "dev").total for name in ("plain", "careful"))
    assert workload(labels_only, "plain", "dev").workload.total.saving > 10
    assert careful.recall > plain.recall
    assert careful.precision < plain.precision
    ids = labels_only.store.sets.done("dev")
    confidences = [span.confidence for name in ids for span in labels_only.spans("plain", name)]
    assert mean(confidences) == pytest.approx(plain.precision, abs=0.02)


def test_a_name_found_once_is_marked_wherever_else_it_stands(forms):
    train(forms, "ensemble", "a")
    found = suggest(forms, "Nombre: Zoraida Quiroga.\nTiene fiebre y Zoraida tos. Quiroga sigue.")
    assert found == [("Zoraida Quiroga", "PER"), ("Zoraida", "PER"), ("Quiroga", "PER")]


def test_identifiers_in_the_metadata_are_marked(forms):
    text, known = (
        "Tiene fiebre y Quiroga tos y Xove mocos.",
        {"who": "QUIROGA, ZORAIDA", "loc": ["Xove"]},
    )
    train(forms, "ensemble", "a")
    assert suggest(forms, text) == []
    found = suggest(forms, text, {"identifiers": {"who": "per"}}, metadata=known)
    assert found == [("Quiroga", "PER"), ("Xove", "LOC")]
    with pytest.raises(GoldspanError, match="give who the label NAME"):
        suggest(forms, text, {"identifiers": {"who": "NAME"}})


def test_it_learns_which_metadata_holds_identifiers(project):
    for name in NAMES:
        note = f"Nombre: <PER>{name}</PER>.\nTiene fiebre. Servicio Urgencias."
        add_marked(project, "a", note, metadata={"who": name, "ward": "Urgencias"})
    train(project, "ensemble", "a")
    known = {"who": "Zoraida", "ward": "Trauma"}
    found = suggest(project, "Tiene Zoraida fiebre. Servicio Trauma.", metadata=known)
    assert found == [("Zoraida", "PER")]


def test_a_correction_made_once_is_not_needed_again(forms):
    # The rules take Lugo for a place, and so do these.
    add_marked(
        forms, "a", *(f"Nombre: <PER>{name}</PER>.\nVive en <LOC>Lugo</LOC>." for name in NAMES)
    )
    text = "Nombre: Hugo.\nVive en la escala de Lugo hoy. Tiene fiebre y rubeola leve."
    train(forms, "ensemble", "a")
    assert suggest(forms, text) == [("Hugo", "PER"), ("Lugo", "LOC")]
    add_marked(forms, "a", "Dos en la escala de Lugo hoy. Con fiebre y <ORG>rubeola</ORG> leve.")
    train(forms, "ensemble", "a")
    assert suggest(forms, text) == [("Hugo", "PER"), ("rubeola", "ORG")]
    assert ("Lugo", "LOC") not in suggest(forms, text, {"miss_cost": 50})


def test_one_document_is_enough_and_rules_still_give_the_labels_that_it_lacks(project):
    add_marked(project, "a", "Nombre: <PER>Gil</PER>.\nTiene tos.")
    train(project, "ensemble", "a")
    assert suggest(project, "Nombre: Hugo.\nTiene tos en Lugo.") == [
        ("Hugo", "PER"),
        ("Lugo", "LOC"),
    ]
    assert suggest(project, "") == suggest(project, " \r\n") == []


def test_spans_that_nest_are_learnt_and_follow_changes_of_label(project):
    add_marked(project, "a", *(f"Fue al <ORG>Banco de <PER>{n}</PER></ORG> hoy." for n in NAMES))
    assert not train(project, "ensemble", "a").notes
    with editing_labels(project) as editor:
        editor.rename("ORG", "FIRM")
    found = suggest(project, "Fue al Banco de Hugo hoy.")
    assert found == [("Banco de Hugo", "FIRM"), ("Hugo", "PER")]


def test_a_member_is_taken_in_and_outlives_its_own_retraining(forms):
    train(forms, "crf", "a")
    report = train(forms, "ensemble", "a", settings={"members": ["crf", "rules"]})
    assert (report.members, list(report.notes.values())) == (["crf"], [1])
    train(forms, "crf", "a")
    assert suggest(forms, "Nombre: Hugo Paz.\nTiene tos.") == [("Hugo Paz", "PER")]
    with pytest.raises(GoldspanError, match="bilstm"):
        train(forms, "ensemble", "a", settings={"members": ["bilstm"]})
    with pytest.raises(GoldspanError, match="can't have another ensemble"):
        train(forms, "ensemble", "a", name="outer", settings={"members": ["ensemble"]})


def test_forgetting_a_text_that_it_only_read_deletes_it(forms):
    [unlabelled] = add_marked(forms, None, "Nombre: Hugo Paz.")
    train(forms, "ensemble", "a")
    assert preannotate(forms, "ensemble", "m").notes.total() == len(NAMES)
    assert forget(forms, [unlabelled]).models_deleted == ["ensemble"]
    assert not list(forms.models_folder.iterdir())


def test_no_spans_or_a_damaged_model_are_reported(forms):
    add_marked(forms, "blank", "Nada.")
    with pytest.raises(GoldspanError, match="no spans to learn from"):
        train(forms, "ensemble", "blank")
    train(forms, "ensemble", "a")
    [file] = forms.models_folder.glob("*/crf.npz")
    file.write_bytes(file.read_bytes()[:200])
    assert (
        "Train it again"
        in run("preannotate", "--with", "ensemble", "--set", "m", "-p", forms.folder, code=1).stderr
    )


def test_it_needs_no_extra_and_trains_the_same_model_every_time(labels_only):
    add_notes(labels_only, 6, finished=3)
    script = (
        "import sys, goldspan\n"
        "project = goldspan.Project(sys.argv[1])\n"
        "goldspan.train(project, 'ensemble', 'a')\n"
        "goldspan.preannotate(project, 'ensemble', 'first')\n"
        "assert not {'torch', 'spacy', 'ray', 'onnxruntime', 'pandas'} & sys.modules.keys()\n"
        "sys.modules['torch'] = None\n"
        "goldspan.train(project, 'transformer', 'a')"
    )
    ended = subprocess.run([sys.executable, "-c", script, labels_only.folder], capture_output=True)
    assert b'pip install ".[transformers]"' in ended.stderr
    assert run_json("train", "ensemble", "--from", "a", "-p", labels_only.folder)["documents"] == 3
    preannotate(labels_only, "ensemble", "second")
    assert labels_only.spans("first", "note-006") == labels_only.spans("second", "note-006") != ()
