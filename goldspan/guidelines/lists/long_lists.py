"""Keep long lists of phrases away from the YAML parser, which reads some 5,000 items a second."""

import json
import re
from collections.abc import Iterator
from typing import Any

# A smaller file is parsed quickly as it is.
_FEWEST_CHARACTERS = 30_000
_KEYS = ("dictionary", "allow")
_MARKER = "goldspan-long-list-"

_UNUSUAL = r"\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
_QUOTED = rf"""'(?:[^'{_UNUSUAL}]|'')*+'|"[^"\\{_UNUSUAL}]*+"|[1-9][0-9]{{0,17}}"""
_PLAIN = rf"(?!(?i:true|false|null)\b)[^\W\d_][^:#\[\]{{}}{_UNUSUAL}COMMA]*+"
# Items that YAML would read as they stand. Any other stays in the file for the parser.
_BLOCK_ITEM = re.compile(rf"- +({_QUOTED}|{_PLAIN.replace('COMMA', '')}) *(?=\n)")
_FLOW_ITEM = re.compile(rf"({_QUOTED}|{_PLAIN.replace('COMMA', ',')})(?=[ \n]*[,\]])")
_LIST = re.compile(
    rf"""\b(?:{"|".join(_KEYS)})["']?:\ *(?:\#.*)?(?:
        \s*(?P<flow>\[[^\]]*+\])
      | (?:\n\ *(?:\#.*)?)*\n
        (?P<block>(?P<indent>\ *)-\ .*\n(?:(?P=indent)-\ .*\n|\ *(?:\#.*)?\n)*+)
    )""",
    re.VERBOSE | re.IGNORECASE,
)


class LongLists:
    """A guideline's YAML with its long lists taken out, and the means to put them back.

    In `source`, one marker stands for each run of simple items under `dictionary` or `allow`.
    """

    def __init__(self, source: str) -> None:
        self._runs: dict[str, list[str]] = {}
        self.source = source
        if len(source) >= _FEWEST_CHARACTERS and _MARKER not in source:
            self.source = _LIST.sub(self._shorten, source.replace("\r\n", "\n"))

    def __bool__(self) -> bool:
        return bool(self._runs)

    def fits(self, tree: dict[str, Any]) -> bool:
        """Whether each marker was parsed as an item of such a list, and not as part of a text."""
        items = {item for node, key in _lists(tree) for item in node[key] if isinstance(item, str)}
        return self._runs.keys() <= items

    def expand_tree(self, tree: dict[str, Any]) -> None:
        """Replace the markers in a parsed tree with their phrases."""
        for node, key in _lists(tree):
            node[key] = [phrase for item in node[key] for phrase in self._phrases(item)]

    def expand_source(self, source: str) -> str:
        """Return YAML with its markers replaced by their phrases."""

        def items(marker: re.Match[str]) -> str:
            run = self._runs[marker[2]]
            if marker[1]:
                return "\n".join(marker[1] + item for item in run)
            return ", ".join(_for_brackets(item) for item in run)

        return re.sub(rf"(?m)(^ *- )?({_MARKER}\d+)", items, source) if self else source

    def _phrases(self, item: object) -> list[object]:
        run = self._runs.get(item) if isinstance(item, str) else None
        return list(map(_unquoted, run)) if run else [item]

    def _shorten(self, found: re.Match[str]) -> str:
        part = "flow" if found["flow"] else "block"
        opening = found.string[found.start() : found.start(part)]
        if part == "flow":
            run = rf"(?<=[\[,])([ \n]*)((?:{_FLOW_ITEM.pattern}(?:[ \n]*,[ \n]*(?=[^\]\s]))?)+)"
            return opening + re.sub(run, self._flow_marker, found[part])
        run = rf"(?m)(?:^{found['indent']}{_BLOCK_ITEM.pattern}\n)++"
        return opening + re.sub(
            run,
            lambda lines: f"{found['indent']}- {self._marker(_BLOCK_ITEM.findall(lines[0]))}\n",
            found[part],
        )

    def _flow_marker(self, run: re.Match[str]) -> str:
        after = run[2][len(run[2].rstrip(" \n,")) :]
        return run[1] + self._marker(_FLOW_ITEM.findall(f"{run[2]},")) + after

    def _marker(self, items: list[str]) -> str:
        marker = f"{_MARKER}{len(self._runs)}"
        self._runs[marker] = [item.rstrip(" ") for item in items]
        return marker


def _lists(tree: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str]]:
    labels = [tree[key] for key in ("labels", "dropped") if isinstance(tree.get(key), list)]
    for node in (tree, *(label for listed in labels for label in listed)):
        if isinstance(node, dict):
            yield from ((node, key) for key in _KEYS if isinstance(node.get(key), list))


def _unquoted(item: str) -> str:
    if item[0] == "'":
        return item[1:-1].replace("''", "'")
    return item[1:-1] if item[0] == '"' else item


def _for_brackets(item: str) -> str:
    return json.dumps(_unquoted(item), ensure_ascii=False) if "," in item else item
