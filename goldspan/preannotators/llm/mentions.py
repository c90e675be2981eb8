"""The grammar of the next mention in a passage, and where that mention lies.

The answer is a JSON list, but its grammar is made again after each item, from the words that are
left. So a mention is always words of the passage, in order, and a model can't repeat itself.
"""

import json
from dataclasses import dataclass
from itertools import pairwise

from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.span import Span
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.model import Guideline

MAX_MENTION_CHARACTERS = 100


@dataclass(slots=True)
class _Scope:
    """Text that is still free for the children of `parent`, or for labels with no parent."""

    start: int
    end: int
    parent: str | None


class MentionList:
    def __init__(self, passage: str, guideline: Guideline) -> None:
        self.spans: list[Span] = []
        self._passage, self._guideline = passage, guideline
        self._tokens = tokenize(passage)
        self._scopes = [_Scope(0, len(passage), None)]

    def grammar(self) -> str | None:
        """Return Lark rules for the next item or the list's end; None if only the end is left."""
        options, terminals = [], []
        for number, scope in enumerate(self._scopes):
            labels = [
                label.name for label in self._guideline.labels if label.parent == scope.parent
            ]
            if labels and any(map(str.isalnum, self._passage[scope.start : scope.end])):
                choice = " | ".join(
                    json.dumps(json.dumps(n, ensure_ascii=False), ensure_ascii=False)
                    for n in labels
                )
                options.append(rf'WORDS{number} ", \"label\": " ({choice})')
                chunks = json.dumps({"substring_chunks": self._chunks(scope)}, ensure_ascii=False)
                terminals += [
                    f"SOME{number}: %regex {chunks}",
                    rf'WORDS{number}: "\"" (SOME{number} & MENTION) "\""',
                ]
        if not options:
            return None
        opening, closing = (", ", "]") if self.spans else ("[", "[]")
        return "\n".join(
            [
                rf'start: "{closing}" | "{opening}{{\"text\": " item "}}"',
                f"item: {' | '.join(options)}",
                rf"MENTION: /[\p{{L}}\p{{N}}(+#$€£](.{{0,{MAX_MENTION_CHARACTERS - 2}}}\S)?/",
                *terminals,
            ]
        )

    def _chunks(self, scope: _Scope) -> list[str]:
        edges = sorted(
            {at for token in self._tokens for at in token if scope.start <= at <= scope.end}
        )
        return [self._passage[start:end] for start, end in pairwise(edges)]

    def take(self, answer: str) -> bool:
        """Place the item that the model wrote at its first free occurrence; False at the end."""
        if answer in ("]", "[]"):
            return False
        try:
            mention = json.loads(answer.lstrip("[, "))
            words, label = mention["text"], self._guideline.by_name[mention["label"]]
            depth = [scope.parent for scope in self._scopes].index(label.parent)
            scope = self._scopes[depth]
            ends = {end for _, end in self._tokens if end <= scope.end}
            start = next(
                start
                for start, _ in self._tokens
                if start >= scope.start
                and self._passage.startswith(words, start)
                and start + len(words) in ends
            )
        except (ValueError, LookupError, TypeError, StopIteration):
            raise PreannotatorError("the model's answer did not keep to the grammar.") from None
        scope.start = start + len(words)
        self._scopes[depth + 1 :] = [_Scope(start, scope.start, label.name)]
        self.spans.append(Span(start, scope.start, label.name))
        return True
