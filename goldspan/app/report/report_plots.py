"""Plots of findings, as addresses that hold the picture."""

from base64 import b64encode
from io import StringIO

import altair as alt
import pandas as pd

from goldspan.app.figure_layout import plain, plain_rows, printable

_INK = "#2456a6"
_MOST_SLICES = 60


def intervals(rows: pd.DataFrame, title: str) -> str | None:
    """A point and a bar for each slice. None if there is nothing to draw, or too much."""
    points = [
        {
            "slice": printable(row.slice),
            "value": row.value,
            "low": plain(row.low),
            "high": plain(row.high),
        }
        for row in rows[rows["value"].notna()].itertuples()
    ]
    if not 0 < len(points) <= _MOST_SLICES:
        return None
    base = alt.Chart({"values": points}, width=360).encode(
        alt.Y("slice:N", title=None, sort=[one["slice"] for one in points]).axis(labelLimit=260)
    )
    bars = base.mark_rule(color=_INK).encode(alt.X("low:Q").scale(zero=False), alt.X2("high:Q"))
    dots = base.mark_circle(color=_INK, size=55, opacity=1).encode(alt.X("value:Q"))
    return _address((bars + dots).encode(alt.X(title=printable(title))))


def heat_map(frame: pd.DataFrame, keys: int) -> str | None:
    """The first `keys` columns name a row, and the others are its cells."""
    names = [printable(name) for name in frame.columns[keys:]]
    rows = {printable(", ".join(row[:keys])): row[keys:] for row in plain_rows(frame)}
    cells = [
        {"row": name, "column": column, "value": value, "text": f"{value:.2f}".removesuffix(".00")}
        for name, row in rows.items()
        for column, value in zip(names, row, strict=True)
        if value
    ]
    if not cells or len(names) > _MOST_SLICES:
        return None
    base = alt.Chart({"values": cells}, width=alt.Step(30), height=alt.Step(20)).encode(
        alt.X("column:N", title=frame.columns[keys - 1])
        .scale(domain=names)
        .axis(labelAngle=-45, labelLimit=260),
        alt.Y("row:N", title=None).scale(domain=list(rows)).axis(labelLimit=260),
    )
    shade = alt.Color("value:Q", legend=None).scale(type="symlog", range=["#eef3fb", "#7fa6e0"])
    return _address(
        base.mark_rect().encode(shade) + base.mark_text(fontSize=9).encode(text="text:N")
    )


def _address(chart: alt.TopLevelMixin) -> str:
    chart.save(svg := StringIO(), format="svg")
    return f"data:image/svg+xml;base64,{b64encode(svg.getvalue().encode()).decode()}"
