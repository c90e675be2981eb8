"""All that it takes to make a pre-annotator, in this process or another."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from goldspan.corpus.errors import ProjectError
from goldspan.guidelines.model import Guideline
from goldspan.preannotators.protocol import Preannotator, Ready, Trainable, find_factory
from goldspan.preannotators.rules.roster import Roster


@dataclass(frozen=True, slots=True)
class Recipe:
    kind: str
    guideline: Guideline
    settings: Mapping[str, Any]
    # Of the trained model, if there is one.
    folder: Path | None = None
    # The taggers that an LLM leans on.
    helpers: "tuple[Recipe, ...] | None" = None
    roster: Roster = field(default_factory=Roster, repr=False, compare=False)

    def build(self) -> Preannotator:
        """An engine that has `use_roster` is given the roster last, even an empty one."""
        engine = self._loaded()
        if hasattr(engine, "use_roster"):
            engine.use_roster(self.roster)
        return engine

    def _loaded(self) -> Preannotator:
        engine = find_factory(self.kind)(self.guideline, self.settings)
        if self.helpers is not None and hasattr(engine, "lean_on"):
            engine.lean_on([replace(one, roster=self.roster).build() for one in self.helpers])
        if not isinstance(engine, Trainable):
            return engine
        has_model = self.settings.get("model") or not getattr(engine, "needs_training", True)
        if self.folder:
            engine.load(self.folder)
        elif isinstance(engine, Ready) and has_model:
            engine.load_ready()
        else:
            ready = ", or name a ready one with --model" if isinstance(engine, Ready) else ""
            raise ProjectError(
                f"{self.kind} is not trained yet. "
                f"Run `goldspan train {self.kind} --from SET`{ready}."
            )
        return engine

    def folders(self) -> list[Path]:
        return [one.folder for one in (self, *(self.helpers or ())) if one.folder]

    def moved(self, places: Mapping[Path, Path]) -> "Recipe":
        """Return the recipe for copies of its folders."""
        helpers = self.helpers and tuple(helper.moved(places) for helper in self.helpers)
        return replace(self, folder=self.folder and places[self.folder], helpers=helpers)
