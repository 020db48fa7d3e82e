import re
from xml.etree import ElementTree

import pytest

import dtrgraph as dg
from dtrgraph.figures.charts import Chart, legend, line_style, short
from dtrgraph.model.errors import InputError

LABEL = '_$5 to $6 <b id="x"> & 治療\x07'


def chart():
    def paint(axes):
        (line,) = axes.plot([0, 1], [0, 2000], **line_style(0))
        axes.set_xlabel(short(LABEL, 300))
        legend(axes, [(line, LABEL)])

    return Chart("A title", f"It rises for {LABEL}.", paint)


def test_users_text_stays_text():
    texts = list(ElementTree.fromstring(chart().svg("c1-", captioned=True)).itertext())
    shown = LABEL.replace("\x07", "\ufffd")
    assert texts.count(shown) == 2
    assert {"A title", f"It rises for {shown}.", "2,000"} <= set(texts)


def test_a_chart_can_share_a_page():
    svg = chart().svg("c1-").replace('<b id="x"', "").replace('&lt;b id="x"', "")
    assert "<style" not in svg
    ids = set(re.findall(r' id="([^"]+)"', svg))
    assert all(each.startswith("c1-") for each in ids)
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', svg)) <= ids


@pytest.mark.parametrize("suffix, start", [("svg", b"<svg"), ("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_files_are_reproducible(tmp_path, suffix, start):
    first, second = (chart().save(tmp_path / f"{n}.{suffix}").read_bytes() for n in "ab")
    assert first == second
    assert first.startswith(start)


def test_an_unknown_suffix_is_refused(tmp_path):
    with pytest.raises(InputError, match="svg"):
        chart().save(tmp_path / "chart.bmp")


def test_a_title_that_needs_another_font_is_not_bold():
    plain, chinese = (Chart(title, "", lambda axes: None) for title in ("Cost", "费用"))
    assert 'font-weight="bold"' in plain.svg(captioned=True)
    assert 'font-weight="bold"' not in chinese.svg(captioned=True)


def test_a_tornado_bar_shows_both_sides_where_they_cover_the_same_ground():
    from matplotlib.figure import Figure

    branches = {"a": {"reward": "9 - x * x"}, "b": {"reward": 1}}
    document = {"parameters": {"x": {"value": 0, "range": [-1, 2]}}}
    graph = dg.load(document | {"tree": {"decision": "d", "branches": branches}})
    figure = Figure(layout="tight")
    dg.sensitivity(graph).chart("tornado").paint(axes := figure.add_subplot())
    lower, higher = axes.patches
    assert (lower.get_x(), higher.get_x()) == pytest.approx((7, 4))
    assert lower.get_y() + lower.get_height() <= higher.get_y()
