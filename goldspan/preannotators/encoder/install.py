"""Download and convert the encoder, once for all projects, or say why that can't be done."""

import logging
import os
from collections.abc import Sequence
from functools import cache
from hashlib import file_digest
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock
from platformdirs import user_cache_path

from goldspan.corpus.atomic_files import staged
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import message
from goldspan.preannotators.encoder.encoder_files import ENCODERS, TOKENIZER, WEIGHTS, EncoderModel
from goldspan.preannotators.extras import require_extra

if TYPE_CHECKING:
    from goldspan.preannotators.encoder.text_encoder import Encoder

# It names a size of encoder, or a folder that stands in for the download, or is "off".
VARIABLE = "GOLDSPAN_ENCODER"
ENCODING_KINDS = ("starter", "ensemble")

_OFF = "off"


def prepare_encoder_for(kind: str) -> None:
    """Install the encoder if this kind of pre-annotator uses it. Warn if that fails."""
    if kind in ENCODING_KINDS and (missing := prepare_encoder()):
        _say_once(missing)


def warn_unless_ready(encoder: EncoderModel) -> None:
    """Say that a trained model must do without its encoder, unless that was the user's choice."""
    if encoder not in ready_encoders() and _setting() != _OFF:
        _say_once(message("model_lacks_its_encoder", size=encoder.size, variable=VARIABLE))


@cache
def _say_once(warning: str) -> None:
    logging.getLogger("goldspan").warning(warning)


def prepare_encoder() -> str | None:
    """Download and convert the encoder, unless that is done. Return a warning if it fails."""
    try:
        if allowed := _allowed():
            _install_once(allowed[0])
    except (PreannotatorError, OSError) as error:
        code = "smaller_encoder_used" if ready_encoders() else "encoder_unavailable"
        return message(code, cause=error)
    return None


def ready_encoders() -> list[EncoderModel]:
    """Those that are installed and turned on, the best first. This downloads nothing."""
    try:
        return [encoder for encoder in _allowed() if _folder(encoder).exists()]
    except PreannotatorError:
        return []


def open_encoder(encoder: EncoderModel) -> "Encoder":
    """Return an installed encoder, which is loaded once in each process."""
    return _opened(encoder, _folder(encoder))


@cache
def _opened(encoder: EncoderModel, folder: Path) -> "Encoder":
    from goldspan.preannotators.encoder.text_encoder import Encoder

    try:
        return Encoder(encoder, folder)
    except Exception as error:  # Each library has its own errors for a file that is cut short.
        raise PreannotatorError.coded("encoder_damaged", folder=folder) from error


def _allowed() -> Sequence[EncoderModel]:
    """Return the encoders that the variable allows, the best first."""
    if _setting() == _OFF:
        return ()
    require_extra("encoder", "It")
    named = [encoder for encoder in ENCODERS if encoder.size == _setting()]
    if (folder := _named_folder()) and (folder / WEIGHTS).is_file():
        size = (folder / WEIGHTS).stat().st_size
        named = [encoder for encoder in ENCODERS if encoder.weights_bytes == size]
    return named or ENCODERS


def _setting() -> str:
    return os.environ.get(VARIABLE, "").strip().lower()


def _named_folder() -> Path | None:
    if _setting() in ("", _OFF, *(encoder.size for encoder in ENCODERS)):
        return None
    # Somebody who wrote "no" or "0" must not have vectors stored against their will.
    if not (folder := Path(named := os.environ[VARIABLE]).expanduser()).is_dir():
        raise PreannotatorError.coded("bad_encoder_variable", variable=VARIABLE, named=named)
    return folder


def _folder(encoder: EncoderModel) -> Path:
    return user_cache_path("goldspan") / "encoders" / encoder.edition


def _downloaded(encoder: EncoderModel) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # The hub's client reads it on import.
    from huggingface_hub import hf_hub_download

    model, size = encoder.repository, f"{encoder.weights_bytes / 1e9:.1f} GB"
    _say_once(message("encoder_downloading", model=model, size=size, variable=VARIABLE))
    try:
        for name in encoder.digests:
            file = hf_hub_download(model, name, revision=encoder.revision)
    except Exception as error:  # The library's errors share no base class.
        raise PreannotatorError.coded(
            "encoder_download_failed",
            fault=type(error).__name__,
            variable=VARIABLE,
            weights=WEIGHTS,
            tokenizer=TOKENIZER,
            model=model,
        ) from error
    return Path(file).parent


def _install_once(encoder: EncoderModel) -> None:
    if (folder := _folder(encoder)).exists():
        return
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            _install(encoder, _named_folder() or _downloaded(encoder))


def _install(encoder: EncoderModel, source: Path) -> None:
    from goldspan.preannotators.encoder.onnx_conversion import convert

    # A file that is missing or cut short doesn't tell which size was meant.
    model = " or ".join(one.repository for one in _allowed())
    for name, digest in encoder.digests.items():
        if not (source / name).is_file():
            raise PreannotatorError.coded(
                "encoder_file_missing", source=source, name=name, model=model
            )
        with (source / name).open("rb") as stream:
            if file_digest(stream, "sha256").hexdigest() != digest:
                raise PreannotatorError.coded("encoder_file_wrong", file=source / name, model=model)
    with staged(_folder(encoder)) as draft:
        draft.mkdir()
        convert(encoder, source, draft)
