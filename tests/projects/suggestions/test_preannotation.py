import pytest

from goldspan import GoldspanError, PreannotatorError, Span, preannotate
from tests.support import put, triples


class Plugin:
    """A fake pre-annotator, for faults that the real ones don't produce on demand."""

    def __init__(self, guideline, settings):
        self.label = settings["label"]

    def suggest(self, document):
        if document.id == "refused":
            raise PreannotatorError("it would not.")
        return [Span(0, 3, self.label)]


def test_a_plugin_is_found_by_name_and_its_failures_are_recorded(plugin, project):
    plugin("tests.projects.suggestions.test_preannotation", "Plugin")
    (project.folder / "goldspan.toml").write_text(
        '[preannotators.mine]\nkind = "plugin"\nlabel = "LOC"'
    )
    for name, text in (("refused", "Eva"), ("short", "A"), ("good", "Ana")):
        put(project, "a", name, [], text=text)
    assert list(preannotate(project, "mine", "m").failed) == ["refused", "short"]
    assert project.store.sets.statuses("m") == {
        "refused": "failed",
        "short": "failed",
        "good": "done",
    }
    assert preannotate(project, "rules", "m").documents == 2
    assert triples(project.spans("m", "good")) == [(0, 3, "LOC")]
    preannotate(project, "rules", "m", redo=True)
    assert triples(project.spans("m", "good")) == [(0, 3, "PER")]


def test_suggestions_never_go_into_a_person_s_set(project):
    put(project, "a", "n", [], text="Ana")
    with pytest.raises(GoldspanError, match="a is a person set"):
        preannotate(project, "rules", "a", redo=True)


def test_a_wrong_name_or_setting_is_reported(project):
    with pytest.raises(
        GoldspanError, match="kinds installed are: bilstm, c-sanitise, crf, ensemble, llm, rules"
    ):
        preannotate(project, "nope", "m")
    with pytest.raises(GoldspanError, match="`rules` takes no settings"):
        preannotate(project, "rules", "m", settings={"model": "x"})
