"""Match the labels of a ready-made model with the guideline's."""

from collections.abc import Iterable, Mapping

from goldspan.corpus.errors import PreannotatorError
from goldspan.guidelines.guideline import Guideline


def match_labels(
    theirs: Iterable[str], given: Mapping[str, str], guideline: Guideline, model: str
) -> dict[str, str]:
    """Map a model's labels to the guideline's: as `given`, or else to the one spelt alike."""
    known = {name.casefold(): name for name in theirs}
    listed = ", ".join(known.values())
    matched = {name: guideline.recognise(name) for name in known.values()}
    for old, new in given.items():
        if old.casefold() not in known:
            raise PreannotatorError.coded("model_lacks_label", model=model, old=old, listed=listed)
        if new and not guideline.recognise(new):
            raise PreannotatorError.coded("mapped_to_unknown_label", old=old, new=new)
        matched[known[old.casefold()]] = guideline.recognise(new) if new else None
    present = {old: new and guideline.retired.get(new, new) for old, new in matched.items()}
    if not any(present.values()):
        raise PreannotatorError.coded(
            "no_label_in_common",
            model=model,
            labels=listed,
            theirs=next(iter(known.values()), "PER"),
            ours=guideline.labels[0].name,
        )
    return {old: new for old, new in present.items() if new}
