from collections import Counter
from random import Random

import numpy as np
import pytest
from nervaluate import Evaluator
from pytest import approx
from seqeval import metrics as seqeval
from sklearn import metrics as sklearn

import goldspan
from goldspan import Document, GoldspanError, Span, errors, matrix, score
from goldspan.analysis.workload.edit_distance import Costs, edit_script
from tests.projects.measures.readings import LABELS, TEXT, add_readings, classes, iob, over, row
from tests.support import NAMES, add_marked, dump, put, span_on

THREE = ("precision", "recall", "f1")


@pytest.fixture
def read(project):
    return add_readings(project, "ab")


def three(report, measure, slice="all"):
    return [row(report, name, slice, measure).value for name in THREE]


def test_strict_scores_equal_seqevals(project, read):
    ours, right = ([iob(spans) for spans in read[name].values()] for name in "ab")
    peer, report = (
        seqeval.classification_report(right, ours, output_dict=True),
        score(project, "a", "b"),
    )
    for name in (*LABELS, "all"):
        expected = list(peer.get(name, peer["micro avg"]).values())[:3]
        assert three(report, "strict", name) == approx(expected)


def test_overlap_and_blind_scores_equal_nervaluates(project, read):
    ours, right = (
        [
            [{"label": s.label, "start": s.start, "end": s.end - 1} for s in spans]
            for spans in read[n].values()
        ]
        for n in "ab"
    )
    peer = Evaluator(right, ours, list(LABELS), loader="dict").evaluate()["overall"]
    report = score(project, "a", "b", measures="all")
    for measure, theirs in (("strict", "strict"), ("blind", "exact"), ("overlap", "ent_type")):
        assert three(report, measure) == approx([getattr(peer[theirs], name) for name in THREE])
    assert (
        report.value("correct", "blind-overlap")
        == peer["partial"].correct + peer["partial"].partial
    )


def painted(reading):
    return [
        next((span.label for span in spans if span.start <= at < span.end), "O")
        for spans in reading.values()
        for at in range(len(TEXT))
    ]


def test_token_and_character_scores_equal_scikit_learns(project, read):
    report = score(project, "a", "b", measures=["tokens", "IOB-exact", "binary", "characters"])
    tags = [f"{place}-{label}" for label in LABELS for place in "BI"]
    for measure, view, labels in (
        ("tokens", classes, LABELS),
        ("iob-exact", lambda one: [tag for spans in one.values() for tag in iob(spans)], tags),
        ("binary", lambda one: [label != "O" for label in classes(one)], [True]),
        ("characters", painted, LABELS),
    ):
        sides = view(read["b"]), view(read["a"])
        peer = sklearn.precision_recall_fscore_support(*sides, labels=labels, average="micro")
        assert three(report, measure) == approx(peer[:3])
    assert report.value("macro_f1") == approx(
        sklearn.f1_score(*sides, labels=LABELS, average="macro")
    )
    confusion = errors(project, "a", "b").tables["character_confusion"].iloc[:, 1:]
    assert np.array_equal(
        confusion, sklearn.confusion_matrix(*sides, labels=[*sorted(LABELS), "O"])
    )


def test_several_references_are_pooled_and_a_wrong_beginning_earns_half(project):
    put(project, "model", "n", [over(0, 1)], text=TEXT)
    put(project, "a", "n", [over(0, 1)])
    put(project, "b", "n", [over(0, 0), over(1, 1), over(5, 5)])
    report = score(project, "model", ["a", "b"], measures="all", by="annotator")
    assert [report.value("recall", m) for m in ("iob-exact", "iob-partial", "binary")] == [
        0.6,
        0.7,
        0.8,
    ]
    assert [row(report, "recall", name).value for name in "ab"] == [1, 0]


def test_an_entity_is_hidden_only_if_every_mention_is(project):
    [doc] = add_marked(
        project, "gold", "<PER>Ana</PER>, <PER>ana</PER>, <PER>Eva</PER>, <LOC>La Paz</LOC>"
    )
    put(
        project,
        "a",
        doc,
        [Span(0, 3, "PER"), Span(10, 13, "ORG"), Span(15, 17, "LOC"), Span(18, 21, "LOC")],
    )
    report = score(project, "a", "gold", measures="entities", direct=["per"], direct_weight=2)
    names = ("recall", "direct_recall", "quasi_recall", "weighted_recall", "documents_undone")
    assert [report.value(name, "entities") for name in names] == [2 / 3, 1 / 2, 1, 3 / 5, 1]


def test_meddocans_leak_and_merged_spans(project):
    [doc] = add_marked(
        project, "gold", "Vino <PER>Ana</PER>-<PER>Gil</PER>. Es de <LOC>Lugo</LOC>.\n\nFin"
    )
    put(project, "a", doc, [Span(5, 12, "ORG")])
    report = score(project, "a", "gold", measures="meddocan")
    assert (report.value("leak"), report.value("recall", "meddocan-2-strict")) == (3 / 3, 0)
    assert three(report, "meddocan-2-merged")[:2] == [1, 0.5]


def test_each_level_of_a_hierarchy_is_scored(files, new_project):
    source = "name: g\nlabels: [{name: PER}, {name: FIRST, parent: PER}]"
    project = new_project(files({"g.yaml": source}) / "g.yaml")
    [doc] = add_marked(project, "gold", "<PER><FIRST>Ana</FIRST> Gil</PER>")
    put(project, "a", doc, [Span(0, 7, "PER")])
    report = score(project, "a", "gold", by="level")
    assert [row(report, "recall", level).value for level in "12"] == [1, 0]
    assert row(report, "precision", "2").reason == "nothing was suggested"


