"""The rules that keep the code easy to find one's way in. `lint-imports` checks the layers."""

import ast
import re
from collections import Counter, defaultdict
from importlib.metadata import version
from string import Formatter

import pytest

from goldspan.corpus.messages.message import catalogue
from tests.support import ROOT

PACKAGE = ROOT / "goldspan"
MODULES = [path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")]
FLAG_OR_COMMAND = re.compile(r"(?<![\w(-])--[a-z{]|`goldspan ")
# These speak only to somebody at a terminal.
COMMAND_LINE = ("app/cli/", "app/report/", "app/web/web_server", "app/web/auth_middleware")


@pytest.fixture(scope="module")
def nodes():
    """Return the source's nodes of one kind, each with its file."""
    by_kind = defaultdict(list)
    for file in MODULES:
        for node in ast.walk(ast.parse((PACKAGE / file).read_bytes())):
            by_kind[type(node)].append((file, node))
    return by_kind.__getitem__


def test_no_folder_has_more_than_twelve_modules():
    sizes = Counter(file.rpartition("/")[0] for file in MODULES if "__init__" not in file)
    assert {folder: size for folder, size in sizes.items() if size > 12} == {}


def test_no_two_classes_share_a_name(nodes):
    names = Counter(node.name for _, node in nodes(ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_app_never_reaches_the_store(nodes):
    uses = [(file, node.lineno) for file, node in nodes(ast.Attribute) if node.attr == "store"]
    assert [use for use in uses if use[0].startswith("app/")] == []


def test_no_sentence_names_a_flag_outside_the_command_line(nodes):
    docstrings = {id(node.value) for _, node in nodes(ast.Expr)}
    sentences = [
        (file, node.value)
        for file, node in nodes(ast.Constant)
        if id(node) not in docstrings and not file.startswith(COMMAND_LINE)
        if isinstance(node.value, str) and " " in node.value and not node.value.startswith("#")
    ]
    assert [one for one in sentences if FLAG_OR_COMMAND.search(one[1])] == []
    for code, entry in catalogue().items():
        assert not FLAG_OR_COMMAND.search(entry.get("text", "") + entry.get("app", "")), code
        assert entry.get("text") or entry["app"], code


def test_each_message_is_given_the_values_that_its_wordings_need(nodes):
    calls = [
        node
        for _, node in nodes(ast.Call)
        if re.search(r"(^message|\.coded|(notes|counts|Notes\(\)\))\.add)$", ast.unparse(node.func))
        and isinstance(node.args[0], ast.Constant)
        and all(keyword.arg for keyword in node.keywords)
    ]
    assert len(calls) > 500
    for call in calls:
        words = " ".join(catalogue()[call.args[0].value].values())
        needed = {name for _, name, _, _ in Formatter().parse(words)} - {None, "remedy"}
        assert needed == {keyword.arg for keyword in call.keywords}, call.args[0].value


def test_the_code_map_names_only_what_exists():
    words = (ROOT / "docs/code-map.md").read_text("utf-8")
    paths = set(re.findall(r"`([\w.]+/[\w./]*)`", words))
    assert len(paths) > 40
    assert [one for one in paths if not ((PACKAGE / one).exists() or (ROOT / one).exists())] == []


def test_no_wait_is_without_a_time_limit(nodes):
    """On Windows, Ctrl-C can't interrupt one."""
    waits = [(file, n) for file, n in nodes(ast.Call) if getattr(n.func, "attr", "") == "wait"]
    assert [file for file, call in waits if not call.args] == []


def test_only_the_tested_release_of_streamlit_is_allowed():
    major, minor, *_ = map(int, version("streamlit").split("."))
    assert (
        f'"streamlit>={major}.{minor},<{major}.{minor + 1}"'
        in (ROOT / "pyproject.toml").read_text()
    )
