"""Suggest with whichever model is in use at the moment."""

from functools import partial
from threading import Lock
from zlib import crc32

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.offsets.blanks import with_plain_spaces
from goldspan.corpus.span import Span
from goldspan.preannotators.batch.single_batch import do_batch
from goldspan.projects.app_settings import DEFAULT_SUGGESTIONS
from goldspan.projects.project import Project
from goldspan.projects.suggestions.preannotation import PreannotationRun, version_of
from goldspan.projects.suggestions.recipe_lookup import find_recipe, model_in_use, without_llm
from goldspan.projects.suggestions.shown_suggestions import SuggestionPolicy
from goldspan.store.suggestions.track_record import Version


class Suggester:
    """Makes suggestions for one text at a time, on request.

    Without `name`, it follows the learning loop: the starter, and then each new ensemble.
    Somebody is waiting, so an ensemble goes without its LLM.
    """

    def __init__(self, name: str | None) -> None:
        self._name, self._lock = name, Lock()

    def name(self, project: Project) -> str:
        """Return the name of the pre-annotator that is in use now."""
        return self._name or model_in_use(project)

    def made_by(self, project: Project) -> Version:
        """Return the name and version under which its suggestions are recorded."""
        name = self.name(project)
        recipe = find_recipe(project, name, without_llm(project, name))
        return Version(name, version_of(project, name, recipe))

    def version(self, project: Project) -> str:
        """Return the model version to tell a tool. It is quick, and waits for no suggestion."""
        # Label Studio asks about a task again only when the version has changed.
        return self._model_version(project) + "-withheld" * self._is_withheld(project, "")

    def _model_version(self, project: Project) -> str:
        whole = f"{self.made_by(project).origin} {project.store.guidelines.present_version()}"
        return f"goldspan-{crc32(whole.encode()):08x}"

    def _is_withheld(self, project: Project, document_id: str) -> bool:
        """Only the loop's model has a set by which it can be assessed."""
        policy = SuggestionPolicy(project, DEFAULT_SUGGESTIONS)
        return not self._name and policy.withholds(document_id, self.made_by(project))

    def suggest(self, project: Project, text: str, document_id: str = "") -> tuple[Span, ...]:
        """Return the spans that a person may be shown, which may be none."""
        # The stored one knows its subject, and the characters that XML lost.
        stored = project.store.documents.find(document_id)
        is_same = (
            stored
            and len(stored.text) == len(text)
            and with_plain_spaces(stored.text) == with_plain_spaces(text)
        )
        document = stored if stored and is_same else Document("unknown", text)
        policy = SuggestionPolicy(project, DEFAULT_SUGGESTIONS)
        if not policy.allows_live(document_id, text, is_stored=document is stored):
            return ()
        # The server starts with an empty text, to find out whether the model loads.
        if text and self._is_withheld(project, document_id if document is stored else ""):
            return ()
        with self._lock:
            name = self.name(project)
            load = partial(PreannotationRun, project, name, without_llm(project, name))
            run = project.cache.get(self, self._model_version(project), load)
            [result] = do_batch(run.engine, project.guideline, [document])
        if result.failure:
            raise PreannotatorError.coded("live_suggestion_failed", failure=result.failure)
        if result.spans and document is stored:
            project.store.seals.note_exposed([document.id])
        return run.with_details(document.text, result.spans)
