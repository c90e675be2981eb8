"""Decide whose work each annotation of a Label Studio task is.

Label Studio lets any account annotate any task, and the same account do so several times.
"""

from collections.abc import Iterable, Mapping

from goldspan.formats.label_studio import Json


def latest_by_account(
    annotations: Iterable[Json], annotator: str, emails: Mapping[int, str]
) -> list[tuple[str, Json]]:
    """Return each account's email and latest annotation, with the annotator's own first.

    That is the account named like the annotator, or else the first to submit. A submission
    always outranks a skip.
    """
    latest: dict[str, Json] = {}
    first_id: dict[str, int] = {}
    for annotation in sorted(annotations, key=lambda a: (not a["was_cancelled"], a["updated_at"])):
        email = emails.get(annotation["completed_by"], f"user {annotation['completed_by']}")
        latest[email] = annotation
        number: int = annotation["id"]
        first_id[email] = min(number, first_id.get(email, number))

    def claim(email: str) -> tuple[bool, bool, int]:
        is_named = annotator.casefold() in (email.casefold(), email.casefold().partition("@")[0])
        return not is_named, latest[email]["was_cancelled"], first_id[email]

    return [(email, latest[email]) for email in sorted(latest, key=claim)]
