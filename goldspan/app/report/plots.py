"""The kinds of plot that reports and commands draw, as SVG, PDF or PNG."""

from collections.abc import Mapping, Sequence
from math import log1p
from pathlib import Path
from typing import Any

import pypdfium2
from reportlab.graphics import renderPDF, renderSVG
from reportlab.graphics.charts.axes import LogXValueAxis, XValueAxis
from reportlab.graphics.charts.lineplots import LinePlot
from reportlab.graphics.shapes import Circle, Drawing, Group, Line, Rect, String
from reportlab.graphics.widgets.markers import makeMarker
from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import stringWidth

from goldspan.app.figure_layout import printable
from goldspan.corpus.atomic_files import staged

Point = tuple[float, float]
_BLUE = HexColor("#2456a6")
_COLOURS = [_BLUE, *map(HexColor, ("#ee7733", "#228833", "#aa3377"))]
_FONT, _ROW, _LONGEST_NAME = "Helvetica", 18, 48


def line_plot(
    title: str, x_title: str, series: Mapping[str, Sequence[Point]], *, log_x: bool = False
) -> Drawing:
    """Draw a line for each series, with the y axis from 0."""
    drawing, plot = Drawing(760, 380), LinePlot()
    if log_x:
        plot.xValueAxis = LogXValueAxis()
    plot.x, plot.y, plot.width, plot.height = 50, 50, 530, 290
    plot.data, plot.yValueAxis.valueMin = [list(points) for points in series.values()], 0
    for axis in (plot.xValueAxis, plot.yValueAxis):
        axis.labels.fontName, axis.labelTextFormat = _FONT, "%g"
    for place, (name, colour) in enumerate(zip(series, _COLOURS, strict=False)):
        line = plot.lines[place]
        line.strokeColor, line.symbol = colour, makeMarker("FilledCircle", size=4)
        drawing.add(_text(595, 330 - _ROW * place, name, fillColor=colour))
    if all(plot.data):
        drawing.add(plot)
    drawing.add(_text(50, 360, title))
    drawing.add(_text(315, 14, x_title, "middle"))
    return drawing


def bar_panels(title: str, panels: Mapping[str, Mapping[str, tuple[float, str]]]) -> Drawing:
    """Draw bar charts side by side. Each panel maps a name to a value and its caption."""
    names = list(dict.fromkeys(name for bars in panels.values() for name in bars))
    drawing, left = _with_rows(names, 170 * len(panels), above=50, below=5)
    drawing.add(_text(5, drawing.height - 16, title))
    for place, (heading, bars) in enumerate(panels.items()):
        x, longest = left + 170 * place, max((value for value, _ in bars.values()), default=0)
        drawing.add(_text(x, drawing.height - 42, heading))
        for name, (value, text) in bars.items():
            y, width = 5 + _ROW * names[::-1].index(name), 110 * value / (longest or 1)
            drawing.add(Rect(x, y + 2, width, _ROW - 4, fillColor=_BLUE, strokeColor=None))
            drawing.add(_text(x + width + 4, y + 5, text))
    return drawing


def interval_plot(title: str, rows: Mapping[str, Sequence[float]]) -> Drawing:
    """Draw a dot and an interval for each row: its value, then whichever ends are known."""
    drawing, left = _with_rows(list(rows), 380, above=5, below=42)
    axis = XValueAxis()
    axis.setPosition(left + 10, 40, 350)
    axis.labels.fontName, axis.labelTextFormat = _FONT, "%g"
    axis.configure([[0, *row] for row in rows.values()])
    for place, row in enumerate(reversed(list(rows.values()))):
        y, ends = 42 + _ROW * (place + 0.5), list(map(axis.scale, row))
        drawing.add(Line(min(ends), y, max(ends), y, strokeColor=_BLUE))
        drawing.add(Circle(ends[0], y, 3.5, fillColor=_BLUE, strokeColor=None))
    drawing.add(Group(axis, _text(left + 185, 5, title.replace("_", " "), "middle")))
    return drawing


def heat_map(columns: Sequence[str], rows: Mapping[str, Sequence[float | None]]) -> Drawing:
    """Draw a table whose cells are darker the larger their values are."""
    above = 15 + 0.71 * _width(columns)
    drawing, left = _with_rows(list(rows), 34 * len(columns) + above, above=above, below=5)
    largest = max(value or 0 for row in rows.values() for value in row)
    for column, name in enumerate(columns):
        x, heading = left + 34 * column, Group(_text(0, 0, name[:_LONGEST_NAME]))
        heading.translate(x + 15, drawing.height - above + 5)
        heading.rotate(45)
        drawing.add(heading)
        for place, row in enumerate(reversed(list(rows.values()))):
            if value := row[column]:
                y, shade = 5 + _ROW * place, 0.08 + 0.45 * log1p(value) / log1p(largest)
                drawing.add(
                    Rect(x, y, 33, 17, fillColor=_BLUE, fillOpacity=shade, strokeColor=None)
                )
                drawing.add(_text(x + 17, y + 5, f"{value:.2f}".removesuffix(".00"), "middle"))
    return drawing


def as_svg(drawing: Drawing) -> str:
    """Render a drawing as SVG. Its words stay text, in the viewer's own fonts."""
    return str(renderSVG.drawToString(drawing))


def save_plot(drawing: Drawing, path: Path) -> None:
    """Save a drawing in the format of the path's suffix.

    PDF and PNG have only Western European letters.
    """
    suffix = path.suffix.lower()
    content = as_svg(drawing).encode() if suffix == ".svg" else renderPDF.drawToString(drawing)
    with staged(path) as draft:
        if suffix == ".png":
            pypdfium2.PdfDocument(content)[0].render(scale=2).to_pil().save(draft, "png")
        else:
            draft.write_bytes(content)


def _with_rows(names: Sequence[str], width: float, above: float, below: float) -> tuple[Any, float]:
    """Return a drawing with the names down its left, and where they end."""
    left = _width(names) + 15
    drawing = Drawing(left + width, above + _ROW * len(names) + below)
    for place, name in enumerate(reversed(names)):
        drawing.add(_text(left - 8, below + _ROW * place + 5, name[:_LONGEST_NAME], "end"))
    return drawing, left


def _width(names: Sequence[str]) -> float:
    return float(max(stringWidth(name[:_LONGEST_NAME], _FONT, 11) for name in names))


def _text(x: float, y: float, words: str, anchor: str = "start", **style: Any) -> String:
    return String(x, y, printable(words), fontName=_FONT, fontSize=10, textAnchor=anchor, **style)
