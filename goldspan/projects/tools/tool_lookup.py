"""Find the outside tools. Naming them imports none, so that the command line starts quickly."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from goldspan.corpus.errors import ToolError

if TYPE_CHECKING:
    from goldspan.projects.tools.annotation_tool import AnnotationTool

_PACKAGE = "goldspan.integrations"


def tool_names() -> list[str]:
    """Return a name for each folder of `goldspan/integrations`."""
    folders = iter_modules(import_module(_PACKAGE).__path__)
    return sorted(folder.name.replace("_", "-") for folder in folders if folder.ispkg)


def find_tool(name: str) -> "AnnotationTool":
    """Import the tool of this name."""
    if name not in tool_names():
        raise ToolError.coded("unknown_tool", name=name, names=", ".join(tool_names()))
    tool: AnnotationTool = import_module(f"{_PACKAGE}.{name.replace('-', '_')}.tool").TOOL
    return tool
