"""Suggestions with nothing corrected. The sentences are invented, and are in no grammar."""

import pytest
from hypothesis import given
from hypothesis import settings as limits

from goldspan import Document, preannotate, train
from goldspan.corpus.markup import markup_to_spans
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.guideline import Guideline, Label
from goldspan.guidelines.yaml_loader import load_guideline
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.starter.invented_text import GRAMMARS, TextGenerator
from goldspan.preannotators.starter.network_and_rules import by_network_and_rules
from goldspan.preannotators.starter.span_edges import with_included_words, with_mended_edges
from goldspan.preannotators.starter.starter import Starter
from goldspan.preannotators.starter.starter_model import KINDS
from tests.support import ROOT, add_marked, awkward_text, marked, run, span_on

HIPAA = load_guideline("hipaa")
ENGLISH = [
    "PT: <NAME>OKAFOR, JUNE</NAME>   MRN <MEDICAL_RECORD>40118823</MEDICAL_RECORD>",
    "PT: <NAME>OKAFOR, JUNE</NAME>   DOB <DATE>02/09/1951</DATE>",
    "Dear <NAME>Tobias</NAME>,\nYour results were normal.",
    "Discussed with Drs. <NAME>Haldane</NAME> and <NAME>Mbeki</NAME>, who agree.",
    "Her nephew <NAME>Anselm</NAME> will drive her home.",
    "Dressing changed by <NAME>Noor Halabi</NAME>, RN",
    "pt here w/ wife <NAME>marisol</NAME>, seen by dr <NAME>kowalczyk</NAME> last wk",
    "Referred by Dr. <NAME>A.B. van der Meer</NAME> for a second opinion.",
    "LAST DOSE <DATE>OCT 9</DATE>. RTC <DATE>4/12</DATE>.",
    "<AGE>71</AGE>F with chest pain, BP 132/84.",
    "Daughter's cell is <PHONE>9375550142</PHONE>.",
    "Mail to <LOCATION>PO Box 4417</LOCATION> as she asked.",
    "Transferred from <ORGANIZATION>Larkfield Memorial Hospital</ORGANIZATION> overnight.",
    "DR. <NAME>LEE</NAME> DECLINES TO OPERATE.",
    "DR. <NAME>LEE</NAME> DECLINES",
    "His wife (<PHONE>218-555-0199</PHONE>, evenings) will call.",
    "tel <PHONE>617-555-0142</PHONE> (<PHONE>617-555-0143</PHONE>)",
    "Foley removed. Parkinson disease is stable. Will start Eliquis 5 mg, and may go home.",
]
OTHERS = [
    ("de", "Herr <NAME>Jonas Brückner</NAME> kam am <DATE>3. März 2021</DATE> mit Fieber zu uns."),
    ("es", "La paciente <NAME>Nuria Belmonte Sanz</NAME> vive sola en <LOCATION>Lugo</LOCATION>."),
    ("fr", "Nous avons revu Madame <NAME>Odile Perrault</NAME> le <DATE>12 avril 2022</DATE>."),
    ("nl", "Wij zagen mevrouw <NAME>De Wilde</NAME> op <DATE>4 juni 2020</DATE> op de poli."),
    ("de", "Er ist wach, RR 130/80. Tochter <NAME>Ilka</NAME> kommt am <DATE>17.6.</DATE> vorbei."),
    ("es", "Avisar al busca <PHONE>718204</PHONE> si sube la fiebre. Glasgow 15, Barthel 60."),
    ("fr", "Patiente vue ce jour, NIR <SSN>2 54 07 75 114 032 18</SSN>, signe de Murphy négatif."),
    ("nl", "<DATE>12/4</DATE> nacht: heeft goed geslapen, overlegd met vpk <NAME>noortje</NAME>"),
]


def found(guideline, text, settings=None, **details):
    spans = Starter(guideline, settings or {}).suggest(Document("d", text, **details))
    return [(span.quote(text), span.label) for span in spans]


def check(guideline, markup, **details):
    text, spans = markup_to_spans(markup, "test")
    assert found(guideline, text, **details) == [(span.quote(text), span.label) for span in spans]


@pytest.fixture(params=["core", pytest.param("encoder", marks=pytest.mark.full)])
def either(request):
    if request.param == "encoder":
        request.getfixturevalue("encoder")


@pytest.mark.parametrize("markup", ENGLISH)
def test_messy_english(either, markup):
    check(HIPAA, markup)


