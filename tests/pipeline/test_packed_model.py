import gc
import json
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from urllib.request import Request, urlopen

import pandas as pd
import pytest

import goldspan
from goldspan import GoldspanError, ImportOptions, Project
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.yaml_loader import load_guideline
from goldspan.privacy.synthetic.note_generator import NoteGenerator
from tests.support import add_marked, add_notes, needs, run, run_json, suggestion_server, texts

pytestmark = pytest.mark.slow

TRAINED, HELD_OUT = 12, 10
NOTE, MASKED = "Call 617-555-0134 today.", "Call __phone__ today."


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    with Project.create(tmp_path_factory.mktemp("packing") / "p", "meddocan") as project:
        add_notes(project, TRAINED, TRAINED)
        run("train", "ensemble", "--from", "a", "-p", project.folder)
        yield project


@pytest.fixture(scope="module")
def packed(trained):
    return run_json("pack", "ensemble", "--out", "../m.goldspan", cwd=trained.folder) | {
        "path": trained.folder.parent / "m.goldspan"
    }


@pytest.fixture(scope="module")
def unseen():
    return list(NoteGenerator("es").notes(TRAINED + HELD_OUT))[TRAINED:]


@pytest.fixture(scope="module")
def hipaa():
    return goldspan.load("hipaa")


def contents(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def names_in(file, project):
    """The words of the training documents' names and numbers that the file has, in any case."""
    parts = (one for name, one in contents(file).items() if not name.endswith(".npz"))
    held = set(fold(b" ".join(parts).decode()).replace('"', " ").split())
    held |= {word[1:] for word in held}
    marked = {
        word
        for document in project.documents()
        for span in project.spans("a", document.id)
        if span.label.startswith(("NOMBRE", "ID_"))
        for word in fold(span.quote(document.text)).split()
    }
    # Santiago is also a town in the built-in guideline, which anyone can read.
    published = fold(load_guideline("meddocan").model_dump_json())
    return {word for word in held & marked if len(word) > 4 and word not in published}


def test_a_packed_model_finds_identifiers_and_holds_none(trained, packed, unseen):
    model, right, count = goldspan.load(packed["path"]), 0, 0
    for document, spans in unseen:
        found = {span.key for span in model.suggest(document.text)}
        right += 2 * len(found & {span.key for span in spans})
        count += len(found) + len(spans)
    assert right / count > 0.9 and names_in(packed["path"], trained) == set()
    card = contents(packed["path"])["MODEL_CARD.md"].decode()
    assert f"Documents: {TRAINED}." in card and f"{packed['f1_packed']:.3f}" in card
    assert "| FECHAS |" in card and packed["held_out"] > 0


def test_keeping_private_words_says_so(trained, tmp_path):
    out = tmp_path / "m.goldspan"
    result = run("pack", "ensemble", "--out", out, "--keep-private", cwd=trained.folder)
    assert "names and numbers included" in result.stderr and len(names_in(out, trained)) > 20


def test_a_guidelines_own_names_are_not_packed(project, tmp_path):
    add_marked(project, "a", "Vino <PER>Ana</PER>")
    goldspan.pack(project, "rules", tmp_path / "m")
    assert [span.start for span in goldspan.load(tmp_path / "m").suggest("Ana y Eva")] == [6]


def test_only_a_model_can_be_packed(trained, tmp_path):
    for name in ("ensembel", "llm"):
        error = run("pack", name, "--out", tmp_path / "m", cwd=trained.folder, code=1).stderr
        assert f"no trained model called {name}" in error


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        ("model/model.json", lambda old: old[:-9], "its model/model.json is not as it was packed"),
        ("goldspan.json", lambda old: old[:9], "not a packed model"),
        ("goldspan.json", lambda old: old.replace(b'"format":1', b'"format":2'), "later release"),
        ("goldspan.json", lambda old: old.replace(b'"kind":"ensemble"', b'"kind":"llm"'), "not a"),
    ],
)
def test_a_damaged_file_is_refused(packed, tmp_path, part, change, cause):
    with zipfile.ZipFile(tmp_path / "m", "w") as archive:
        for name, content in contents(packed["path"]).items():
            archive.writestr(name, change(content) if name == part else content)
    with pytest.raises(GoldspanError, match=cause):
        goldspan.load(tmp_path / "m")


def test_a_cut_or_missing_file_is_refused(packed, tmp_path):
    (tmp_path / "m").write_bytes(packed["path"].read_bytes()[:5000])
    for name, cause in (("m", "is damaged"), ("none", "nor a built-in guideline")):
        with pytest.raises(GoldspanError, match=cause):
            goldspan.load(tmp_path / name)


def test_a_string_a_list_and_a_column(hipaa):
    result = hipaa.deidentify(NOTE)
    assert (result.text, result.spans[0].quote(result.text)) == (MASKED, "__phone__")
    assert [one.text for one in hipaa.deidentify([NOTE, ""])] == [MASKED, ""]
    column = hipaa.deidentify(pd.Series([NOTE, None], index=[7, 3]))
    assert (column[7].text, column[3]) == (MASKED, None)
    assert hipaa.suggest([NOTE]) == [hipaa.suggest(NOTE)] == [result.found]


