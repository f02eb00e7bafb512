"""Native bar charts, each with a workbook of its data."""

import io
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_TICK_LABEL_POSITION, XL_TICK_MARK
from pptx.enum.text import MSO_ANCHOR
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt
from xlsxwriter import Workbook

from ..text_fitting import plain, shortened, widest_word, width_of, wrapped
from .deck import MUTED, Box, add_text, paint, rgb

_MOST_FOR_NAMES, _MOST_BESIDE_AXIS = 0.52, 0.42  # of a chart's width
_AXIS_HEIGHT, _TALLEST_BAR = 24, 100
_LABEL_SIZE, _WIDEST_LABEL = 12, 150


class Bar(NamedTuple):
    name: str
    value: float
    color: str
    label: str  # in place of the value, so that no program rounds it in its own way


class _Data(CategoryChartData):  # type: ignore[misc]
    """Chart data whose workbook has text where python-pptx's would have a formula or a link."""

    def __init__(self, title: str, names: list[str], values: list[float], pattern: str) -> None:
        super().__init__(pattern)
        self.categories = self._names = names
        self.add_series(title, values)

    @property
    def xlsx_blob(self) -> bytes:
        with Workbook(file := io.BytesIO(), {"in_memory": True}) as workbook:
            sheet, style = workbook.add_worksheet(), {"num_format": self.number_format}
            sheet.set_column(0, 0, 40)
            sheet.set_column(1, 1, 16, workbook.add_format(style))
            sheet.write_string(0, 1, self[0].name)
            for row, name in enumerate(self._names, 1):
                sheet.write_string(row, 0, name)
                sheet.write_number(row, 1, self[0].values[row - 1])
        return file.getvalue()


def add_shares(slide: Any, box: Box, title: str, bars: Sequence[Bar]) -> None:
    """Add horizontal bars with their labels at their ends, and no axis."""
    chart, _, width = _add_bars(slide, box, title, bars, bars, has_axis=False)
    size = chart.font.size
    room = (width_of("100.0%", size.pt) + 10) / width
    axis = chart.value_axis
    axis.minimum_scale, axis.maximum_scale = 0, (max(b.value for b in bars) or 1) / (1 - room)
    for point, bar in zip(chart.plots[0].series[0].points, bars, strict=True):
        text = point.data_label.text_frame
        text.word_wrap, run = False, text.paragraphs[0].add_run()
        run.text, run.font.size = bar.label, size
        point.data_label.position = XL_LABEL_POSITION.OUTSIDE_END


def add_differences(
    slide: Any, box: Box, title: str, bars: Sequence[Bar], among: Sequence[Bar]
) -> None:
    """Add horizontal bars with their labels in a column, on an axis that just holds `among`."""
    column = min(_WIDEST_LABEL, max(width_of(bar.label, _LABEL_SIZE) for bar in among) + 4)
    box = box._replace(width=box.width - column)
    chart, step, _ = _add_bars(slide, box, title, bars, among, has_axis=True)
    axis = chart.value_axis
    axis.minimum_scale, axis.maximum_scale, axis.major_unit = _axis([b.value for b in among])
    for place, bar in enumerate(bars):
        own = Box(box.left + box.width, box.top + place * step, column, step)
        add_text(slide, own, [bar.label], _LABEL_SIZE).vertical_anchor = MSO_ANCHOR.MIDDLE


def _add_bars(
    slide: Any, box: Box, title: str, bars: Sequence[Bar], among: Sequence[Bar], *, has_axis: bool
) -> tuple[Any, float, float]:
    """Return a chart with room for the names of `among`, a bar's height, and the plot's width."""
    below = _AXIS_HEIGHT * has_axis
    box = box._replace(height=min(box.height, _TALLEST_BAR * len(bars) + below))
    step = (box.height - below) / len(bars)
    room = box.width * (_MOST_BESIDE_AXIS if has_axis else _MOST_FOR_NAMES)
    size = max(8, min(12 if has_axis else 14, int(step / 2)))
    while size > 9 and any(widest_word(bar.name, size) > room - 12 for bar in bars):
        size -= 1
    names = [shortened(bar.name, room - 12, step - 2, size) for bar in bars]
    left = min(room, max(width_of(bar.name, size) for bar in among) + 16)
    if any(width_of(word, size) > 0.8 * room for name in names for word in name.split()):
        # LibreOffice wraps no name at all if it would have to break one within a word.
        names = ["\n".join(map(str.rstrip, wrapped(name, room - 12, size))) for name in names]
    pattern = "0.0#" if has_axis else "0.0%"
    data = _Data(plain(title), names, [bar.value for bar in bars], pattern)
    frame = slide.shapes.add_chart(XL_CHART_TYPE.BAR_CLUSTERED, *box.lengths, data)
    frame.element.xpath(".//p:cNvPr")[0].set("descr", plain(title))
    chart = frame.chart
    chart.has_legend = chart.has_title = False
    chart.font.size = Pt(size)
    _place_plot(chart, left / box.width, 1 - below / box.height)
    _style_axes(chart, has_axis)
    plot = chart.plots[0]
    plot.gap_width, plot.vary_by_categories = 55, False
    series = plot.series[0]
    series.invert_if_negative = False
    paint(series.format.fill, bars[0].color)
    for point, bar in zip(series.points, bars, strict=True):
        if bar.color != bars[0].color:
            paint(point.format.fill, bar.color)
    return chart, step, 0.97 * box.width - left


def _axis(values: Sequence[float]) -> tuple[float, float, float]:
    """Return the nearest round limits that hold 0 and the values, and the step of the ticks."""
    low, high = min(0, *values), max(0, *values)
    span = high - low or 1
    step = 10.0 ** math.floor(math.log10(span / 3))
    step *= next(factor for factor in (1, 2, 5, 10) if span / (step * factor) <= 8)
    return math.floor(low / step) * step, math.ceil((low + span) / step) * step, step


def _style_axes(chart: Any, has_axis: bool) -> None:
    names, values = chart.category_axis, chart.value_axis
    names.reverse_order, names.tick_label_position = True, XL_TICK_LABEL_POSITION.LOW
    names.major_tick_mark = values.major_tick_mark = XL_TICK_MARK.NONE
    names.format.line.color.rgb = rgb(MUTED)
    values.visible, values.has_major_gridlines = has_axis, False
    if has_axis:
        values.tick_label_position = XL_TICK_LABEL_POSITION.HIGH  # below, as the order is reversed
        values.tick_labels.font.color.rgb = rgb(MUTED)
        values.format.line.fill.background()


def _place_plot(chart: Any, left: float, height: float) -> None:
    """Fix where the bars are, in shares of the chart, so that every program leaves names room."""
    area = chart.element.xpath(".//c:plotArea")[0]
    for old in area.findall("{*}layout"):
        area.remove(old)
    fields = {"layoutTarget": "inner", "xMode": "edge", "yMode": "edge"}
    places = {"x": left, "y": 0, "w": 0.97 - left, "h": height}
    inner = "".join(f'<c:{name} val="{value}"/>' for name, value in (fields | places).items())
    layout = f"<c:layout {nsdecls('c')}><c:manualLayout>{inner}</c:manualLayout></c:layout>"
    area.insert(0, parse_xml(layout))
