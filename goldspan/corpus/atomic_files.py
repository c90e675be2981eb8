"""Write files so that a crash leaves the old ones or the new ones, never half."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def staged(destination: Path) -> Iterator[Path]:
    """Yield a path to make a file or folder at; it moves to `destination` if the block succeeds.

    Where both are folders, the new files are added, and replace those of the same name.
    """
    joining = destination.is_dir()
    destination.parent.mkdir(parents=True, exist_ok=True)
    beside = destination if joining else destination.parent
    with TemporaryDirectory(dir=beside, prefix=".goldspan-") as scratch:
        draft = Path(scratch, "draft")
        yield draft
        if joining and draft.is_dir():
            for file in draft.iterdir():
                file.replace(destination / file.name)
        else:
            draft.replace(destination)


def replace_text(path: Path, text: str) -> None:
    """Replace a small file, which only its owner can then read."""
    with staged(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
        draft.chmod(0o600)
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
