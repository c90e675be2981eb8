"""A packed model: one ZIP file of JSON, YAML and arrays, with no code."""

import json
import zipfile
from hashlib import file_digest
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from goldspan.corpus.atomic_files import staged
from goldspan.corpus.errors import InputError
from goldspan.formats.files.source import UNREADABLE

MANIFEST, GUIDELINE, CARD = "goldspan.json", "guideline.yaml", "MODEL_CARD.md"
MODEL, DETAILS = "model", "details"
# An LLM's settings can name a server, to which a stranger's file could send the texts.
Kind = Literal["starter", "rules", "ensemble", "crf", "bilstm", "transformer", "spacy"]
MOST_BYTES = 8_000_000_000


class PackManifest(BaseModel):
    """What a packed model is. `files` has the SHA-256 of each of its other files."""

    format: Literal[1] = 1
    name: str
    kind: Kind
    settings: dict[str, Any] = {}
    # The table `[deidentify]`.
    masking: dict[str, Any] = {}
    regions: dict[str, str] = {}
    holds_private_words: bool = False
    files: dict[str, str] = {}


class _Members(BaseModel):
    members: list[tuple[Kind, dict[str, Any]]]


def write_model_file(folder: Path, manifest: PackManifest, out: Path) -> None:
    """Pack a folder that has the guideline, the model card and any model."""
    files = {one.relative_to(folder).as_posix(): one for one in folder.rglob("*") if one.is_file()}
    sums = {name: _digest(file) for name, file in sorted(files.items())}
    with staged(out) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, manifest.model_copy(update={"files": sums}).model_dump_json())
        for name in sums:
            archive.write(files[name], name)


def unpack_model_file(file: Path, folder: Path) -> PackManifest:
    """Unpack it into an empty folder, and refuse it unless each part is as it was packed."""
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(one.file_size for one in archive.infolist()) > MOST_BYTES:
                raise InputError.coded("model_file_too_large", file=file, limit=MOST_BYTES)
            given = json.loads(archive.read(MANIFEST))
            if isinstance(given, dict) and given.get("format", 1) != 1:
                raise InputError.coded("model_file_too_new", file=file)
            manifest = PackManifest.model_validate(given)
            for name, digest in manifest.files.items():
                if _digest(Path(archive.extract(name, folder))) != digest:
                    raise InputError.coded("model_file_damaged", file=file, part=name)
        check_runs_here(folder, manifest)
    except (*UNREADABLE, KeyError, ValueError, RecursionError):
        raise InputError.coded("not_a_model_file", file=file) from None
    return manifest


def check_runs_here(folder: Path, manifest: PackManifest) -> None:
    """Refuse a model that would ask an LLM, or load another model by its name."""
    try:
        blends = [
            _Members.model_validate_json(one.read_bytes()) for one in folder.rglob("blend.json")
        ]
    except ValidationError:
        raise InputError.coded("model_not_packable", name=manifest.name) from None
    names = map(PurePosixPath, manifest.files)
    is_trained = (folder / MODEL).is_dir() and not any(".." in name.parts for name in names)
    if (blends or manifest.kind not in ("starter", "rules")) and not is_trained:
        raise InputError.coded("model_not_packable", name=manifest.name)


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()
