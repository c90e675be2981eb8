"""Download and convert the encoder, once for all projects, or say why that can't be done."""

import logging
import os
from functools import cache
from hashlib import file_digest
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock
from platformdirs import user_cache_path

from goldspan.corpus.atomic_files import staged
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import message
from goldspan.preannotators.encoder.encoder_files import (
    DOWNLOAD_SIZE,
    EDITION,
    MODEL,
    REVISION,
    SHA256,
    TOKENIZER,
    WEIGHTS,
)
from goldspan.preannotators.extras import require_extra

if TYPE_CHECKING:
    from goldspan.preannotators.encoder.text_encoder import Encoder

# It names a folder that stands in for the download, or is "off".
VARIABLE = "GOLDSPAN_ENCODER"
ENCODING_KINDS = ("starter", "ensemble")


def prepare_encoder_for(kind: str) -> None:
    """Install the encoder if this kind of pre-annotator uses it. Warn if that fails."""
    if kind in ENCODING_KINDS and (missing := prepare_encoder()):
        _say_once(missing)


@cache
def _say_once(warning: str) -> None:
    logging.getLogger("goldspan").warning(warning)


def prepare_encoder() -> str | None:
    """Download and convert the encoder, unless that is done. Return a warning if it fails."""
    if _is_off():
        return None
    try:
        _check_usable()
        if not _folder().exists():
            _folder().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(_folder().with_suffix(".lock")):
                if not _folder().exists():
                    _install(_source())
    except (PreannotatorError, OSError) as error:
        return message("encoder_unavailable", cause=error)
    return None


def encoder_is_ready() -> bool:
    """Whether the encoder is installed and turned on. This is quick, and downloads nothing."""
    try:
        _check_usable()
    except PreannotatorError:
        return False
    return not _is_off() and _folder().exists()


def open_encoder() -> "Encoder":
    """Return the installed encoder, which is loaded once in each process."""
    return _opened(_folder())


@cache
def _opened(folder: Path) -> "Encoder":
    from goldspan.preannotators.encoder.text_encoder import Encoder

    try:
        return Encoder(folder)
    except Exception as error:  # Each library has its own errors for a file that is cut short.
        raise PreannotatorError.coded("encoder_damaged", folder=folder) from error


def _check_usable() -> None:
    require_extra("encoder", "It")
    # Somebody who wrote "no" or "0" must not have vectors stored against their will.
    if (named := os.environ.get(VARIABLE)) and not Path(named).expanduser().is_dir():
        raise PreannotatorError.coded("bad_encoder_variable", variable=VARIABLE, named=named)


def _is_off() -> bool:
    return os.environ.get(VARIABLE, "").strip().lower() == "off"


def _folder() -> Path:
    return user_cache_path("goldspan") / "encoders" / EDITION


def _source() -> Path:
    if named := os.environ.get(VARIABLE):
        return Path(named).expanduser()
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # The hub's client reads it on import.
    from huggingface_hub import hf_hub_download

    _say_once(message("encoder_downloading", model=MODEL, size=DOWNLOAD_SIZE, variable=VARIABLE))
    try:
        for name in (TOKENIZER, WEIGHTS):
            file = hf_hub_download(MODEL, name, revision=REVISION)
    except Exception as error:  # The library's errors share no base class.
        raise PreannotatorError.coded(
            "encoder_download_failed",
            fault=type(error).__name__,
            variable=VARIABLE,
            weights=WEIGHTS,
            tokenizer=TOKENIZER,
            model=MODEL,
        ) from error
    return Path(file).parent


def _install(source: Path) -> None:
    from goldspan.preannotators.encoder.onnx_conversion import convert

    for name, digest in SHA256.items():
        if not (source / name).is_file():
            raise PreannotatorError.coded(
                "encoder_file_missing", source=source, name=name, model=MODEL
            )
        with (source / name).open("rb") as stream:
            if file_digest(stream, "sha256").hexdigest() != digest:
                raise PreannotatorError.coded("encoder_file_wrong", file=source / name, model=MODEL)
    with staged(_folder()) as draft:
        draft.mkdir()
        convert(source, draft)
