import re
from random import Random

import pytest

import goldspan
from goldspan import GoldspanError, Span, SynthesizeOptions
from goldspan.corpus.annotation import SetKind
from goldspan.guidelines.violations import find_violations
from goldspan.privacy.mask_kinds import MaskKind
from goldspan.privacy.surrogates.languages import FEMALE, language
from goldspan.privacy.synthetic.llm_paragraph import lengthened
from goldspan.privacy.synthetic.placeholders import Refiller
from goldspan.projects.measures.preannotator_comparison import Contestant, compare
from goldspan.projects.release.placeholder_refill import refill
from tests.support import jsonl, load, marked, put, run, texts

NOTE, NAME = "Seen: Ann Lee.\n\nAnn Lee", [Span(6, 13, "NAME"), Span(16, 23, "NAME")]


@pytest.fixture
def synthesized(new_project, tmp_path):
    def make(count, **options):
        project = new_project("meddocan" if options.get("language") == "es" else "hipaa")
        out = tmp_path / f"{project.folder.name}-notes"
        report = goldspan.synthesize(count, out, SynthesizeOptions(**options))
        load(project, out)
        return project, report

    return make


@pytest.mark.parametrize("code", ["en", "es"])
def test_notes_are_seeded_varied_and_valid(synthesized, code):
    first, again, other = (synthesized(40, language=code, seed=seed)[0] for seed in (1, 1, 2))
    assert texts(first) == texts(again)
    assert set(texts(first).values()).isdisjoint(texts(other).values())
    orders = set()
    for doc, text in texts(first).items():
        assert list(find_violations(text, first.spans("a", doc), first.guideline)) == []
        orders.add(tuple(span.label for span in first.spans("a", doc)[:8]))
    assert len(orders) > 20


def test_templates_and_lexicons_can_be_replaced(files, new_project, tmp_path):
    own = "headers: ['Ward {ward}']\nlabels: {ward: LOCATION}\ndrawn: {ward: ['7#']}\n"
    folder, project = files({"t.yaml": own, "n.txt": "\ufeffO'{x}#\r\n\r\n"}), new_project("hipaa")
    options = ["--templates", folder / "t.yaml", "--lexicon", f"family={folder / 'n.txt'}"]
    run("synthesize", "--count", 10, "--out", tmp_path / "out", *options)
    load(project, tmp_path / "out")
    found = [marked(project, "a", doc) for doc in texts(project)]
    assert all(re.fullmatch(r"7\d", own[0][0]) and own[0][1] == "LOCATION" for own in found)
    assert any(words.endswith("O'{x}#") for own in found for words, _ in own)


@pytest.mark.parametrize(
    ("templates", "message"),
    [
        ("headers: ['{nope}']", "nothing fills the slot"),
        ("headers: []", "headers"),
        ("labels: {age: NOPE}", "NOPE is not a label"),
        ("drawn: {record: ['{{nope}}']}", "pattern"),
        ("- a list", "t.yaml"),
    ],
)
def test_bad_templates_write_nothing(files, tmp_path, templates, message):
    options = SynthesizeOptions(templates=files({"t.yaml": templates}) / "t.yaml")
    with pytest.raises(GoldspanError, match=message):
        goldspan.synthesize(3, tmp_path / "out", options)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "paragraph",
    [
        "I'm sorry, but writing medical records is not something for me.",
        "Sure! The chest was clear and the temperature was normal on arrival.",
        "The chest was clear, as was confirmed later by Dr. Jones on the ward.",
        "The chest was clear when it was examined again on 3/4/2019.",
        "Lee had a clear chest, and the temperature was normal on arrival.",
        "The chest was clear.",
    ],
)
def test_refusals_chatter_and_unmarked_identifiers_are_dropped(paragraph):
    assert lengthened(NOTE, NAME, paragraph) is None


def test_a_paragraph_that_repeats_an_identifier_has_it_marked():
    text, spans = lengthened(NOTE, NAME, "On the ward Ann Lee had a clear chest and no fever.")
    assert [span.quote(text) for span in spans] == ["Ann Lee"] * 3


def test_a_real_model_lengthens_notes_and_reports_say_so(synthesized, model_file):
    plain, _ = synthesized(8)
    longer, report = synthesized(8, llm={"model": str(model_file)})
    grown = texts(longer).keys() - texts(plain).keys()
    assert len(grown) == report.notes["notes were lengthened"] > 0
    for doc in grown:
        before = doc.partition("-by-")[0]
        assert len(texts(longer)[doc]) > len(texts(plain)[before])
        assert set(marked(longer, "a", doc)) == set(marked(plain, "a", before))
        put(longer, "m", doc, [], kind=SetKind.MODEL)
    assert f"{model_file.stem} wrote part" in goldspan.score(longer, "m", "a").warnings[-1]


@pytest.mark.parametrize("format", ["brat", "jsonl"])
def test_reports_mark_synthetic_documents(synthesized, format):
    project, _ = synthesized(3, format=format)
    scored = goldspan.statistics(project, "a"), compare(project, [Contestant("r", "rules")], "a")
    assert all("3 of these 3 documents are synthetic" in one.warnings[-1] for one in scored)


def test_refilled_fields_fit_each_other():
    kinds = {
        "first": MaskKind.FIRST_NAME,
        "last": MaskKind.LAST_NAME,
        "age": MaskKind.AGE,
        "d": MaskKind.DATE,
    }
    refiller = Refiller(language("en"), Random(0), lambda n: n in kinds and ("X", kinds[n]))
    text, spans = refiller.refill("[first 1] [last 1], [age], born [d], came on [d].")
    first, last, age, born, came = (span.quote(text) for span in spans)
    assert first != last and int(came[-4:]) - int(born[-4:]) - int(age) in (0, 1)


def test_placeholders_are_filled_coherently(new_project, files, tmp_path):
    project = new_project("hipaa")
    notes = ["Mrs __first_name_1__ came on [DATE] with [**Name 2**].", "<first name 1>, [sic]"]
    masked = files({"m.jsonl": jsonl(*({"text": text, "subject": "p"} for text in notes))})
    report = refill(project, [masked], tmp_path / "out", label_map={"first_name": "NAME"})
    load(project, tmp_path / "out")
    first, second = sorted((marked(project, "a", doc) for doc in texts(project)), key=len)[::-1]
    assert [label for _, label in first] == ["NAME", "DATE", "NAME"] and second == first[:1]
    assert first[0][0] in language("en").first_names[FEMALE].words
    assert report.notes.total() == 1 and any(t.endswith("[sic]") for t in texts(project).values())
    refused = run(
        "refill", files({"a.txt": "x"}), "--out", tmp_path / "2", "-p", project.folder, code=1
    )
    assert "--map" in refused.stderr and not (tmp_path / "2").exists()