@pytest.mark.parametrize(("language", "markup"), OTHERS)
def test_other_languages_whether_stated_or_not(either, language, markup):
    check(HIPAA, markup, language=language)
    check(HIPAA, markup)


def test_a_users_own_labels_get_suggestions_by_their_kinds(either):
    labels = [{"name": "PERSONNE"}, {"name": "VILLE"}, {"name": "QUAND", "kind": "date"}]
    check(
        Guideline.model_validate({"name": "own", "labels": labels}),
        "M. <PERSONNE>Henri Dufresne</PERSONNE> réside à <VILLE>Toulouse</VILLE> depuis le "
        "<QUAND>2 juin 2015</QUAND>.",
    )


def test_a_users_own_patterns_and_terms_outrank_it(either):
    labels = [
        label.model_copy(update={"dictionary": ("Spaulding",)})
        if label.name == "ORGANIZATION"
        else label
        for label in HIPAA.labels
    ]
    labels.append(Label(name="STUDY_ARM", patterns=[r"TRX-\d{6}"]))
    check(
        Guideline(
            **{name: getattr(HIPAA, name) for name in HIPAA.model_fields_set} | {"labels": labels}
        ),
        "Study ID <STUDY_ARM>TRX-448120</STUDY_ARM>. Discussed with <ORGANIZATION>Spaulding"
        "</ORGANIZATION>, and with Dr. <NAME>Ines Spaulding</NAME>.",
    )


def test_labels_of_no_known_kind_get_nothing():
    guideline = Guideline.model_validate({"name": "g", "labels": [{"name": "THEME"}]})
    assert found(guideline, "Discussed with Dr. Haldane on 3 May 2021.") == []


def test_a_higher_miss_cost_marks_more():
    files = sorted((ROOT / "benchmarks/clinical_notes/en/tuning").glob("*"))[:8]
    text, _ = markup_to_spans("\n".join(file.read_text() for file in files), "notes")
    plain, careful = (found(HIPAA, text, {"miss_cost": cost}) for cost in (1, 20))
    assert sum(len(quote) for quote, _ in careful) > sum(len(quote) for quote, _ in plain)


def test_a_unit_of_time_is_no_name():
    text = "Mo called last wk, and again in 3 mos"
    spans = [span_on(text, words, "NAME", confidence=0.9) for words in ("Mo", "wk", "mos")]
    assert with_mended_edges(spans, text, HIPAA, "en") == spans[:1]


@pytest.mark.parametrize(
    ("language", "label", "text", "cut", "mended"),
    [
        ("nl", "NAME", "Berg, A. van der, 71", "Berg, A. van der,", "Berg, A. van der"),
        ("fr", "NAME", "le Dr M. Dupont", "M. Dupont", "M. Dupont"),
        ("fr", "NAME", "avec M. Colin", "M. Colin", "Colin"),
        ("fr", "NAME", "avec M. C. Roy", "M. C. Roy", "M. C. Roy"),
        ("de", "NAME", "Lehrerin Fr. Rehm", "Fr. Rehm", "Rehm"),
        ("en", "NAME", "with M. Colin", "M. Colin", "M. Colin"),
        ("nl", "LOCATION", "in 's-Hertogenbosch", "'s-Hertogenbosch", "'s-Hertogenbosch"),
        ("en", "DATE", "from 2019-present", "2019-", "2019"),
        ("en", "DATE", "born in '98, well", "'98,", "'98"),
        ("en", "PHONE", "Call Bo (5550142)", "(5550142", "5550142"),
        ("en", "PHONE", "Call (617) 555-0142", "617) 555-0142", "(617) 555-0142"),
        ("en", "MEDICAL_RECORD", "Age 34MRN 4410938Town", "4410938", "4410938"),
        ("en", "VEHICLE", "plate ABC1234", "1234", "ABC1234"),
    ],
)
def test_a_span_starts_and_ends_where_a_person_would_draw_it(language, label, text, cut, mended):
    spans = with_mended_edges([span_on(text, cut, label, confidence=0.9)], text, HIPAA, language)
    assert [span.quote(text) for span in spans] == [mended]


def test_a_small_letter_is_a_name_only_inside_a_line():
    text = "saw mr k\nb"
    spans = [span_on(text, letter, "NAME", confidence=0.9) for letter in "kb"]
    assert with_mended_edges(spans, text, HIPAA, "en") == spans[:1]


