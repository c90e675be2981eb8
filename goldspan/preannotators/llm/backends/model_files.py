"""Find the GGUF file that a model's name stands for."""

import os
import re
from pathlib import Path

from platformdirs import user_cache_path

from goldspan.corpus.errors import PreannotatorError

PREFERRED_QUANTISATIONS = ("q4_k_m", "q8_0")

_HUB_NAME = re.compile(r"(?P<repository>\w[\w.-]*/\w[\w.-]*)(?::(?P<file>.+))?")


def find_model_file(name: str) -> Path:
    """Return the file for a path, or for `owner/model[:quantisation]` on the Hugging Face hub."""
    if (path := Path(name).expanduser()).is_file():
        return path
    hub_name = _HUB_NAME.fullmatch(name)
    if not hub_name or hub_name["repository"].lower().endswith(".gguf"):
        raise PreannotatorError.coded("no_model_file", name=name)
    # The link makes later runs work offline. It points into the hub's cache, or to a conversion.
    link = user_cache_path("goldspan") / "models" / re.sub(r"[^\w.-]", "--", name) / "model.path"
    if link.is_file() and (known := Path(link.read_text(encoding="utf-8"))).is_file():
        return known
    found = _download(hub_name["repository"], hub_name["file"], link.with_suffix(".gguf"))
    link.parent.mkdir(parents=True, exist_ok=True)
    link.write_text(str(found), encoding="utf-8")
    return found


def _download(repository: str, wanted: str | None, converted: Path) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # The hub's client reads it on import.
    from huggingface_hub import hf_hub_download, list_repo_files

    from goldspan.preannotators.llm.backends.gguf_conversion import convert_to_gguf

    def fetch(file: str) -> Path:
        return Path(hf_hub_download(repository, file))

    try:
        files = list_repo_files(repository)
        if gguf_files := [file for file in files if file.lower().endswith(".gguf")]:
            return fetch(choose_gguf(gguf_files, wanted, repository))
        convert_to_gguf(fetch, files, repository, wanted, converted)
    except PreannotatorError:
        raise
    except Exception as error:  # The client's errors share no base class, and vary by release.
        raise PreannotatorError.coded(
            "model_download_failed", repository=repository, fault=type(error).__name__
        ) from error
    return converted


def choose_gguf(files: list[str], wanted: str | None, repository: str) -> str:
    """Return the one file with `wanted` in its name, or else one of a preferred quantisation."""
    whole = [f for f in files if not re.search(r"mmproj|-\d{5}-of-\d{5}", f)]
    for part in [wanted.lower()] if wanted else [*PREFERRED_QUANTISATIONS, ""]:
        if len(fitting := [file for file in whole if part in file.lower()]) == 1:
            return fitting[0]
    raise PreannotatorError.coded(
        "which_gguf_file", repository=repository, names=", ".join(whole) or "only split files"
    )
