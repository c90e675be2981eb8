"""Split a corpus so that each part has its share of every label."""

from collections import Counter
from collections.abc import Mapping
from random import Random

_SIZE = ""


def stratified_split(
    groups: Mapping[str, tuple[int, Counter[str]]], shares: Mapping[str, float], seed: int
) -> dict[str, str]:
    """Give each group, with its number of documents and of each label, the name of a part.

    Groups go in the order of their rarest label, each to the part that lacks most of its share
    of that label: iterative stratification (Sechidis et al., 2011), within each part's size.

    >>> groups = {name: (1, Counter(name[0])) for name in ("a1", "a2", "b1", "b2")}
    >>> parts = stratified_split(groups, {"x": 1, "y": 1}, seed=0)
    >>> parts["a1"] != parts["a2"] and parts["b1"] != parts["b2"]
    True
    """
    counts = {name: labels + Counter({_SIZE: size}) for name, (size, labels) in groups.items()}
    totals: Counter[str] = Counter()
    for one in counts.values():
        totals.update(one)
    whole = sum(shares.values())
    lacking = {
        part: {label: total * share / whole for label, total in totals.items()}
        for part, share in shares.items()
        if share
    }
    order = sorted(groups)
    Random(seed).shuffle(order)
    rarest = {
        name: min(groups[name][1], key=lambda label: (totals[label], label), default=_SIZE)
        for name in order
    }
    parts = {}
    for name in sorted(order, key=lambda name: (rarest[name] == _SIZE, totals[rarest[name]])):
        label, half = rarest[name], counts[name][_SIZE] / 2
        parts[name] = max(
            lacking,
            key=lambda part: (
                min(lacking[part][_SIZE], half),
                lacking[part][label] / shares[part],
                shares[part],
            ),
        )
        for counted, count in counts[name].items():
            lacking[parts[name]][counted] -= count
    return parts
