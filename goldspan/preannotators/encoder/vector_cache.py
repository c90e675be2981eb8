"""Keep documents' vectors, so that each is encoded once. Text can be recovered from them."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from goldspan.corpus.atomic_files import remove_abandoned, staged
from goldspan.corpus.document import Document
from goldspan.corpus.span import Range
from goldspan.preannotators.encoder.encoder_files import EncoderModel, Vectors
from goldspan.preannotators.encoder.install import open_encoder, ready_encoders
from goldspan.preannotators.taggers.tag_layers import all_tokens

MOST_BYTES = 2_000_000_000
# A longer document would hold up the queue for minutes, and goes without.
MOST_CHARACTERS = 100_000


class VectorCache:
    """The encoder's vectors of documents, and an LLM's spans, kept in a folder if one is given.

    Past `most_bytes`, the least recently used files are deleted.
    """

    def __init__(self, folder: Path | None = None, most_bytes: int = MOST_BYTES) -> None:
        self.folder, self._most_bytes = folder, most_bytes
        self._unchecked_bytes = most_bytes
        self.encoder = next(iter(ready_encoders()), None)

    def of_encoder(self, encoder: EncoderModel | None) -> "VectorCache":
        """Return the same cache with that encoder's vectors, or with none if it isn't ready."""
        other = copy(self)
        other.encoder = encoder if encoder in ready_encoders() else None
        return other

    def vectors(self, document: Document, tokens: Sequence[Range]) -> Vectors | None:
        """Return a vector for each token, or None if there is no encoder or the text is too long.

        `tokens` may be cut finer than usual, and then share their token's vector.
        """
        if not self.encoder or len(document.text) > MOST_CHARACTERS:
            return None
        usual = all_tokens(document.text)
        if (vectors := self.kept(document, self.encoder.vectors_edition)) is None:
            vectors = open_encoder(self.encoder).encode(document.text, usual)
            self.keep(document, self.encoder.vectors_edition, vectors)
        if len(tokens) == len(usual):
            return vectors
        return vectors[np.searchsorted(np.array(usual)[:, 0], np.array(tokens)[:, 0], "right") - 1]

    def keep_only(self, document_ids: Iterable[str]) -> None:
        """Delete every file but the vectors of these documents.

        That includes texts that tools sent under other ids, and files left by a crash.
        """
        kept = set(map(_digest, document_ids))
        for file in self.folder.rglob("*") if self.folder else ():
            if file.is_file() and file.name.partition("-")[0] not in kept:
                file.unlink(missing_ok=True)

    def _file(self, folder: Path, document: Document, edition: str) -> Path:
        return folder / f"{_digest(document.id)}-{_digest(edition + document.text)}.npy"

    def kept(self, document: Document, edition: str) -> NDArray[Any] | None:
        """Return what was kept of this text under `edition`, which names the model that read it."""
        with suppress(OSError, ValueError, EOFError):
            if self.folder:
                os.utime(file := self._file(self.folder, document, edition))
                vectors: NDArray[Any] = np.load(file)
                return vectors
        return None

    def keep(self, document: Document, edition: str, vectors: NDArray[Any]) -> None:
        if not self.folder:
            return
        # A disk that is full or read-only, or another machine's, only makes it slower.
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, exist_ok=True)
            file = self._file(self.folder, document, edition)
            with staged(file, tidy=False) as draft, draft.open("wb") as stream:
                draft.chmod(0o600)
                np.save(stream, vectors)
            self._unchecked_bytes += vectors.nbytes
            if self._unchecked_bytes > self._most_bytes / 20:
                self._trim(self.folder)

    def _trim(self, folder: Path) -> None:
        """Delete the least recently used files, leaving room for writes until the next check."""
        self._unchecked_bytes, room = 0, self._most_bytes * 0.95
        remove_abandoned(folder)
        files = [(file.stat(), file) for file in folder.glob("*.npy")]
        for status, file in sorted(files, key=lambda pair: -pair[0].st_mtime_ns):
            if (room := room - status.st_size) < 0:
                file.unlink(missing_ok=True)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]
