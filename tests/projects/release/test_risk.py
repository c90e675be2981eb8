import pytest

import goldspan
from goldspan import GoldspanError, ImportOptions
from goldspan.corpus.annotation import SetKind
from goldspan.projects.release.masking_cost import utility
from goldspan.projects.release.reidentification_risk import entity_risk, linkage
from tests.support import add_marked, add_notes, marked, put, run, run_json

KNOWN = """name,job,age,town
Ann Lee,pilot,41,Wick
Bob Roy,pilot,44,Bath
Cy Orr,pilot;actor,58,Bath
Di Fox,nurse,47,Hull
"""


@pytest.fixture
def clinic(new_project):
    return new_project("hipaa")


def test_the_sweep_needs_no_project_and_draws_its_curves(tmp_path):
    risks = run_json("risk", "dates", "--trials", 2000, "--plot", "r.svg", cwd=tmp_path)["risks"]
    assert len(risks) == 10 and "encounter" in (tmp_path / "r.svg").read_text()
    assert all(one["data_set"] > one["patient"] > one["encounter"] for one in risks)
    groups = [one["largest_group"] for one in risks]
    assert groups == sorted(groups, reverse=True) and groups[0] > groups[-1]


def test_the_risk_of_a_set_comes_from_its_dates_and_its_misses(new_project):
    project, dates, missed = new_project("meddocan"), 0, 0
    for doc, spans in add_notes(project, 10, 10).items():
        own = [span for span in spans if span.label == "FECHAS"]
        dates, missed = dates + len(own), missed + len(own[:1])
        put(project, "m", doc, [s for s in spans if s not in own[:1]], kind=SetKind.MODEL)
    found = run_json("risk", "dates", "--set", "m", "--against", "a", "-p", project.folder)
    assert found["measured_leak"] == pytest.approx((missed + 0.5) / (dates + 1))
    [risk] = found["risks"]
    assert risk["day"] == found["measured_leak"] and risk["data_set"] > risk["patient"]


def test_the_adversary_names_the_words_that_gave_a_subject_away(clinic, files):
    add_marked(clinic, "a", "<NAME>Ann Lee</NAME> is a falconer.", subject="Ann Lee")
    add_marked(clinic, "a", "<NAME>Bob Roy</NAME> is a patient.", subject="Bob Roy")
    background = files({"ann_lee.txt": "Ann Lee, falconer", "bob_roy.txt": "Bob Roy, baker"})
    found = linkage(clinic, "a", background)
    assert (found.value("reidentified_unmasked"), found.value("reidentified")) == (1, 0.75)
    assert list(found.tables["links"]["words_that_gave_it_away"]) == ["falconer", ""]
    shown = run("risk", "linkage", "a", "--background", background, "-p", clinic.folder).stdout
    assert "falconer" in shown
    with pytest.raises(GoldspanError, match="no entry matches the subject or the id"):
        linkage(clinic, "a", files({"x.txt": "one", "y.txt": "two"}))


def test_checks_against_known_entities(clinic, files):
    add_marked(clinic, "a", "<NAME>Bob Roy</NAME>, <AGE>44</AGE>, a pilot", subject="Bob Roy")
    add_marked(clinic, "a", "<NAME>Ann Lee</NAME>, Lee, a pilot", subject="ann lee")
    known, settings = files({"k.csv": KNOWN}) / "k.csv", {"labels": {"AGE": "generalise"}}
    found = entity_risk(clinic, "a", known, k=2, t=5, settings=settings)
    # Bob could have any of four names, and any of the three ages in the forties.
    assert found.tables["documents"].to_numpy().tolist() == [
        ["d1", 0, 1, 4, "lee, pilot"],
        ["d0", 1, 2, 12, "40 49, pilot"],
    ]
    assert [found.value(name) for name in ("k_safe", "k_confusable", "t_plausible")] == [
        0,
        0.5,
        0.5,
    ]
    assert (
        "lee, pilot" in run("risk", "entities", "a", "--known", known, "-p", clinic.folder).stdout
    )


def test_c_sanitise_marks_the_terms_that_point_to_the_subject(new_project, files):
    project = new_project("identifiers")
    add_marked(project, None, "Ann Lee, the falconer, likes tea.", subject="Ann Lee")
    texts = {f"{number}.txt": "the baker likes tea" for number in range(20)}
    background = files(texts | {"ann.txt": "Ann Lee the falconer likes tea"})
    options = ["--with", "c-sanitise", "--set", "c", "-p", project.folder]
    assert "--background" in run("preannotate", *options, code=1).stderr
    run("preannotate", *options, "--background", background)
    assert marked(project, "c", "d0") == [("Ann Lee", "QUASI"), ("falconer", "QUASI")]


def test_utility_falls_only_where_the_class_was_in_the_masked_words(clinic):
    for number in range(40):
        town, organ = ("Wick", "Bath")[number % 2], ("heart", "lung")[number % 4 < 2]
        note = f"From <LOCATION>{town}</LOCATION>, with {organ} pain."
        add_marked(clinic, "a", note, metadata={"town": town, "ward": organ})
    kept, lost = (utility(clinic, "a", field, seeds=3) for field in ("ward", "town"))
    assert (kept.value("accuracy_masked"), kept.value("accuracy_change")) == (1, 0)
    change = lost.figures.query("figure == 'accuracy_change'").iloc[0]
    assert change.low < change.value < change.high < -0.2
    assert "--predict" in run("utility", "a", "--predict", "x", "-p", clinic.folder, code=1).stderr


def test_masking_real_biographies_leaves_less_to_link(corpora, new_project, files):
    project = new_project("identifiers")
    options = ImportOptions(set_name="{folder}", label_map={"a": "QUASI"}, align=True)
    goldspan.import_files(project, [corpora / "biographies.zip"], options)
    background = files({f"{one.id}.txt": one.text[:60] for one in project.documents()})
    found = linkage(project, "annotator_1", background)
    assert found.value("reidentified_unmasked") > found.value("reidentified")
