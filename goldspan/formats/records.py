"""What readers yield and writers take."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.offsets.offset_check import OffsetCheck
from goldspan.corpus.span import Span
from goldspan.formats.files.source import Source
from goldspan.formats.uima.span_layers import LayerChoice


@dataclass(frozen=True, slots=True)
class Record:
    """A document as a file has it. `annotation` is None if nobody has annotated it."""

    place: str
    document: Document
    annotation: Annotation | None = None
    annotator: str | None = None
    shown: tuple[Span, ...] | None = None
    seconds: float | None = None
    # What only an XML file says: its root element, and the element that each label came in.
    xml_root: str | None = None
    categories: Mapping[str, str] = field(default_factory=dict)
    # The format may have replaced control characters with spaces, unlike the stored text.
    blanks_vary: bool = False
    # What only a whole project's export says: each annotator needs a set, and a curator's is gold.
    has_own_set: bool = False
    is_gold: bool = False
    # The id to use if another text has the document's own. Corpora number each file from the start.
    spare_id: str | None = None


@dataclass(frozen=True, slots=True)
class Columns:
    """The names of a table's columns, or of JSON keys, where they aren't the usual ones."""

    text: str | None = None
    id: str | None = None
    subject: str | None = None
    encounter: str | None = None
    # In CoNLL: a name or a number from 1. Several tag columns have commas between them.
    token: str | None = None
    tags: str | None = None


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """How to read, and where to count what can't be kept."""

    format: str | None = None
    encoding: str = "utf-8"
    columns: Columns = field(default_factory=Columns)
    # Tells a text's inline tags from its other markup.
    is_label: Callable[[str], bool] = bool
    notes: Notes = field(default_factory=Notes)
    layers: LayerChoice = field(default_factory=LayerChoice)
    texts_only: bool = False
    # Take INCEpTION's work in progress as done.
    unfinished: bool = False
    # Take Label Studio's predictions, not its annotations.
    predictions: bool = False
    # What offsets count, if the user has said so, and the check of the file that is being read.
    offset_unit: str | None = None
    offsets: OffsetCheck = field(default_factory=OffsetCheck)
    # What tags that are numbers stand for.
    tag_names: Sequence[str] = ()
    type_system: Source | None = None
    # Where a file of JSON documents names no annotator, its name is theirs.
    needs_annotator: bool = False


# In a file of many documents, one that is bad is yielded as its error, so the rest can be read.
Records = Iterable[Record | InputError]
Annotated = Iterable[tuple[Document, Annotation]]

# The fields of a span that only some formats can hold.
DETAILS = {"attributes", "note", "entity", "confidence", "fragments", "codes", "relations"}


def note_losses(
    annotation: Annotation, notes: Notes, *, carries: str = "", keeps: Iterable[str] = ()
) -> None:
    """Count what a format can't hold, given the span fields that it `keeps`."""
    for detail in DETAILS - set(keeps):
        values = [getattr(span, detail) for span in annotation.spans]
        is_list = detail in ("codes", "relations")
        lost = sum(map(len, values)) if is_list else sum(v not in (None, (), {}) for v in values)
        notes.add(f"lost_{detail}", lost)
    for origin, items in annotation.carried.items():
        if origin != carries:
            notes.add("lost_items", len(items), format=origin)