def test_one_text_takes_one_subject(hipaa):
    with pytest.raises(goldspan.GoldspanError, match="Give one subject"):
        hipaa.deidentify("Ann Lee", subject=["a", "b"])


def test_scores_on_few_documents_say_so(project, tmp_path):
    add_marked(project, "a", "Vino <PER>Ana</PER>.", "Vino <PER>Eva</PER>.", "Es <PER>Leo</PER>.")
    goldspan.train(project, "ensemble", "a")
    [warning] = goldspan.pack(project, "ensemble", tmp_path / "m").warnings
    assert "only 1 document," in warning
    assert b"too few to trust" in contents(tmp_path / "m")["MODEL_CARD.md"]


def test_no_cache_keeps_a_name_once_its_model_or_project_is_gone(packed, new_project):
    cache_type = type(cache(id))

    def caches_with_it():
        gc.collect()
        modules = [one for name, one in sys.modules.items() if name.startswith("goldspan")]
        # The collector doesn't list what was frozen, which the modules' own caches are.
        every = [*gc.get_objects(), *(value for one in modules for value in vars(one).values())]
        caches = {one for one in every if type(one) is cache_type}
        return [one for one in caches if "zorelka" in repr(gc.get_referents(one)).lower()]

    text, model = (
        "Nombre: Zorelka Quiñones. E-mail: zorelka@example.org",
        goldspan.load(packed["path"]),
    )
    model.deidentify(text, "surrogate")
    assert caches_with_it()
    del model
    assert not caches_with_it()
    with new_project("meddocan") as project:
        add_marked(project, None, text, metadata={"name": "Zorelka Quiñones"})
        goldspan.preannotate(project, "starter", "s")
        assert caches_with_it()
    assert not caches_with_it()


def test_a_subject_keeps_its_surrogates(hipaa):
    notes = [NOTE, f"{NOTE} ", NOTE]
    a, again, b = (one.text.strip() for one in hipaa.deidentify(notes, "surrogate", [1, 1.0, 2]))
    assert a == again != b


def test_threads_get_what_one_would(packed, unseen):
    notes, model = [document.text for document, _ in unseen], goldspan.load(packed["path"])
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda text: model.deidentify(text, "surrogate"), notes))
    assert together == model.deidentify(notes, "surrogate")


def test_a_dataframe_is_imported(project):
    frame = pd.DataFrame({"id": [1, 2], "text": ["Ana", "Eva"]})
    goldspan.import_files(project, frame)
    assert texts(project) == {"1": "Ana", "2": "Eva"}
    with pytest.raises(GoldspanError, match="row 1"):
        goldspan.import_files(project, frame.assign(text=["Gil", "Eva"]), ImportOptions())


def test_another_project_starts_from_it_and_learns_on(packed, unseen, tmp_path):
    run("init", tmp_path / "p", "--model", packed["path"])
    with Project(tmp_path / "p") as project:
        ids = list(add_notes(project, 5, 4))
        run("preannotate", "--with", "base", "--set", "first", cwd=project.folder)
        text = project.store.documents.get(ids[-1]).text
        expected = [span.key for span in goldspan.load(packed["path"]).suggest(text)]
        assert [span.key for span in project.spans("first", ids[-1])] == expected
        assert "base" in run("train", "ensemble", "--from", "a", cwd=project.folder).stdout


def test_it_is_served(packed, unseen, project):
    text, labels = unseen[0][0].text, load_guideline("meddocan").by_name
    choices = "".join(f'<Label value="{name}"/>' for name in labels)
    config = f'<View><Labels name="l" toName="t">{choices}</Labels><Text name="t" value="$text"/>'
    config += "</View>"
    with suggestion_server(project, "--model", packed["path"]) as url:
        body = json.dumps({"tasks": [{"data": {"text": text}}], "label_config": config}).encode()
        request = Request(f"{url}/label-studio/predict", body, {"Content-Type": "application/json"})
        with urlopen(request) as response:
            [answer] = json.load(response)["results"]
    expected = [span.start for span in goldspan.load(packed["path"]).suggest(text)]
    assert sorted(one["value"]["start"] for one in answer["result"]) == expected


@pytest.mark.full
def test_it_is_a_spacy_component():
    needs("spacy")
    import spacy

    (nlp := spacy.blank("en")).add_pipe("goldspan", config={"model": "hipaa"})
    assert [(one.text, one.label_) for one in nlp(NOTE).ents] == [("617-555-0134", "PHONE")]


@pytest.mark.full
def test_it_is_a_presidio_recogniser(hipaa, tmp_path):
    needs("presidio")
    import spacy
    from presidio_analyzer import AnalyzerEngine, RecognizerRegistry
    from presidio_analyzer.nlp_engine import SpacyNlpEngine

    spacy.blank("en").to_disk(tmp_path / "blank")
    nlp = SpacyNlpEngine([{"lang_code": "en", "model_name": str(tmp_path / "blank")}])
    engine = AnalyzerEngine(RecognizerRegistry([hipaa.presidio_recogniser()]), nlp)
    found = engine.analyze(NOTE, "en")
    assert [(one.entity_type, one.start, one.end) for one in found] == [("PHONE", 5, 17)]
