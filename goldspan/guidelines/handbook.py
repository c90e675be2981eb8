"""The annotators' handbook: the guideline as one HTML page that needs nothing else."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from goldspan.corpus.markup import nestable, tag_events
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.worked_examples import worked_examples


def render_handbook(guideline: Guideline, *, whole_page: bool = True) -> str:
    """Return the handbook as HTML.

    Without `whole_page`, return only the body, for a tool to show in a page of its own.
    """
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True
    )
    examples = [_highlight(text, spans, guideline) for text, spans in worked_examples(guideline)]
    return environment.get_template("handbook.html").render(
        guideline=guideline, examples=examples, whole_page=whole_page
    )


def _highlight(text: str, spans: tuple[Span, ...], guideline: Guideline) -> Markup:
    html, position = Markup(), 0
    for offset, opens, span in tag_events(nestable(spans)):
        html += text[position:offset]
        if opens:
            html += Markup(
                '<mark style="background: #f3f4f6; padding: 1px 3px; border-bottom: 3px solid {}">'
            ).format(guideline.colour_of(span.label))
        else:
            html += Markup(' <sub style="font-size: .65em">{}</sub></mark>').format(span.label)
        position = offset
    return html + text[position:]
