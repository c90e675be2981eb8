import pytest

from goldspan import GoldspanError
from goldspan.guidelines.yaml_loader import load_guideline, parse_guideline

HEAD = "name: g\nlabels:\n  - name: PER\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "g.yaml:1: expected keys"),
        ("name: g\n\tlabels: []", "g.yaml:2: this is not valid YAML"),
        ("name: g\n", "labels: this key is required"),
        (HEAD + "    color: red\n", "g.yaml:4: labels.color: there is no such key"),
        (HEAD + "    colour: 'red;x'\n", "g.yaml:4: labels.colour"),
        (HEAD + "  - name: PER\n", "name PER is used twice"),
        (HEAD + "  - name: First Name\n", "g.yaml:4: labels.name: a label name has no white space"),
        (HEAD + "    hotkey: p\n  - {name: B, hotkey: p}\n", "hotkey p is used twice"),
        (HEAD + "    parent: B\n  - {name: B, parent: PER}\n", "the parent of PER"),
        (HEAD + "    parent: GONE\n", "the parent of PER"),
        (HEAD + "    patterns:\n      - a\n      - '(b'\n", "g.yaml:6: .* not a valid regular"),
        (HEAD + "    patterns: ['(a{500}){500}']\n", "g.yaml:4: .* too much memory"),
        (HEAD + "    patterns: ['(?x)(a{5 00} #)\n\n      ){500}']\n", "too much memory"),
        (HEAD + f"    patterns: ['{'(' * 17}a{'b)+' * 17}']\n", "too much memory"),
        (HEAD + "    patterns: ['(?V1i)[a-z0]{3000}']\n", "too much memory"),
        (HEAD + "    patterns: ['(?&email){9000}']\n", "too much memory"),
        (HEAD + "    patterns: ['(?&a){500}']\npieces: {a: 'a{500}'}", "too much memory"),
        (HEAD + "    cues: [{after: [Dr], match: '(a{500}){500}'}]\n", "cues: .* too much memory"),
        (HEAD + f"    patterns: ['{'(' * 900}a{')' * 900}']\n", "too many groups inside"),
        (HEAD + "    patterns: ['(?V0)(?V1)a']\n", "not a valid regular"),
        (HEAD + "    patterns: ['(?&nope)']\n", "no piece named nope"),
        (HEAD + "    patterns: ['(?&a)']\npieces: {a: '(?&a)'}", "contains itself"),
        (HEAD + "    lexicons: [countries]\n", "lexicons need `language`"),
        (HEAD + "examples:\n  - <LOC>Lugo</LOC>\n", "g.yaml:5: examples: the example uses LOC"),
        ("a: " + "[" * 5000, "not valid YAML"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_guideline_is_refused_with_its_line(source, message):
    with pytest.raises(GoldspanError, match=message):
        parse_guideline(source, "g.yaml")


def test_a_guideline_as_people_type_it(files):
    source = "\ufeffName: 2024\r\noverlap: Any\r\n"
    source += "Labels:\r\n  - PER\r\n  - name: NO\r\n    Hotkey: 1\r\n    rules:\r\n"
    guideline = load_guideline(files({"g.yaml": source}) / "g.yaml")
    assert [(label.name, label.hotkey) for label in guideline.labels] == [
        ("PER", None),
        ("NO", "1"),
    ]
