"""A text and what is known about it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import regex
from immutabledict import immutabledict

from goldspan.corpus.errors import InputError, ProjectError

MAX_TEXT_CHARACTERS = 16_000_000
MAX_ID_BYTES = 240
# SYNTHETIC marks an invented text: as a key of its metadata, or at the start of its id, which every
# format keeps. If a model wrote part of the text, WRITTEN_BY joins that model's name to the id.
SYNTHETIC, WRITTEN_BY = "synthetic", "-by-"

_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}]")


def normalise_name(name: str) -> str:
    """Return an id in one spelling, whether it was typed, pasted or stored by macOS."""
    return unicodedata.normalize("NFC", name).strip()


def listed(names: Iterable[str] | str) -> list[str]:
    """Return one name or several as a list, without repeats."""
    return [names] if isinstance(names, str) else list(dict.fromkeys(names))


def check_name(name: str) -> None:
    """Refuse a name for a set or a model that is unsafe on a command line or as a file name."""
    if not re.fullmatch(r"\w[\w .@+()'-]{0,99}(?<! )", name):
        raise ProjectError.coded("bad_name", name=name)


def group_name(document_id: str, subject: str | None) -> str:
    """Name the group of documents that must stay in one split.

    A subject's documents are one group, since their notes copy each other.
    """
    return f"subject {subject}" if subject else f"document {document_id}"


@dataclass(frozen=True, slots=True)
class Document:
    """A text, kept exactly as it was imported. `subject` is the person that it is about."""

    id: str
    text: str = field(repr=False)
    subject: str | None = None
    encounter: str | None = None
    language: str | None = None
    split: str | None = None
    metadata: Mapping[str, Any] = field(default=immutabledict(), repr=False, hash=False)

    def __post_init__(self) -> None:
        if not self.id or _UNPRINTABLE.search(self.id) or len(self.id.encode()) > MAX_ID_BYTES:
            raise InputError.coded("bad_document_id", limit=MAX_ID_BYTES)
        if len(self.text) > MAX_TEXT_CHARACTERS:
            raise InputError.coded("text_too_long", limit=MAX_TEXT_CHARACTERS)
        try:
            self.text.encode()
        except UnicodeEncodeError as error:
            raise InputError.coded("lone_surrogate", start=error.start) from None
        object.__setattr__(self, "metadata", immutabledict(self.metadata))
