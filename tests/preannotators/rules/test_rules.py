import pytest
from hypothesis import given, settings

from goldspan import Document, PreannotatorError
from goldspan.corpus.markup import markup_to_spans, spans_to_markup
from goldspan.guidelines.violations import Fault, find_violations
from goldspan.guidelines.yaml_loader import builtin_names, load_guideline, parse_guideline
from goldspan.preannotators.rules import rule_preannotator
from goldspan.preannotators.rules.rule_preannotator import RulePreannotator
from tests.support import awkward_text

OWN = """
name: g
language: en
pieces: {digits: '\\d{2,5}'}
labels:
  - {name: BED, cues: [{after: [habitación nº], match: '(?&digits)'}]}
  - {name: NUMBER, patterns: ['(?&digits)']}
  - {name: TOWN, dictionary: [San José, Granada, Granada Hills, UK, the bay]}
  - {name: WHO, repeats: true, patterns: ['(?P<first_names>(?&word)) (?&word)']}
"""


def marks(guideline, marked):
    """Return `marked` with the rules' tags in place of its own."""
    text, _ = markup_to_spans(marked, "test")
    return spans_to_markup(text, RulePreannotator(guideline, {}).suggest(Document("n", text)))


@pytest.mark.parametrize(
    "marked",
    [
        "HABITACION Nº : <BED>12</BED>, <NUMBER>34</NUMBER>, deshabitación nº: <NUMBER>56</NUMBER>",
        "🙂 <TOWN>SAN JOSE\u0301</TOWN>, granada, <TOWN>Granada Hills</TOWN>, Granadas",
        "Uk, <TOWN>UK</TOWN>",
        "<TOWN>The Bay</TOWN>",
        "Then <WHO>Mary Zork</WHO> left. Blue Moon. <WHO>Zork</WHO> came back.",
    ],
)
def test_cues_patterns_dictionaries_and_repeats(marked):
    assert marks(parse_guideline(OWN, "g"), marked) == marked


@pytest.mark.parametrize(
    ("name", "marked"),
    [
        (
            "hipaa",
            "Patient: <NAME>DOE, JANE</NAME>  MRN: <MEDICAL_RECORD>00-1234</MEDICAL_RECORD>\r\n"
            "Ms. <NAME>Doe</NAME> is a <AGE>91</AGE> y/o seen by Dr. <NAME>Li Wei</NAME> at "
            "<ORGANIZATION>St. Mary's Hospital</ORGANIZATION> on <DATE>Jan. 5th, 2020</DATE>. "
            "BP 120/80, heparin of 2000 units. Foley catheter. SSN <SSN>078-05-1120</SSN>, "
            "call <PHONE>(617) 555-0100</PHONE>. <LOCATION>12 N. Elm St</LOCATION>, "
            "<LOCATION>Salem</LOCATION>, <LOCATION>MA</LOCATION> <LOCATION>01970</LOCATION>.",
        ),
        (
            "hipaa",
            "<ORGANIZATION>MERCY GENERAL HOSPITAL</ORGANIZATION>\nBRIEF HOSPITAL COURSE\n"
            "Patient: <NAME>O'BRIEN, MARY</NAME>. Mrs. <NAME>O'Brien</NAME> saw Dr. "
            "<NAME>D'Souza</NAME> (pager <PHONE>41234</PHONE>) and RN <NAME>Jamal Washington</NAME>"
            " with her husband (<NAME>Tom</NAME>).",
        ),
        (
            "meddocan",
            "<SEXO_SUJETO_ASISTENCIA>Mujer</SEXO_SUJETO_ASISTENCIA> de "
            "<EDAD_SUJETO_ASISTENCIA>seis años</EDAD_SUJETO_ASISTENCIA> con tos de 2 meses, "
            "vista el <FECHAS>3 de marzo de 2019</FECHAS> por la Dra. "
            "<NOMBRE_PERSONAL_SANITARIO>Mª Paz de la Vega</NOMBRE_PERSONAL_SANITARIO> Servicio de "
            "Urología. <CALLE>C/ Mayor, 3, 2º B</CALLE> <TERRITORIO>27002</TERRITORIO> "
            "<TERRITORIO>Sarria</TERRITORIO> <PAIS>España</PAIS>. Dosis de 2000 mg.",
        ),
        (
            "occupational-health",
            "Don <First_Name>Juan</First_Name> <Last_Name>Soto Rojas</Last_Name>, RUT "
            "<Personal_ID>11.111.111-1</Personal_ID>, cae el <Full_Date>2/3/2021</Full_Date>.",
        ),
        (
            "mapa",
            "Pagó <AMOUNT><VALUE>1.200</VALUE> <UNIT>euros</UNIT></AMOUNT> el <DATE><DAY>3</DAY> "
            "de <MONTH>marzo</MONTH> de <YEAR>2019</YEAR></DATE> (art. 24).",
        ),
    ],
)
def test_the_built_in_rules(name, marked):
    assert marks(load_guideline(name), marked) == marked


@pytest.mark.parametrize("name", builtin_names())
def test_suggestions_are_valid_for_any_text(name):
    guideline = load_guideline(name)
    rules = RulePreannotator(guideline, {})

    @settings(max_examples=30)
    @given(awkward_text, awkward_text)
    def check(before, after):
        text = f"{before}\nNombre: Ana Ruiz. Dr. John Smith, 3/4/2021 {after}"
        spans = rules.suggest(Document("n", text))
        assert spans and all(span.end <= len(text) for span in spans)
        assert {v.fault for v in find_violations(text, spans, guideline)} <= {
            Fault.EDGE_PUNCTUATION
        }

    check()


def test_a_pattern_that_never_ends_fails_the_document(monkeypatch):
    monkeypatch.setattr(rule_preannotator, "PATTERN_SECONDS", 0.05)
    guideline = parse_guideline("name: g\nlabels: [{name: A, patterns: ['(a|aa)+\\1{9}$']}]", "g")
    with pytest.raises(PreannotatorError, match="took too long"):
        RulePreannotator(guideline, {}).suggest(Document("n", "a" * 200 + "!"))
