import pytest

from goldspan import GoldspanError, Span
from goldspan.corpus.span import Code, Relation
from goldspan.formats.columns.code_list import read_codes
from goldspan.formats.records import ReadOptions
from goldspan.guidelines.handbook import render_handbook
from goldspan.guidelines.yaml_loader import parse_guideline
from goldspan.projects.annotation.code_search import find_codes
from goldspan.projects.documents.guideline_from_corpus import derive_guideline
from goldspan.projects.gold.lint_and_statistics import validate
from tests.support import CLINICAL, put


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("attributes: [{name: X, labels: B}]", "attributes.labels: there is no label B"),
        ("attributes: [X, X]", "attributes: X is declared twice"),
        ("attributes: [{name: X, values: [a], text: true}]", "both `values` and `text`"),
        ("attributes: [{name: X, hotkey: a}]", "used twice: by A and by X"),
        ("relations: [{name: X, target: [A, C]}]", "relations.target: there is no label C"),
        ("codes: [{name: X, list: a.csv}]", "codes.list"),
    ],
)
def test_a_wrong_declaration_is_named(section, cause):
    with pytest.raises(GoldspanError, match=rf"g\.yaml:\d: .*{cause}"):
        parse_guideline(f"name: g\nlabels: [{{name: A, hotkey: a}}]\n{section}", "g.yaml")


@pytest.mark.parametrize(
    "content",
    [
        'code,name\nR51,"Headache, tension"\n',
        "\ufeffICD-10 codes\r\n\r\nTerm;Chapter;CODE\r\nHeadache, tension;18; R51\r\n;;\r\n",
        "R51\tHeadache, tension\n",
    ],
)
def test_a_code_list_as_people_save_it(content):
    assert read_codes(content.encode(), "icd.csv") == {"R51": "Headache, tension"}


def test_a_missing_or_empty_code_list_is_refused(files, new_project):
    for more, cause in (({}, "icd.csv"), ({"icd.csv": "code,name\n"}, "lists no codes")):
        with pytest.raises(GoldspanError, match=cause):
            new_project(files({"g.yaml": CLINICAL["clinical.yaml"], **more}) / "g.yaml")


def test_codes_are_found_by_their_start_or_their_name(clinical):
    def found(query, words=""):
        codes = find_codes(clinical.guideline, ["ICD10", "ATC"], query, words)
        return [f"{one.system} {one.value}" for one in codes]

    assert found("", "MIGRAINE") == ["ICD10 G43"]
    assert found("r") == ["ATC r", "ICD10 R51", "ICD10 R21", "ICD10 G43"]


def test_the_validator_and_the_handbook_cover_them(clinical):
    codes = [Code("ICD10", "R21"), Code("ICD10", "X1"), Code("ATC", "N02")]
    links = [Relation("Causes", "T2")]
    spans = [
        Span(0, 4, "ADE", id="T1", attributes={"Severity": "Awful"}, codes=codes, relations=links),
        Span(
            5,
            9,
            "Drug",
            id="T2",
            attributes={"Negated": True},
            relations=[Relation("Treats", "T1")],
        ),
    ]
    put(clinical, "a", "d", spans, text="rash pill")
    assert [str(one) for _, one in validate(clinical, "a")] == [
        "attribute value not declared: Severity",
        "attribute not declared for its label: Negated",
        "code system not declared for its label: ATC",
        "code not in its list: ICD10",
        "relation not declared for its labels: Causes",
    ]
    handbook = " ".join(render_handbook(clinical.guideline).split())
    assert all(one in handbook for one in ("One of: Mild, Severe", "From Drug to ADE", "ICD10"))


def test_a_guideline_from_a_corpus_has_its_configuration_and_none_of_its_free_text(files):
    conf = (
        "[entities]\nDrug\t<NORM>:ATC\nADE\n[relations]\n<ANY-THING>=Drug|ADE\n"
        "Like Arg1:<ANY-THING>, Arg2:ADE, <REL-TYPE>:symmetric\n[events]\nStop Theme+:Drug\n"
        "[attributes]\nGrade Arg:ADE, Value:1|2|yes\n"
    )
    ann = "T1\tDrug 0 4\tpill\nA1\tBy T1 Muñoz\nA2\tOld T1\n"
    source = derive_guideline(
        files({"annotation.conf": conf, "n.txt": "pill", "n.ann": ann}), ReadOptions(), None
    )
    guideline = parse_guideline(source, "derived")
    assert "Muñoz" not in source
    assert [(one.name, one.labels, one.values, one.text) for one in guideline.attributes] == [
        ("Grade", ("ADE",), ("1", "2", "yes"), False),
        ("By", ("Drug",), (), True),
        ("Old", ("Drug",), (), False),
    ]
    assert [(one.name, one.source, one.directed, one.role) for one in guideline.relations] == [
        ("Like", ("ADE", "Drug"), False, False),
        ("Theme", ("Stop",), True, True),
    ]
    assert [(one.name, one.labels) for one in guideline.codes] == [("ATC", ("Drug",))]
