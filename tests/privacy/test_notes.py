import pytest

from goldspan.guidelines.violations import find_violations
from goldspan.guidelines.yaml_loader import load_guideline
from goldspan.privacy.synthetic.note_generator import NoteGenerator


@pytest.mark.parametrize("language", ["en", "es"])
def test_notes_are_seeded_and_keep_to_their_guideline(language):
    notes = list(NoteGenerator(language, seed=1).notes(40))
    assert notes == list(NoteGenerator(language, seed=1).notes(40))
    assert notes != list(NoteGenerator(language, seed=2).notes(40))
    guideline = load_guideline(NoteGenerator(language).guideline)
    for document, spans in notes:
        assert "{" not in document.text and len(spans) > 4
        assert list(find_violations(document.text, spans, guideline)) == []
