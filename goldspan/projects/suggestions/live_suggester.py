"""Suggest with whichever model is in use at the moment."""

from threading import Lock
from zlib import crc32

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.offsets.blanks import blurred
from goldspan.corpus.span import Span
from goldspan.preannotators.batch.single_batch import do_batch
from goldspan.projects.learning.loop import LearnOptions
from goldspan.projects.learning.retraining import in_use
from goldspan.projects.project import Project
from goldspan.projects.suggestions.preannotation import Run, version_of
from goldspan.projects.suggestions.recipe_lookup import find_recipe
from goldspan.projects.suggestions.withheld_suggestions import Withholding
from goldspan.projects.tools.push_plan import DEFAULT_SUGGESTIONS
from goldspan.store.suggestions.track_record import Version


class Suggester:
    """Without `name`, it follows the learning loop: the starter, and then each new ensemble."""

    def __init__(self, name: str | None) -> None:
        self._name, self._lock = name, Lock()
        self._run: Run | None = None
        self._loaded = ""

    def name(self, project: Project) -> str:
        return self._name or in_use(project, LearnOptions().kind)

    def made_by(self, project: Project) -> Version:
        name = self.name(project)
        return Version(name, version_of(project, name, find_recipe(project, name, {})))

    def version(self, project: Project) -> str:
        """It is quick, and waits for no suggestion."""
        # Label Studio asks about a task again only when the version has changed.
        return self._model_version(project) + "-withheld" * self._is_withheld(project, "")

    def _model_version(self, project: Project) -> str:
        whole = f"{self.made_by(project).origin} {project.store.guidelines.present_version()}"
        return f"goldspan-{crc32(whole.encode()):08x}"

    def _is_withheld(self, project: Project, document_id: str) -> bool:
        """Only the loop's model has a set to be judged by."""
        withholding = Withholding(project, DEFAULT_SUGGESTIONS)
        return not self._name and bool(withholding.of(document_id, self.made_by(project)))

    def suggest(self, project: Project, text: str, document_id: str = "") -> tuple[Span, ...]:
        """A text that is to be read unaided gets none, whatever it is called."""
        documents, looks = project.store.documents, blurred(text)
        sealed = project.store.seals.ids() | project.store.study.unassisted()
        if document_id in sealed or _words(text) in (_words(documents.get(n).text) for n in sealed):
            return ()
        # The stored one knows its subject, and the characters that XML lost.
        stored = documents.find(document_id)
        is_same = stored and len(stored.text) == len(text) and blurred(stored.text) == looks
        document = stored if stored and is_same else Document("unknown", text)
        if document is stored and project.store.plants.get(document.id):
            return ()  # They would give the planted error away.
        # The server starts with an empty text, to find out whether the model loads.
        if text and self._is_withheld(project, document_id if document is stored else ""):
            return ()
        with self._lock:
            # An engine holds its project's roster and vectors, and serves no other project.
            wanted = f"{project.folder.resolve()} {self._model_version(project)}"
            if not self._run or self._loaded != wanted:
                self._run, self._loaded = Run(project, self.name(project), {}), wanted
            [result] = do_batch(self._run.engine, project.guideline, [document])
        if result.failure:
            raise PreannotatorError(f"No suggestions could be made: {result.failure}")
        if result.spans and document is stored:
            project.store.seals.note_exposed([document.id])
        return result.spans


def _words(text: str) -> list[str]:
    return blurred(text.replace("\ufeff", "")).split()
