import pytest
from lxml import html

from goldspan.guidelines.handbook import render_handbook
from goldspan.guidelines.labels.mappings import builtin_mappings
from goldspan.guidelines.violations import find_violations
from goldspan.guidelines.worked_examples import worked_examples
from goldspan.guidelines.yaml_loader import builtin_names, load_guideline, parse_guideline


def test_the_five_are_shipped():
    assert builtin_names() == ["hipaa", "identifiers", "mapa", "meddocan", "occupational-health"]
    assert len(load_guideline("mapa").levels) == 2


@pytest.mark.parametrize("name", builtin_names())
def test_each_label_is_described_and_the_examples_keep_to_the_rules(name):
    guideline = load_guideline(name)
    assert all(label.description and label.hotkey for label in guideline.labels)
    assert any(spans for _, spans in worked_examples(guideline))
    for text, spans in worked_examples(guideline):
        assert list(find_violations(text, spans, guideline)) == []


def test_each_mapping_takes_every_label_to_a_real_one():
    for source, targets in builtin_mappings().items():
        for target, mapping in targets.items():
            assert mapping.keys() == load_guideline(source).by_name.keys()
            assert set(mapping.values()) - {None} <= load_guideline(target).by_name.keys()


def test_the_handbook_has_every_label_rule_and_example():
    guideline = load_guideline("mapa")
    page = html.fromstring(render_handbook(guideline))
    assert {heading.text.strip() for heading in page.iter("h3")} == guideline.by_name.keys()
    assert all(rule in page.text_content() for rule in guideline.rules.negative)
    assert page.xpath("//mark/mark")[0].text_content() == "doña TITLE"


def test_markup_in_a_guideline_stays_text_in_the_handbook():
    source = """
name: <script>a</script>
examples: ['&lt;script>b <PER>&lt;img src=x></PER>']
labels:
  - {name: PER, description: <script>c</script>, rules: {positive: [<img src=y>]}}
"""
    page = html.fromstring(render_handbook(parse_guideline(source, "g.yaml")))
    assert page.xpath("//script | //img") == []
    assert "<script>b <img src=x>" in page.text_content()
