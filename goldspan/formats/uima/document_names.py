"""Turn a document's id into a name that INCEpTION accepts, and back."""

import re
from hashlib import sha256

from goldspan.corpus.document import normalise_name

_ILLEGAL = re.compile(r"""[<>:"/\\|?*#%&{}$!@+'`=~]|^[-.]""")
_SUFFIX = re.compile(r"(?<=.)\.[A-Za-z][A-Za-z0-9]{0,7}$")
# Its limit is 200 UTF-16 units, and a file system's 255 bytes.
_MOST_BYTES = 195


def id_to_name(document_id: str) -> str:
    """Return the name of a document in INCEpTION, with `~XX` for each forbidden character.

    >>> id_to_name("a/b"), name_to_id("a~2Fb.json")
    ('a~2Fb.json', 'a/b')
    """
    stem = _ILLEGAL.sub(lambda match: f"~{ord(match[0]):02X}", document_id)
    if len(stem.encode()) > _MOST_BYTES:
        digest = sha256(document_id.encode()).hexdigest()[:16]
        stem = f"{stem.encode()[:170].decode(errors='ignore')}~~{digest}"
    return f"{stem}.json"


def name_to_id(name: str) -> str:
    """Return the id for a name in INCEpTION, undoing any escapes of `id_to_name`."""
    stem = normalise_name(_SUFFIX.sub("", name))
    restored = re.sub("~([2-7][0-9A-F])", lambda match: chr(int(match[1], 16)), stem)
    return restored if id_to_name(restored) == name else stem
