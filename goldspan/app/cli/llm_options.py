"""The options that override an LLM's settings."""

from typing import Annotated, Any

import typer

Method = Annotated[
    str | None, typer.Option(metavar="NAME", help="For llm: phrases, verify, inline, json or free.")
]
Backend = Annotated[
    str | None, typer.Option(metavar="NAME", help="For llm: llama.cpp or transformers.")
]
Url = Annotated[
    str | None, typer.Option("--url", metavar="URL", help="For llm: an OpenAI-compatible server.")
]
Taggers = Annotated[
    list[str] | None,
    typer.Option(
        "--tagger",
        metavar="NAME",
        help="For llm: what drafts its tags or proposes its candidates; repeat it for several. "
        "By default the starter under phrases and verify, and else rules.",
    ),
]
Cascade = Annotated[
    bool | None,
    typer.Option(
        "--cascade/--no-cascade", help="For llm: read only the lines that the tagger is unsure of."
    ),
]


def given(**settings: object) -> dict[str, Any]:
    """Return the settings that the user gave, which are those that aren't None."""
    return {name: value for name, value in settings.items() if value is not None}
