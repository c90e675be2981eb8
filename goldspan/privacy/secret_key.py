"""The secret from which surrogates, offsets and names of files derive."""

import hmac
import json
from dataclasses import dataclass, field
from random import Random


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

    def name(self, prefix: str, *purpose: object) -> str:
        """Return a pseudonym that starts with `prefix`."""
        return f"{prefix}-{self._digest((prefix, *purpose)).hex()[:16]}"