def test_a_slice_is_scored_as_its_documents_alone_would_be(project, read):
    for doc in list(read["a"])[::2]:
        put(project, "ward-a", doc, read["a"][doc])
    sliced, alone = (
        score(project, "a", "b", by=["WARD", "label, ward"]),
        score(project, "ward-a", "b"),
    )
    for name, same in (("A", "all"), ("PER, A", "PER")):
        assert list(row(sliced, "f1", name)[4:7]) == list(row(alone, "f1", same)[4:7])
    with pytest.raises(GoldspanError, match="No document has `floor`"):
        score(project, "a", "b", by="floor")


def test_a_subjects_documents_are_resampled_together(new_project):
    widths = []
    for subjects in (100, 4):
        project = new_project()
        with project.store.transaction():
            for number in range(100):
                project.store.documents.add(
                    Document(f"d{number}", TEXT, subject=f"s{number % subjects}")
                )
                put(project, "gold", f"d{number}", [over(0, 0)])
                put(project, "a", f"d{number}", [over(0, 0)] * (number % 2))
        recall = row(score(project, "a", "gold"), "recall")
        widths.append(recall.high - recall.low)
    assert widths[0] == approx(2 * 1.96 * 0.05, abs=0.025) and widths[1] > 0.7


def test_no_miss_in_a_sample_is_not_proof_of_none(project):
    add_marked(project, "gold", *["<PER>Ana</PER>"] * 10)
    assert row(score(project, "gold", "gold"), "recall").low == approx(0.025 ** (1 / 10))


def test_a_paired_test_tells_a_better_set_from_an_equal_one(project, read):
    for doc in read["a"]:
        put(project, "right", doc, read["b"][doc])
        put(project, "twin", doc, read["a"][doc])
    better, equal = (score(project, name, "b", versus="a") for name in ("right", "twin"))
    assert better.value("f1_lead") == approx(1 - equal.total.f1)
    assert better.value("f1_p") < 0.01 and equal.value("f1_p") == 1


def test_labels_can_be_counted_as_one(project, read):
    as_one = score(project, "a", "b", label_map={"*": "ANY"})
    assert as_one.total.f1 == approx(
        score(project, "a", "b", measures="blind").value("f1", "blind")
    )


def test_errors_are_listed_in_context(project):
    text = "Ana vive en La Paz con Eva"
    put(
        project,
        "gold",
        "n",
        [span_on(text, *one) for one in (("Ana", "PER"), ("La Paz", "LOC"), ("Eva", "PER"))],
        text=text,
    )
    put(
        project,
        "a",
        "n",
        [span_on(text, *one) for one in (("Ana", "ORG"), ("vive", "LOC"), ("Paz", "LOC"))],
    )
    tables = errors(project, "a", "gold").tables
    assert list(tables["errors"]["error"]) == [
        "wrong_label",
        "spurious",
        "wrong_boundary",
        "missed",
    ]
    assert tables["errors"]["context"][3] == "Ana vive en La Paz con [[Eva]]"
    assert list(tables["confusion"].iloc[2]) == ["PER", 0, 1, 0, 1]


def test_a_matrix_across_projects_under_a_label_mapping(project, new_project, files):
    other = new_project(files({"g.yaml": "name: g\nlabels: [{name: WHO}]"}) / "g.yaml")
    add_marked(project, "gold", *(f"Vino <PER>{a}{b}</PER> ayer" for a in NAMES for b in "xyz"))
    add_marked(
        other, "gold", *(f"Vino {a}{b} con <WHO>{b}{len(a)}</WHO>" for a in NAMES for b in "xyz")
    )
    corpora, before = ["gold", f"{other.folder}/gold"], dump(project)
    with pytest.raises(GoldspanError, match="lacks: WHO"):
        matrix(project, corpora, ["crf"])
    tables = matrix(project, corpora, ["crf"], label_map={"who": "per"}).tables
    cells = tables["matrix"].iloc[:, 2:].to_numpy()
    assert list(cells.diagonal()) == [1, 1] and cells[0, 1] < 0.5
    assert tables["tests"]["p"].iloc[-1] < 0.05 and dump(project) == before


@pytest.mark.parametrize("seed", range(5))
def test_stored_spans_score_and_edit_as_plain_ones_do(project, seed):
    random = Random(seed)
    kinds = [{}, {"confidence": 0.5}, {"note": 'not "fragments"'}]

    def reading():
        starts = random.choices(range(0, 30, 3), k=random.randrange(8))
        spans = [
            Span(
                at,
                at + random.choice([3, 5]),
                random.choice(["PER", "LOC"]),
                **random.choice(kinds),
            )
            for at in starts
        ]
        return spans + [Span.over([(0, 1), (2, 3)], "PER")] * (random.random() < 0.2)

    pairs = {doc: (reading(), reading()) for doc in add_marked(project, None, *["x" * 40] * 30)}
    for doc, sides in pairs.items():
        for name, spans in zip("ab", sides, strict=True):
            put(project, name, doc, spans)
    report = goldspan.workload(project, "a", "b")
    for doc, (ours, theirs) in pairs.items():
        effort = report.workload.by_document[doc]
        assert effort.actions == len(edit_script(ours, theirs, Costs()))
        assert effort.exact_boundary_actions == len(edit_script(ours, theirs, resize=False))
    right = sum(
        (Counter(s.key for s in ours) & Counter(s.key for s in theirs)).total()
        for ours, theirs in pairs.values()
    )
    f1 = 2 * right / sum(len(ours) + len(theirs) for ours, theirs in pairs.values())
    assert report.value("f1") == goldspan.score(project, "a", "b").value("f1") == pytest.approx(f1)
