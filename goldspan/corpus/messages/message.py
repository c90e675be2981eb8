"""A message that has a code and values. The TOML files in `errors/` and `notes/` hold the words.

Where the remedy depends on where the user is, an entry's `text` is followed by its `command_line`
or its `app`, or has that in place of {remedy}. [one|several] is the singular and the plural.

A note is shown after its count. Its plural, in the command line's wording, is also its key in
`--json`, so don't reword that.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from immutabledict import immutabledict

FrontEnd = Literal["command_line", "app"]
_SINGULAR_OR_PLURAL = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")


class Message(str):
    """As a string, it is the command line's wording. `in_app` gives the app's."""

    code = "other"
    values: Mapping[str, object] = immutabledict()
    app_wording: str | None = None

    def changed(self, change: Callable[[str], str]) -> "Message":
        """Return the same message with both of its wordings changed alike."""
        new = Message(change(self))
        new.code, new.values, new.app_wording = self.code, self.values, change(in_app(self))
        return new

    def at(self, place: str) -> "Message":
        """Return the same message with a place in front."""
        return self.changed(lambda words: f"{place}: {words}")


def message(code: str, /, **values: object) -> Message:
    """Word the entry `code`. A value may itself be a message or an error.

    >>> taken = message("port_in_use", port=80)
    >>> taken, taken.code
    ('Port 80 is in use or not allowed. Choose another with --port.', 'port_in_use')
    >>> in_app(taken)
    'Port 80 is in use or not allowed. Choose another.'
    """
    is_one = values.get("count") == 1
    made = Message(_word(code, values, "command_line", is_one))
    made.code, made.values, made.app_wording = code, values, _word(code, values, "app", is_one)
    return made


def in_app(said: object) -> str:
    """Return the app's wording of a message, an error or a plain string."""
    return getattr(getattr(said, "message", said), "app_wording", None) or str(said)


class Notes(Counter[str]):
    """What a workflow left out or changed, counted by message."""

    def add(self, code: str, count: int = 1, /, **values: object) -> None:
        """Count the entry `code`, unless there is nothing to count."""
        if count > 0:
            self[message(code, **values)] += count


def note_sentence(note: str, count: int, front_end: FrontEnd) -> str:
    """Return a note as it is shown. A plug-in's may be a plain string.

    >>> note_sentence(message("sealed_left_out"), 1, "app")
    '1 document is sealed, and was left out.'
    """
    if not isinstance(note, Message):
        return f"{note}: {count:,}."
    words = _word(note.code, note.values, front_end, is_singular=count == 1)
    is_counted = _SINGULAR_OR_PLURAL.search(catalogue()[note.code]["text"])
    return f"{count:,} {words}." if is_counted else f"{words[0].upper()}{words[1:]}."


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Return each code's `text`, and any remedy for the `command_line` and for the `app`."""
    files = Path(__file__).parent.rglob("*.toml")
    entries = (item for file in files for item in tomllib.loads(file.read_text("utf-8")).items())
    return {code: {"text": one} if isinstance(one, str) else one for code, one in entries}


def _word(code: str, values: Mapping[str, object], front_end: FrontEnd, is_singular: bool) -> str:
    entry = catalogue()[code]
    text, remedy = entry.get("text", ""), entry.get(front_end, "")
    text = text.replace("{remedy}", remedy) if "{remedy}" in text else f"{text} {remedy}".strip()
    if front_end == "app":
        values = {
            name: in_app(one) if isinstance(one, Message | Exception) else one
            for name, one in values.items()
        }
    return _SINGULAR_OR_PLURAL.sub(r"\1" if is_singular else r"\2", text).format_map(values)