def test_a_title_alone_is_no_name():
    text = "Son mari, M. Jean Perrault"
    assert not with_mended_edges([span_on(text, "M.", "NAME", confidence=0.9)], text, HIPAA, "fr")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Patient nonagénaire, vit seul et refuse toute aide.", "nonagénaire"),
        ("Die zweiundneunzigjährige Patientin ist langjährig bei uns.", "zweiundneunzig"),
        ("Het is een eenennegentigjarige man met een minderjarige zoon.", "eenennegentig"),
        ("Llame a su casa (tel. (+34) 982 29 60 00) si hay fiebre.", "(+34) 982 29 60 00"),
    ],
)
def test_rules_cover_forms_that_english_lacks(text, words):
    assert [quote for quote, _ in found(HIPAA, text)] == [words]


@pytest.mark.parametrize(("label", "kept"), [("PLACE", ["12 Elm Way"]), ("ORGANISATION", [])])
def test_a_doubt_about_the_edge_alone_does_not_drop_a_span(label, kept):
    guideline, text = Guideline(name="own", labels=[Label(name=label)]), "At 12 Elm Way, 3b"
    doc = TokenizedDocument(Document("d", text), tokenize(text), ())
    doc.by_starter = [span_on(text, "12 Elm Way", label, confidence=0.55)]
    assert not by_network_and_rules(doc, guideline)
    doc.by_starter.append(span_on(text, "12 Elm Way, 3b", label, confidence=0.43))
    assert [span.quote(text) for span in by_network_and_rules(doc, guideline)] == kept


def test_a_number_is_never_cut():
    text = "ref AB4410938X, pH 7.35"
    cut = [
        span_on(text, "4410938", "MEDICAL_RECORD", confidence=0.9),
        span_on(text, "35", "AGE", confidence=0.9),
    ]
    assert with_mended_edges(cut, text, HIPAA, "en") == [
        span_on(text, "AB4410938X", "MEDICAL_RECORD", confidence=0.9)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Worked there in 1974-75.",
        "He served 1974-75 in the army.",
        "Army service, 1974\u201375, uneventful.",
    ],
)
def test_a_range_of_years_is_one_date(text):
    assert found(HIPAA, text) == [(text[text.index("1974") :][:7], "DATE")]


@pytest.mark.parametrize("decade", ["1970s", "2000s", "1980's"])
@pytest.mark.parametrize("before", ["Appendectomy in the", "He has smoked since the early"])
def test_a_decade_is_one_date(before, decade):
    assert found(HIPAA, f"{before} {decade}, uneventful.") == [(decade, "DATE")]


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("She is one hundred and two years old.", "one hundred and two"),
        ("A one-hundred-two-year-old man.", "one-hundred-two"),
        ("He is ninety two years old.", "ninety two"),
    ],
)
def test_an_age_in_words_is_marked_whole(text, age):
    assert found(HIPAA, text) == [(age, "AGE")]


@pytest.mark.parametrize(
    ("language", "text", "part", "whole"),
    [
        ("en", "Aged one hundred and two and well.", "one", "one hundred and two"),
        ("es", "Mujer de noventa y dos años y un hijo", "dos años", "noventa y dos años"),
        ("fr", "Âgée de quatre-vingt-douze ans", "douze", "quatre-vingt-douze"),
        ("en", "Aged two, one of three", "two", "two"),
        ("nl", "de zoon en twee jaar", "twee", "twee"),
        ("sw", "miaka tisini na mbili", "mbili", "mbili"),
    ],
)
def test_part_of_an_age_in_words_is_widened_to_the_whole_number(language, text, part, whole):
    cut = span_on(text, part, "AGE", confidence=0.9)
    assert [one.quote(text) for one in with_mended_edges([cut], text, HIPAA, language)] == [whole]


@limits(max_examples=40)
@given(awkward_text)
def test_any_text_gets_spans_that_lie_in_it_and_apart(text):
    text = f"{text} Dr. Haldane {text}"
    spans = sorted(Starter(HIPAA, {}).suggest(Document("d", text)), key=lambda span: span.start)
    edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(text)]
    assert edges == sorted(edges)


