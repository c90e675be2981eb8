"""Start a project from a packed model, which suggests at once and stays in the ensemble."""

import secrets
import shutil
from pathlib import Path

from goldspan.pipeline import model_file
from goldspan.pipeline.model import PackedModel
from goldspan.projects.project import Project, StrPath
from goldspan.projects.suggestions.model_training import FOLDER_PREFIX
from goldspan.projects.suggestions.recipe_lookup import BASE, PACKED
from goldspan.store.suggestions.models import Model


def start_from_model(folder: StrPath, source: StrPath) -> None:
    """`source` is a file that `pack` wrote, or the name of a built-in guideline."""
    model = PackedModel(source, None, None)
    guideline = model.folder / model_file.GUIDELINE if model.folder else source
    with Project.create(folder, guideline) as project:
        for key, value in model.manifest.masking.items():
            project.settings.put("deidentify", key, value)
        if trained := model.recipe.folder:
            own = Path(f"{FOLDER_PREFIX}{model.manifest.kind}-{secrets.token_hex(4)}")
            project.models_folder.mkdir(mode=0o700, exist_ok=True)
            with project.store.transaction():
                project.store.models.put(Model(BASE, model.manifest.kind, own.name, PACKED), {}, ())
                shutil.copytree(trained, project.models_folder / own)
