"""The file model.json, which describes the model in its folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

from goldspan.corpus.errors import GoldspanError, PreannotatorError
from goldspan.preannotators.taggers.tag_layers import TagLayers

_FILE = "model.json"


class ModelManifest(BaseModel):
    """The base of each kind's model.json. A change that old models can't follow is a new format."""

    format: Literal[1] = 1
    layers: TagLayers
    # The ids of the documents that it was validated on, and did not learn from.
    held_out: list[str] = []

    def write(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / _FILE).read_bytes())


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """Report any library's error in the block as a damaged model."""
    try:
        yield
    except GoldspanError:
        raise
    except Exception as error:  # Each library has its own errors for a file that is cut short.
        raise PreannotatorError.coded("model_damaged", folder=folder) from error
