"""Our transformer's prediction on CPU, beside the `transformers` pipeline on the same weights.

Run quality.py first, with the same work folder: it trains the model.
"""

import json
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import transformers
from measures import figures
from workspace import meddocan_project, parser

from goldspan import Document, Span
from goldspan.analysis.comparison import Comparison
from goldspan.preannotators.batch.single_batch import BATCH_DOCUMENTS
from goldspan.preannotators.protocol import suggest_all
from goldspan.preannotators.taggers.transformer.windows import LINE_MARK
from goldspan.projects.suggestions.recipe_lookup import find_recipe

Tag = Callable[[Sequence[Document]], Sequence[Sequence[Span]]]


def pipeline(folder: Path) -> Tag:
    """With our window, overlap and mark for a line break, which the weights were tuned to."""
    window = json.loads((folder / "model.json").read_bytes())["window"]
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder, model_max_length=window)
    run = transformers.pipeline(
        "token-classification",
        str(folder),
        tokenizer=tokenizer,
        aggregation_strategy="first",
        stride=2 * (window // 12),
        batch_size=8,
        device="cpu",
    )
    return lambda documents: [
        [Span(found["start"], found["end"], found["entity_group"]) for found in entities]
        for entities in run([one.text.replace("\n", LINE_MARK) for one in documents])
    ]


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--documents", type=int, default=250)
    arguments = options.parse_args()
    project = meddocan_project(arguments.meddocan, arguments.work)
    documents = [one for one in project.documents() if one.split == "dev"][: arguments.documents]
    halved, whole = (find_recipe(project, "transformer", {"int8": on}) for on in (True, False))
    taggers: dict[str, Tag] = {
        "`transformers` pipeline": pipeline(whole.folder),
        "ours, PyTorch": partial(suggest_all, whole.build()),
        "ours, ONNX int8": partial(suggest_all, halved.build()),
    }
    seconds, found = dict.fromkeys(taggers, 0.0), {name: [] for name in taggers}
    # In turns, so that a busy moment of the machine slows them all alike.
    for first in range(0, len(documents), BATCH_DOCUMENTS):
        batch = documents[first : first + BATCH_DOCUMENTS]
        for name, tag in taggers.items():
            started = time.perf_counter()
            suggested = tag(batch)
            seconds[name] += time.perf_counter() - started
            for one, spans in zip(batch, suggested, strict=True):
                found[name].append(Comparison(one.id, spans, project.spans("dev", one.id)))
    print("| | F1 | Documents a second | ÷ pipeline's |\n|---|---|---|---|")
    for name, taken in seconds.items():
        f1 = figures(found[name], {one.id: one.text for one in documents})["f1"]
        ratio = next(iter(seconds.values())) / taken
        print(f"| {name} | {f1:.4f} | {len(documents) / taken:.2f} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