def test_it_keeps_helping_with_labels_that_no_correction_has_had(either, new_project):
    project = new_project("hipaa")
    add_marked(
        project, "a", *(f"Seen on <DATE>3/{day}/2021</DATE>. No fever." for day in range(1, 7))
    )
    train(project, "ensemble", "a")
    [name] = add_marked(project, None, "Seen on 4/2/2021. Her nephew anselm will drive her home.")
    preannotate(project, "ensemble", "m")
    assert marked(project, "m", name) == [("4/2/2021", "DATE"), ("anselm", "NAME")]


@pytest.mark.parametrize("kind", ["starter", "ensemble"])
def test_a_roster_adds_to_it(new_project, files, kind):
    project = new_project("hipaa")
    add_marked(project, "a", *ENGLISH)
    train(project, "ensemble", "a")
    [name] = add_marked(project, None, "Trial of quillfeather was stopped.")
    preannotate(project, kind, "before")
    assert marked(project, "before", name) == []
    roster = files({"staff.csv": "first name,last name\nIda,Quillfeather\n"}) / "staff.csv"
    run("preannotate", "--with", kind, "--set", "m", "--roster", roster, "-p", project.folder)
    assert marked(project, "m", name) == [("quillfeather", "NAME")]


@pytest.mark.parametrize("kind", ["starter", "ensemble"])
def test_what_a_roster_lists_is_marked_whole_and_under_its_label(new_project, files, kind):
    project = new_project("hipaa")
    add_marked(project, "a", *ENGLISH)
    train(project, "ensemble", "a")
    text = "will kowalczyk is ready. Keisha Stable went to Grace Mercy. Case no. 7712345."
    [name] = add_marked(project, None, text)
    rows = "name,mrn\nWill Kowalczyk,7712345\nKeisha Stable,\nGrace Mercy,\n"
    roster = files({"people.csv": rows}) / "people.csv"
    run("preannotate", "--with", kind, "--set", "m", "--roster", roster, "-p", project.folder)
    names = [(words, "NAME") for words in ("will kowalczyk", "Keisha Stable", "Grace Mercy")]
    assert marked(project, "m", name) == [*names, ("7712345", "MEDICAL_RECORD")]


@pytest.mark.slow
@pytest.mark.parametrize("language", sorted(file.stem for file in GRAMMARS.glob("*.yaml")))
def test_a_grammar_expands_whole_into_kinds_that_the_network_has(language):
    inventor, kinds = TextGenerator(language, seed=0), set()
    for document, spans in (inventor.document() for _ in range(150)):
        assert not set(document.text) & set("{}¶")
        assert all(span.quote(document.text) == span.quote(document.text).strip() for span in spans)
        kinds |= {span.label for span in spans}
    assert {"patient", "date", "city", "phone"} <= kinds <= set(KINDS)


@pytest.mark.parametrize(
    ("includes", "markup"),
    [
        ([], "Nous avons revu Mme <PER>Odile Perrault</PER> le <DATE>12 avril 2022</DATE>."),
        (["Title"], "Nous avons revu <PER>Mme Odile Perrault</PER> le <DATE>12 avril 2022</DATE>."),
        (["article"], "Nous avons revu Mme <PER>Odile Perrault</PER> <DATE>le 2 mai 2022</DATE>."),
    ],
)
def test_a_label_says_which_words_beside_it_are_marked_too(includes, markup):
    labels = [{"name": name, "includes": includes} for name in ("PER", "DATE")]
    check(Guideline(name="own", labels=labels), markup, language="fr")


def test_included_words_hold_for_a_dictionary_and_respect_the_allow_list():
    names = ["Quux", "Alan Reed"]
    label = {"name": "PER", "includes": "titles", "dictionary": names, "allow": ["Alan Reed"]}
    markup = "She saw Dr. Alan Reed, and then <PER>Prof. Quux</PER>."
    check(Guideline(name="own", labels=[label]), markup, language="en")


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("Mrs. <PER><LAST>Gil</LAST></PER> days", ["Mrs. Gil", "Gil"]),
        ("<X>Mrs</X> <PER>Gil</PER>", ["Mrs", "Gil"]),
    ],
)
def test_a_span_is_not_widened_over_another_or_out_of_its_parent(markup, expected):
    labels = [
        {"name": "PER", "includes": "title"},
        {"name": "LAST", "parent": "PER", "includes": "unit"},
        {"name": "X"},
    ]
    text, spans = markup_to_spans(markup, "test")
    wide = with_included_words(spans, text, Guideline(name="own", labels=labels), "en")
    assert sorted(span.quote(text) for span in wide) == sorted(expected)
