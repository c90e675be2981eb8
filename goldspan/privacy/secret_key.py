"""The secret from which surrogates, offsets and names of files derive."""

import hmac
import json
import os
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from random import Random

from goldspan.corpus.errors import InputError, ProjectError
from goldspan.corpus.messages.message import message

KEY_VARIABLE = "GOLDSPAN_KEY"
SHORTEST_KEY = 16
_LONGEST_KEY = 4096


@dataclass(frozen=True, slots=True)
class Key:
    """A secret that gives repeatable random values.

    The same purpose gives the same result, and no result says anything of another.

    >>> Key(b"secret").name("doc", "note-1") == Key(b"secret").name("doc", "note-1")
    True
    """

    _secret: bytes = field(repr=False)

    def _digest(self, purpose: tuple[object, ...]) -> bytes:
        return hmac.digest(self._secret, json.dumps(purpose).encode(), "sha256")

    def random(self, *purpose: object) -> Random:
        """Return a generator that is seeded by the secret and the purpose."""
        return Random(self._digest(purpose))

    def number(self, *purpose: object) -> int:
        return int.from_bytes(self._digest(purpose))

    def name(self, prefix: str, *purpose: object) -> str:
        """Return a pseudonym that starts with `prefix`."""
        return f"{prefix}-{self._digest((prefix, *purpose)).hex()[:16]}"


def random_key() -> Key:
    return Key(secrets.token_bytes(32))


def key_from(
    file: str | PathLike[str] | None, shared: Iterable[Path] = ()
) -> tuple[Key, list[str]]:
    """Return the secret key, from `file` or the environment, and any warnings.

    Without one, a random key is made that nobody ever learns. A file among the `shared` is refused.
    """
    if file:
        if any(Path(file).resolve().is_relative_to(one.resolve()) for one in shared):
            raise ProjectError.coded("key_inside_project", file=file)
        with Path(file).open("rb") as stream:
            secret = stream.read(_LONGEST_KEY + 1).strip()
        if not 0 < len(secret) <= _LONGEST_KEY:
            raise InputError.coded("bad_key_file", file=file, limit=_LONGEST_KEY)
    elif not (secret := os.environ.get(KEY_VARIABLE, "").strip().encode()):
        return random_key(), [message("no_key", variable=KEY_VARIABLE)]
    return Key(secret), [message("short_key")] if len(secret) < SHORTEST_KEY else []
