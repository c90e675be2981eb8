"""Estimate annotation times from INCEpTION's event log, which has no durations."""

import json
from collections import defaultdict
from collections.abc import Iterable

from goldspan.corpus.messages.message import Notes

# A longer pause is taken for a break, and not counted.
IDLE_SECONDS = 300
# The server logs these by itself.
_NOT_ACTIONS = ("Recommender", "DocumentStateChanged", "ProjectStateChanged")


def seconds_spent(lines: Iterable[str], notes: Notes) -> dict[tuple[str, str], float]:
    """Sum the gaps between a user's actions in one copy, by its document's name and its owner."""
    seconds: defaultdict[tuple[str, str], float] = defaultdict(float)
    last: dict[str, tuple[tuple[str, str], float]] = {}
    for line in filter(str.strip, lines):
        try:
            event = json.loads(line)
            if event["event"].startswith(_NOT_ACTIONS) or "document_name" not in event:
                continue
            user, at = str(event["user"]), event["created"] / 1000
            copy = str(event["document_name"]), str(event.get("annotator"))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            notes.add("event_log_line")
            continue
        before, then = last.get(user, (None, at))
        # A manager who looks at someone's copy adds nothing to that person's time.
        if before == copy and 0 < at - then <= IDLE_SECONDS and copy[1] in (user, "CURATION_USER"):
            seconds[copy] += at - then
        last[user] = copy, at
    return {copy: round(total, 3) for copy, total in seconds.items()}
