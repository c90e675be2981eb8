import re
import zipfile

import pytest

from goldspan import GoldspanError, Project, score
from goldspan.formats.records import ReadOptions
from goldspan.guidelines.labels.mappings import label_map
from goldspan.projects.documents.guideline_from_corpus import derive_guideline
from goldspan.projects.project import start_project
from tests.support import dump, jsonl, load, texts, triples

GOOD = {"a.txt": "Ana left", "a.ann": "T1\tPER 0 3\tAna\n"}
BAD = {"b.txt": "Eva left", "b.ann": "T1\tPER 1 4\tEva\n"}


def test_one_bad_file_changes_nothing_and_skip_bad_takes_the_rest(files, project):
    folder, before = files(GOOD | BAD | {"c.xml": "<"}), dump(project)
    with pytest.raises(GoldspanError, match=r"b\.ann:1: .*\n.*c\.xml:1: .*\nNothing was imported"):
        load(project, folder)
    assert dump(project) == before
    assert len(load(project, folder, skip_bad=True).skipped) == 2
    assert texts(project) == {"a": "Ana left"}


def test_a_file_that_breaks_off_is_skipped_whole(files, project):
    report = load(project, files(GOOD | {"t.csv": 'id,text\n1,x\n2,"y\n'}), skip_bad=True)
    assert (texts(project), report.documents_added) == ({"a": "Ana left"}, 1)


def test_importing_twice_adds_nothing(files, project):
    folder = files(GOOD | {"n.jsonl": jsonl({"text": "Eva", "ward": 3, "label": [[0, 3, "PER"]]})})
    load(project, folder)
    before = dump(project)
    report = load(project, folder)
    assert (report.documents_added, report.annotations_known, dump(project)) == (0, 2, before)


def test_changed_annotations_are_a_new_revision(files, project):
    load(project, files(GOOD))
    load(project, files(GOOD | {"a.ann": ""}))
    assert [len(r.annotation.spans) for r in project.store.sets.history("a", "a")] == [1, 0]


def test_the_same_id_with_another_text_needs_align(files, project):
    load(project, files(GOOD))
    folder = files({"a.txt": "\ufeff <PER>Ana</PER>  left\n"})
    with pytest.raises(GoldspanError, match=r"a\.txt: .*another text.*--align"):
        load(project, folder, set_name="b")
    load(project, folder, set_name="b", align=True)
    assert (texts(project), triples(project.spans("b", "a"))) == (
        {"a": "Ana left"},
        [(0, 3, "PER")],
    )


def test_a_later_import_can_add_a_subject_but_not_change_it(files, project):
    load(project, files(GOOD))
    load(project, files({"t.csv": "id,text,subject\na,Ana left,p1\n"}), set_name=None)
    assert next(project.documents()).subject == "p1"
    with pytest.raises(GoldspanError, match="another subject"):
        load(project, files({"t.csv": "id,text,subject\na,Ana left,p2\n"}), set_name=None)


def test_annotations_that_are_not_imported_are_counted(files, project):
    report = load(project, files(GOOD), set_name=None)
    assert report.notes == {"documents have annotations, which only --set imports": 1}


def test_a_person_s_file_does_not_go_into_a_model_s_set(files, project):
    load(project, files(GOOD), kind="model")
    with pytest.raises(GoldspanError, match="a is a model set"):
        load(project, files(GOOD | {"a.ann": ""}))


def test_nothing_to_import_is_an_error(files, project):
    for contents, message in (
        ({"a.pdf": ""}, "no document here"),
        ({"a.txt": "x"}, "no annotations"),
    ):
        with pytest.raises(GoldspanError, match=message):
            load(project, files(contents))


def test_labels_of_another_guideline_need_a_mapping(files, new_project):
    project = new_project("hipaa")
    folder = files(
        {"a.txt": "Lugo H", "a.ann": "T1\tTERRITORIO 0 4\tLugo\nT2\tSEXO_SUJETO_ASISTENCIA 5 6\tH"}
    )
    with pytest.raises(GoldspanError, match="T1 has the label TERRITORIO"):
        load(project, folder)
    report = load(project, folder, label_map=label_map("meddocan", "hipaa"))
    assert (triples(project.spans("a", "a")), report.notes.total()) == ([(0, 4, "LOCATION")], 1)


def test_a_guideline_from_a_corpus_has_its_labels_and_none_of_its_text(files, tmp_path):
    line = {"text": "Ana Ruiz", "label": [[0, 3, "First Name"], [0, 8, "PER"]]}
    conf = "[entities]\n!Group\n\tUnused\n# no\n[relations]\nKnows\tArg1:PER, Arg2:PER\n"
    folder = files({"n.jsonl": jsonl(line), "annotation.conf": conf})
    source = derive_guideline(folder, ReadOptions(), None)
    start_project(tmp_path / "p", source)
    with Project(tmp_path / "p") as project:
        assert list(project.guideline.by_name) == ["First_Name", "PER", "Unused"]
        assert project.guideline.overlap == "nested" and "Ana" not in source
        load(project, folder)
        assert triples(project.spans("a", "n-1")) == [(0, 8, "PER"), (0, 3, "First_Name")]


def test_the_biographies_align_to_one_text_each(corpora, new_project):
    project, path = new_project("identifiers"), corpora / "biographies.zip"
    options = {"set_name": "{folder}", "label_map": {"a": "QUASI"}}
    with pytest.raises(GoldspanError, match="--align"):
        load(project, path, **options)
    report = load(project, path, align=True, **options)
    assert (report.documents_added, list(report.annotations_saved.values())) == (8, [8] * 8)
    stored = texts(project)
    with zipfile.ZipFile(path) as archive:
        for member in archive.namelist():
            *_, folder, name = member.split("/")
            if name and name[0] != ".":
                name = name.removesuffix(".txt")
                marked = re.findall("<a>(.*?)</a>", archive.read(member).decode(), re.DOTALL)
                quotes = [span.quote(stored[name]) for span in project.spans(folder, name)]
                assert [re.sub(r"\W", "", q) for q in quotes] == [
                    re.sub(r"\W", "", m) for m in marked
                ]
    assert 0 < score(project, "annotator_2", "annotator_1").total.f1 < 1
