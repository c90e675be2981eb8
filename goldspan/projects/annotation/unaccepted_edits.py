"""Find finished documents that their annotator has edited since, and not accepted again."""

from goldspan.corpus.details import say_the_same
from goldspan.projects.project import Project
from goldspan.store.team.worklists import SavedDocument


def unaccepted_edits(project: Project, annotator: str) -> list[SavedDocument]:
    """Return the finished documents whose draft differs from the accepted version."""
    store, found = project.store, []
    with store.snapshot():
        for doc in store.worklists.edited(annotator):
            head, draft = store.sets.head(annotator, doc), store.drafts.get(annotator, doc)
            if (
                head
                and head.is_done
                and draft
                and not say_the_same(draft.spans, head.annotation.spans)
            ):
                found.append(SavedDocument(doc, "edited", head.saved_at, len(draft.spans)))
    return found
