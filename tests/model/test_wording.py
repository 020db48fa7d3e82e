import pytest

from dtrgraph.model.wording import digits_to_tell_apart, history, number, percent, printable


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.1 + 0.2, "0.3"), (-0.0, "0"), (1200, "1,200"), (1234567.8, "1,234,568"), (0.9999999, "1")],
)
def test_number(value, text):
    assert number(value) == text


def test_values_that_differ_are_shown_to_differ():
    assert digits_to_tell_apart([1.00001, 1.00002]) == 6
    assert digits_to_tell_apart([0.3, 0.1 + 0.2]) == 4


def test_a_share_never_rounds_to_certainty():
    assert [percent(x) for x in (1, 0.99999, 0.00001)] == ["100%", "over 99.9%", "0.001%"]


def test_control_characters_are_made_harmless():
    assert printable("a\x1b[2J\nb\u202e") == "a\ufffd[2J b\ufffd"


def test_a_long_history_counts_what_it_leaves_out():
    words = history([("s", str(step)) for step in range(100)], most=5)
    assert words == "s = 0 → s = 1 → (96 more steps) → s = 98 → s = 99"
