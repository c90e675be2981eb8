"""All that it takes to make a pre-annotator, in this process or another."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from goldspan.corpus.errors import ProjectError
from goldspan.guidelines.model import Guideline
from goldspan.preannotators.protocol import Preannotator, Ready, Trainable, find_factory


@dataclass(frozen=True, slots=True)
class Recipe:
    kind: str
    guideline: Guideline
    settings: Mapping[str, Any]
    # Of the trained model, if there is one.
    folder: Path | None = None

    def build(self) -> Preannotator:
        engine = find_factory(self.kind)(self.guideline, self.settings)
        if not isinstance(engine, Trainable):
            return engine
        if self.folder:
            engine.load(self.folder)
        elif isinstance(engine, Ready) and self.settings.get("model"):
            engine.load_ready()
        else:
            ready = ", or name a ready one with --model" if isinstance(engine, Ready) else ""
            raise ProjectError(
                f"{self.kind} is not trained yet. "
                f"Run `goldspan train {self.kind} --from SET`{ready}."
            )
        return engine
