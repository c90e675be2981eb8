"""Inline tagging as a GBNF grammar, for servers. It puts no limit on a span's length."""

import json
from collections.abc import Iterator, Sequence

from goldspan.preannotators.llm.methods.inline_automaton import Nesting, may_start, units
from goldspan.preannotators.llm.prompts.mark_syntax import MarkSyntax

# The open spans, each as the labels that it may have.
_Stack = tuple[tuple[str, ...], ...]


def inline_grammar(text: str, nesting: Nesting, marks: MarkSyntax, edges: str) -> str:
    """Return a grammar that allows only the text itself, with legal marks.

    Rule `b3-0` is the point before the third word with stack 0 open, and `a3-0` that after.
    """
    ranges = units(text, edges)
    stacks = {stack: number for number, stack in enumerate(_stacks((), nesting, marks))}
    rules = [f"root ::= {_literal(text[: ranges[0][0]])} b0-0"]
    for stack, number in stacks.items():
        if stack:
            closings = (_literal(marks.closing(label)) for label in stack[-1])
            rules.append(f"close{number} ::= {' | '.join(closings)}")
        deeper = (other for other in stacks if other and other[:-1] == stack)
        inner = [(_literal(marks.opening(other[-1][0])), stacks[other]) for other in deeper]
        for word, (start, end) in enumerate(ranges):
            before = [f"{_literal(text[start:end])} a{word}-{number}"]
            if may_start(text, start, edges):
                before += [f"{mark} b{word}-{other}" for mark, other in inner]
            after = [f"close{number} a{word}-{stacks[stack[:-1]]}"] if stack else []
            is_last = word + 1 == len(ranges)
            gap = text[end:] if is_last else text[end : ranges[word + 1][0]]
            if not (stack and (is_last or "\n" in gap)):
                after.append(_literal(gap) + ("" if is_last else f" b{word + 1}-{number}"))
            rules.append(f"b{word}-{number} ::= {' | '.join(before)}")
            rules.append(f"a{word}-{number} ::= {' | '.join(after)}")
    return "\n".join(rules) + "\n"


def _stacks(stack: _Stack, nesting: Nesting, marks: MarkSyntax) -> Iterator[_Stack]:
    yield stack
    if len(stack) < nesting.depth:
        labels = nesting.inside[stack[-1][0]] if stack else nesting.roots
        for group in _alike(labels, nesting, marks):
            yield from _stacks((*stack, group), nesting, marks)


def _alike(labels: Sequence[str], nesting: Nesting, marks: MarkSyntax) -> list[tuple[str, ...]]:
    """Labels that open with the same mark and hold the same labels share their rules."""
    groups: dict[object, list[str]] = {}
    for label in labels:
        groups.setdefault((marks.opening(label), nesting.inside[label]), []).append(label)
    return list(map(tuple, groups.values()))


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
