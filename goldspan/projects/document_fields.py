"""The fields of a document by which assignments are stratified and figures broken down."""

from goldspan.corpus.document import Document
from goldspan.formats.fields import cell_text

FIELDS = ("length", "split", "language", "subject", "encounter")
# For an imported column that has the name of one of ours.
_IMPORTED = "metadata."


def field_value(document: Document, key: str) -> str:
    """Return "" if the document has none. Letter case doesn't matter in `key`."""
    key = key.casefold()
    if key == "length":  # Each band is twice as long as the last.
        top = 2 ** len(document.text).bit_length()
        return f"{top // 2}-{top - 1}"
    known = {name.casefold(): value for name, value in document.metadata.items()}
    value = getattr(document, key) if key in FIELDS else known.get(key.removeprefix(_IMPORTED))
    return "" if value is None else cell_text(value).strip()
