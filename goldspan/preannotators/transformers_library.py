"""The `transformers` library, with its telemetry and chatter turned off."""

import logging
import os
from pathlib import Path
from typing import Any

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # The hub's client reads it on import.

import transformers

from goldspan.corpus.errors import PreannotatorError

transformers.logging.set_verbosity(logging.ERROR)
transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]


def pretrained(loader: str, name: str | Path, role: str = "an encoder", **options: Any) -> Any:
    """Load a hub model or a folder with one of the library's `Auto` classes."""
    try:
        source = Path(name).expanduser().as_posix()
        return getattr(transformers, loader).from_pretrained(source, **options)
    except Exception as error:  # The library's errors share no base class.
        raise PreannotatorError.coded(
            "model_unloadable", name=name, role=role, fault=type(error).__name__
        ) from error
