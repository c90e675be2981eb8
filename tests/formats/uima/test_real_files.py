"""Files that INCEpTION and WebAnno wrote, with the spans that their README expects."""

import json
import shutil
import zipfile
from dataclasses import replace

import pytest

from goldspan import GoldspanError, Project, workload
from goldspan.corpus.annotation import Annotation
from goldspan.formats.uima.tsv import read_tsv
from tests.support import dump, load, run, run_json, texts, triples


@pytest.fixture
def real(corpora):
    return corpora / "inception"


@pytest.fixture
def derived(tmp_path):
    """Start a project with a corpus's own labels."""
    opened = []

    def make(path, *options):
        run("init", folder := tmp_path / f"p{len(opened)}", "--guideline-from", path, *options)
        opened.append(Project(folder))
        return opened[-1]

    yield make
    for project in opened:
        project.close()


def spans_of(project, name):
    return [s for doc in project.store.sets.done(name) for s in project.spans(name, doc)]


def test_a_whole_project_with_curation_tagset_and_times(real, derived):
    project = derived(path := real / "gemtex-deid-project.zip")
    labels = project.guideline.by_name
    assert len(labels.keys() - {"UNLABELLED"}) == 26
    assert labels["CONTACT_EMAIL"].description == "Email address"
    report = load(project, path, set_name="{annotator}")
    assert (report.documents_added, project.store.sets.kinds()) == (
        15,
        {"admin": "person", "curation": "gold"},
    )
    assert report.documents_known == 0
    assert {"minister_angehörige", "zwei_idenditäten"} <= texts(project).keys()
    for name, count in (("admin", 81), ("curation", 82)):
        found = [span.label for span in spans_of(project, name)]
        assert (len(found), found.count("UNLABELLED")) == (count, 2)
    assert workload(project, "admin").workload.total.actions == 81
    # Opened at …034 s, and finished within two minutes.
    assert 40 < project.store.sets.get("admin", "alpenwirt").seconds < 400
    before = dump(project)
    load(project, path, set_name="{annotator}")
    assert dump(project) == before


def test_an_export_adds_times_to_pulled_work_and_never_replaces_it(real, derived):
    project = derived(path := real / "gemtex-deid-project.zip")
    load(project, path, set_name="{annotator}")
    sets = project.store.sets
    for name, change in (("alpenwirt", {}), ("contact", {"annotation": Annotation()})):
        pulled = replace(sets.get("admin", name), origin="inception:1", seconds=None, **change)
        sets.save("admin", name, pulled)
    load(project, path, set_name="{annotator}")
    timed = sets.get("admin", "alpenwirt")
    assert (timed.seconds > 0, timed.origin) == (True, "inception:1")
    assert project.spans("admin", "contact") == ()


def test_an_export_reads_the_same_unpacked_or_repacked(real, derived, tmp_path):
    project = derived(path := real / "gemtex-deid-project.zip")
    load(project, path, set_name="x")
    assert list(project.store.sets.kinds()) == ["x-admin", "x-curation"]
    shutil.unpack_archive(path, tmp_path / "all/wrapped")
    repacked = shutil.make_archive(tmp_path / "again", "zip", tmp_path / "all")
    with zipfile.ZipFile(repacked, "a") as archive:
        archive.writestr("__MACOSX/wrapped/._exportedproject.json", "junk")
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(tmp_path / "slashes.zip", "w") as new:
        for name in old.namelist():
            new.writestr(zipfile.ZipInfo(f"/{name}"), old.read(name))
    for copy in (tmp_path / "all", repacked, tmp_path / "slashes.zip"):
        assert load(project, copy, set_name="x").annotations_known == 30


def test_unfinished_work_of_four_annotators_in_one_of_many_layers(real, derived):
    path, choice = real / "airec-four-annotators.zip", {"layer": "TxtDate", "feature": "Category"}
    project = derived(path, "--layer", "TxtDate", "--feature", "Category")
    with pytest.raises(GoldspanError, match=r"--layer: .*webanno\.custom\.TxtDate"):
        load(project, path, skip_bad=True)
    with pytest.raises(GoldspanError, match="--feature: Category, Formula, Gran, Value"):
        load(project, path, layer="txtdate")
    with pytest.raises(GoldspanError, match="No file has a span of the layer TxtDat"):
        load(project, path, layer="TxtDat")
    load(project, path, set_name="{annotator}", **choice)
    sets = project.store.sets
    assert {s for name in sets.kinds() for s in sets.statuses(name).values()} == {"draft"}
    load(project, path, set_name="{annotator}", unfinished=True, **choice)
    counts = {
        (doc, name): (len(head.shown), len(head.annotation.spans))
        for name in sets.kinds()
        for doc in sets.done(name)
        for head in [sets.get(name, doc)]
    }
    assert counts == {
        **{("2001", name): (5, 5) for name in ("ep", "sm", "yes")},
        **{("2005", name): (1, 1) for name in ("sm", "yes")},
        ("tr0304", "ik"): (2, 6),
        ("tr0304", "yes"): (2, 8),
    }
    first = project.spans("sm", "2005")[0]
    assert (first.quote(texts(project)["2005"]), first.attributes["Gran"]) == ("2016-05-18", "Day")


