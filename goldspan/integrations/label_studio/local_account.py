"""The account on the user's own server. It is kept with that server, outside every project."""

import json
import os
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from goldspan.corpus.atomic_files import replace_text


def data_folder() -> Path:
    """Return where the user's own Label Studio keeps its data."""
    chosen = os.environ.get("GOLDSPAN_LABEL_STUDIO_DATA")
    return Path(chosen).absolute() if chosen else user_data_path("goldspan") / "label-studio"


def account_file() -> Path:
    return data_folder() / "account.json"


@dataclass(frozen=True, slots=True)
class Account:
    """The owner's account on the user's own Label Studio."""

    url: str
    email: str = "owner@example.org"
    password: str = field(default_factory=lambda: secrets.token_urlsafe(12), repr=False)
    token: str = field(default_factory=lambda: secrets.token_hex(20), repr=False)

    def save(self) -> None:
        replace_text(account_file(), json.dumps(asdict(self), indent=2))


def saved_account() -> Account | None:
    """Return the account, or None if that server was never started."""
    file = account_file()
    return Account(**json.loads(file.read_bytes())) if file.is_file() else None
