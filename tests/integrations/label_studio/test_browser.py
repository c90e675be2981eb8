"""The loop against a real Label Studio, corrected in a real browser."""

from goldspan import Project, Span, preannotate, workload
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.details import details_of
from goldspan.corpus.markup import markup_to_spans
from goldspan.corpus.span import Code, Relation
from goldspan.integrations.label_studio.pull import pull
from goldspan.integrations.label_studio.push import push
from goldspan.projects.documents.guideline_changes import editing_labels
from goldspan.projects.tools.pull_recorder import PullOptions
from goldspan.projects.tools.push_plan import PushOptions
from tests.support import put, run, run_json, span_on, triples

FIRST = "S0004-06142005000500011-1"


def test_meddocan_from_import_to_gold(meddocan, editor, tmp_path):
    def goldspan(*arguments):
        return run_json(*arguments, "-p", tmp_path / "p")

    run("init", tmp_path / "p", "--guideline", "meddocan")
    goldspan("import", *sorted((meddocan / "train/brat").glob("*.txt"))[:5])
    goldspan("preannotate", "--with", "rules", "--set", "rules")
    pushed = goldspan("push", "label-studio", "--annotator", "reader")["annotators"]["reader"]
    assert pushed["sent"] == 5
    with Project(tmp_path / "p") as project:
        text, suggested = project.store.documents.get(FIRST).text, project.spans("rules", FIRST)

    editor.open(pushed["link"])
    assert editor.highlights() == [span.quote(text) for span in suggested]
    editor.add("minero", "o")
    editor.relabel("368503", "3")
    editor.delete("28016")
    editor.extend("Ignacio Navarro", through="NºCol")
    editor.finish()

    counts = goldspan("pull", "label-studio")["annotators"]["reader"]
    assert (counts["done"], counts["not_annotated_yet"]) == (1, 4)
    for report in (
        goldspan("workload", "reader"),
        goldspan("workload", "rules", "--against", "reader"),
    ):
        assert [report[key] for key in ("actions", "add", "delete", "relabel", "resize")] == [
            4,
            1,
            1,
            1,
            1,
        ]
        assert report["saving"] == len(suggested) / 4
        assert report["seconds"] > 0

    goldspan("consolidate", "reader", "--into", "gold")
    for format in ("brat", "xml"):
        assert (
            goldspan("export", "gold", "--format", format, "--out", tmp_path / format)["documents"]
            == 1
        )
    start = text.index("minero")
    assert f"PROFESION {start} {start + 6}\tminero\n" in (tmp_path / f"brat/{FIRST}.ann").read_text(
        "utf-8"
    )
    assert 'text="368503" TYPE="ID_CONTACTO' in (tmp_path / f"xml/{FIRST}.xml").read_text("utf-8")


def test_offsets_behind_emoji_line_ends_markup_and_nul(editor, project):
    text = "\ufeff👩\u200d⚕️ <b>Jose\u0301</b> &amp;\0 Alta\r\nEva en Lugo con Gil"
    put(project, "other", "hard", [], text=text)
    put(project, "other", "second", [], text="Eva vino")
    preannotate(project, "rules", "rules")
    editor.open(push(project, PushOptions(annotators=["reader"])).annotators["reader"].link)
    assert editor.highlights() == ["Eva", "Lugo"]
    editor.add("Gil", "p")
    editor.finish()
    editor.page.wait_for_selector(".lsf-htx-richtext:has-text('Eva vino')")
    editor.finish("skip")
    pull(project, PullOptions())
    expected = [
        span_on(text, "Eva", "PER"),
        span_on(text, "Lugo", "LOC"),
        span_on(text, "Gil", "PER"),
    ]
    assert triples(project.spans("reader", "hard")) == triples(expected)
    assert project.store.sets.statuses("reader") == {"hard": "done", "second": "skipped"}


def test_both_levels_of_a_guideline_go_there_and_back(editor, new_project):
    project = new_project("mapa")
    text, spans = markup_to_spans("Vino <PERSON><TITLE>don</TITLE> Gil</PERSON> hoy", "test")
    put(project, "model", "n", spans, text=text, kind=SetKind.MODEL)
    editor.open(push(project, PushOptions(annotators=["reader"])).annotators["reader"].link)
    editor.add("hoy", "d")
    editor.finish()
    pull(project, PullOptions())
    assert triples(project.spans("reader", "n")) == triples([*spans, Span(13, 16, "DATE")])


def test_a_task_sent_before_a_rename_still_shows_its_labels(editor, project):
    put(project, "model", "n", [Span(0, 3, "PER")], text="Eva y Gil", kind=SetKind.MODEL)
    push(project, PushOptions(annotators=["reader"]))
    with editing_labels(project) as labels:
        labels.rename("PER", "NAME")
    editor.open(push(project, PushOptions()).annotators["reader"].link)
    assert editor.page.locator(".lsf-label:visible", has_text="PER").count() == 0
    assert "PER" in editor.page.locator(".lsf-outliner").inner_text()
    editor.add("Gil", "p")
    editor.finish()
    pull(project, PullOptions())
    assert triples(project.spans("reader", "n")) == [(0, 3, "NAME"), (6, 9, "NAME")]


def test_attributes_codes_and_relations_go_there_and_back(editor, clinical):
    text = "No rash on aspirin or heparin"
    details = {"attributes": {"Negated": True, "Comment": "since May"}, "id": "T1"}
    links = [Relation("Causes", "T1"), Relation("Treats", "T1"), Relation("Interacts", "T3")]
    spans = [
        span_on(text, "rash", "ADE", codes=[Code("ICD10", "R21", "Skin rash")], **details),
        span_on(text, "aspirin", "Drug", relations=links),
        span_on(text, "heparin", "Drug", id="T3"),
    ]
    put(clinical, "suggestions", "note", spans, text=text, kind=SetKind.MODEL)
    editor.open(push(clinical, PushOptions(annotators=["reader"])).annotators["reader"].link)
    editor.page.locator(".htx-highlight", has_text="rash").click()
    editor.page.locator('input[name="Mild"]').click()
    editor.finish()
    pull(clinical, PullOptions())
    pulled = clinical.store.sets.get("reader", "note").annotation
    assert not pulled.carried and pulled.spans[0].codes == spans[0].codes
    expected = ["ADE 3-7 Severity=Mild", *map(str, details_of(spans))]
    assert sorted(map(str, details_of(pulled.spans))) == sorted(expected)
    assert workload(clinical, "reader").value("attribute_actions") == 1