@pytest.mark.parametrize(
    ("layer", "labels"),
    [("SemArg", ["SemArg"] * 4), ("SemPred", ["Questioning"]), ("Lemma", ["ask"])],
)
def test_xmi_in_a_nested_zip(layer, labels, real, derived):
    project = derived(path := real / "nested-xmi-project.zip", "--layer", layer)
    report = load(project, path, layer=layer, unfinished=True)
    assert [span.label for span in project.spans("a-admin", "document")] == labels
    assert report.notes["relations, chain links and slots were left out"] == 4


def test_finished_work_exported_as_plain_text_is_not_no_spans(real, derived):
    project = derived(path := real / "webanno-3.6-curated.zip")
    with pytest.raises(GoldspanError, match=r"\(admin\): it is finished, but its spans can't be"):
        load(project, path)
    load(project, path, skip_bad=True, unfinished=True)
    assert list(project.store.sets.kinds()) == ["a-curation"]
    assert triples(spans_of(project, "a-curation")) == [(0, 4, "UNLABELLED")]


def test_only_ser_files_ask_for_a_new_export_but_give_the_tagset(real, derived):
    project = derived(path := real / "ser-only-project.zip")
    assert sorted(project.guideline.by_name) == ["LOC", "ORG", "PER"]
    error = run("import", path, "--set", "a", "-p", project.folder, code=1).stderr
    assert "only in .ser files" in error and "UIMA CAS JSON" in error


def test_xmi_and_json_of_one_document_agree(real, derived):
    project = derived(real / "grascco-Baastrup.xmi")
    for suffix in ("xmi", "json"):
        run_json(
            "import", real / f"grascco-Baastrup.{suffix}", "--set", suffix, "-p", project.folder
        )
    [(name, text)] = texts(project).items()
    spans = triples(project.spans("xmi", name))
    assert (name, len(text), text[0], len(spans)) == ("grascco-Baastrup", 1571, "\ufeff", 24)
    assert (spans[0], spans[-1]) == ((0, 88, "LOCATION_HOSPITAL"), (1550, 1561, "NAME_DOCTOR"))
    assert project.spans("json", name) == project.spans("xmi", name)


def test_stacked_and_sub_token_spans(real, derived):
    ranges = [(0, 6), (0, 13), (9, 10), (7, 10), (9, 13), (3, 13), (0, 10), (3, 10), (3, 17)]
    ranges += [(10, 10), (7, 7), (13, 13)]
    expected = sorted((*at, f"{n}{side}") for n, at in enumerate(ranges, 1) for side in "ab")
    path = real / "stacked-subtoken.tsv"
    [layer] = read_tsv(path.read_text("utf-8").split("\n")).layers.values()
    assert (
        sorted((start, end, values["value"]) for start, end, values, _ in layer.marks) == expected
    )
    report = load(project := derived(path), path)
    assert report.notes == {"spans cover no text, and were left out": 6}
    assert sorted(triples(spans_of(project, "a"))) == [one for one in expected if one[0] < one[1]]


def test_an_emoji_in_tsv(real, project):
    load(project, real / "emoji.tsv", label_map={"UNLABELLED": "PER"})
    assert triples(project.spans("a", "emoji")) == [(10, 11, "PER")]


def test_states_and_names_that_could_be_two_people_s(real, derived, tmp_path):
    project = derived(path := real / "gemtex-deid-project.zip")
    shutil.unpack_archive(path, folder := tmp_path / "export")
    manifest = json.loads((folder / "exportedproject.json").read_bytes())
    copies = folder / "annotation/contact.txt"
    for user, state, own, like in (
        ("locked", "IGNORE", None, "INITIAL_CAS"),
        ("gave-up", "IGNORE", "IGNORE", "INITIAL_CAS"),
        ("stopped", "IGNORE", None, "admin"),
        ("ana", "FINISHED", None, "admin"),
        ("ana1", "FINISHED", None, "INITIAL_CAS"),
    ):
        record = {"name": "contact.txt", "user": user, "state": state, "annotatorState": own}
        manifest["annotation_documents"].append(record)
        shutil.copy(copies / f"{like}.json", copies / f"{user}23456789.json")
    (folder / "exportedproject.json").write_text(json.dumps(manifest))
    load(project, folder, set_name="{annotator}", unfinished=True)
    sets = project.store.sets
    states = {name: sets.statuses(name)["contact"] for name in sets.kinds()}
    assert states == {"gave-up": "skipped", "stopped": "draft"} | dict.fromkeys(
        ["admin", "curation", "ana", "ana1"], "done"
    )
    assert project.spans("ana", "contact") and not project.spans("ana1", "contact")
    (copies / "ana23456789.json").rename(copies / "ana19999999.json")
    with pytest.raises(GoldspanError, match="can't be told whose file"):
        load(project, folder)
