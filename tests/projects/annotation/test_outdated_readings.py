import pytest

from goldspan import Span
from goldspan.corpus.annotation import Status
from goldspan.projects.annotation.annotator_work import next_document
from goldspan.projects.annotation.outdated_readings import outdated, send_back
from goldspan.projects.documents.guideline_changes import editing_labels
from tests.projects.annotation.test_annotator_work import save
from tests.support import add_marked


def test_what_is_sent_back_comes_after_edited_notes_and_before_untouched_ones(project):
    project.settings.put("app", "suggestions", "")
    [read] = add_marked(project, "a", "<LOC>Lugo</LOC>")
    edited, untouched = add_marked(project, None, "Eva", "Ana")
    save(project, "a", edited, [Span(0, 3, "PER")], Status.DRAFT, actions=1)
    save(project, "a", untouched, status=Status.DRAFT, seconds=5)
    with editing_labels(project) as editor:
        editor.add_rule("Mark rivers.", "LOC")
    send_back(project, outdated(project))
    for doc in (edited, read, untouched):
        assert next_document(project, "a") == doc
        save(project, "a", doc)


@pytest.mark.parametrize(
    ("change", "affected"),
    [
        (lambda editor: editor.add_rule("Mark rivers.", "LOC"), ["d0", "d1"]),
        (lambda editor: editor.add_rule("No rivers.", "LOC", forbids=True), ["d0"]),
        (lambda editor: editor.add_rule("No rivers.", None, forbids=True), ["d0", "d1"]),
        (lambda editor: editor.add_example("El <LOC>Miño</LOC>"), ["d0", "d1"]),
        (lambda editor: editor.add("RIVER"), ["d0", "d1"]),
    ],
)
def test_a_note_without_the_label_is_affected_unless_the_change_only_forbids(
    project, change, affected
):
    add_marked(project, "a", "<LOC>Lugo</LOC>", "<PER>Ana</PER>, del Miño")
    with editing_labels(project) as editor:
        change(editor)
    assert [one.document for one in outdated(project) if one.is_affected] == affected
