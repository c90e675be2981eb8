"""All that it takes to make a pre-annotator, in this process or another."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from goldspan.corpus.errors import ProjectError
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.protocol import Preannotator, Ready, Trainable, find_factory
from goldspan.preannotators.roster.lazy_roster import Roster


@dataclass(frozen=True, slots=True)
class Recipe:
    """A pre-annotator's kind, settings and files. It can be pickled and sent to a worker."""

    kind: str
    guideline: Guideline
    settings: Mapping[str, Any]
    # Of the trained model, if there is one.
    folder: Path | None = None
    # The taggers that give an LLM its drafts and candidates.
    helpers: "tuple[Recipe, ...] | None" = None
    roster: Roster = field(default_factory=Roster, repr=False, compare=False)
    # Where the encoder's vectors of the project's documents are kept.
    vectors: Path | None = None
    # The servers that the present settings let an LLM send documents to, off this machine.
    remote_urls: frozenset[str] = frozenset()

    def build(self) -> Preannotator:
        """Return the pre-annotator, with its model loaded and ready to suggest."""
        engine = self.untrained()
        if not isinstance(engine, Trainable):
            return engine
        has_model = self.settings.get("model") or not getattr(engine, "needs_training", True)
        if self.folder:
            engine.load(self.folder)
        elif isinstance(engine, Ready) and has_model:
            engine.load_ready()
        else:
            code = "not_trained_or_named" if isinstance(engine, Ready) else "not_trained"
            raise ProjectError.coded(code, kind=self.kind)
        return engine

    def untrained(self) -> Preannotator:
        """Return the engine with the roster, the vectors and the taggers that it has a use for."""
        engine = find_factory(self.kind)(self.guideline, self.settings)
        if hasattr(engine, "use_roster"):
            engine.use_roster(self.roster)
        if hasattr(engine, "use_vectors"):
            engine.use_vectors(VectorCache(self.vectors))
        if hasattr(engine, "use_remote_urls"):
            engine.use_remote_urls(self.remote_urls)
        if self.helpers is not None and hasattr(engine, "use_taggers"):
            helpers = [
                replace(h, roster=self.roster, vectors=self.vectors, remote_urls=self.remote_urls)
                for h in self.helpers
            ]
            engine.use_taggers([helper.build() for helper in helpers])
        return engine

    def folders(self) -> list[Path]:
        """Return the folders of the trained models that it needs."""
        return [one.folder for one in (self, *(self.helpers or ())) if one.folder]

    def moved(self, places: Mapping[Path, Path]) -> "Recipe":
        """Return the recipe for copies of its folders."""
        helpers = self.helpers and tuple(helper.moved(places) for helper in self.helpers)
        folder = self.folder and places[self.folder]
        # Vectors are patient data, and are kept nowhere but in the project.
        return replace(self, folder=folder, helpers=helpers, vectors=None)
