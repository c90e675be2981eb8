"""Copy a project while others work in it."""

import shutil
from pathlib import Path

from goldspan.corpus.atomic_files import has_content, staged
from goldspan.corpus.errors import ProjectError
from goldspan.projects.project import (
    DATABASE_FILE,
    GUIDELINE_FILE,
    MODELS_FOLDER,
    SETTINGS_FILE,
    Project,
    StrPath,
)
from goldspan.projects.term_file_copies import term_file_copies, write_copies


def backup(project: Project, destination: StrPath) -> None:
    """Make `destination` a project that holds one moment of this one."""
    destination = Path(destination)
    if destination.is_file() or has_content(destination):
        raise ProjectError.coded("backup_folder_not_empty", destination=destination)
    with staged(destination) as draft:
        draft.mkdir(mode=0o700)
        (draft / MODELS_FOLDER).mkdir(mode=0o700)
        project.store.copy_to(draft / DATABASE_FILE)
        for name in (GUIDELINE_FILE, SETTINGS_FILE):
            shutil.copy(project.folder / name, draft / name)
        with Project(draft) as copy:
            write_copies(term_file_copies(copy.guideline.in_folder(project.folder), draft))
            for model in copy.store.models.stored():
                try:
                    shutil.copytree(
                        project.models_folder / model.folder, copy.models_folder / model.folder
                    )
                except OSError:
                    raise ProjectError.coded("model_not_copied", name=model.name) from None
    destination.chmod(0o700)
