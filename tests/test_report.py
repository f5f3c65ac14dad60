import pandas as pd
import pytest

from namebook.metrics import Difference, Estimate
from namebook.report import (
    Claim,
    beliefs,
    beside_published,
    confusions,
    curves,
    dots,
    percent,
    pinyin,
    points,
    span,
    strips,
    table,
    verdicts,
)

SCORE = Estimate(0.7712, 0.768, 0.7744, 70_000)
GAP = Difference(-0.014, -0.016, 0.0003, 70_000, p=0.06)


def cells(markdown):
    header, _, *rows = markdown.data.splitlines()
    return [
        [cell.strip() for cell in row.split(" |")[:-1]] for row in (r[1:] for r in [header, *rows])
    ]


def test_phrases():
    assert [percent(SCORE), percent(-0.00001), points(GAP)] == ["77.1%", "0.0%", "1.4 points"]
    assert points(0.0003) == "0.03 points"
    assert [span([GAP, SCORE]), span([GAP])] == ["1.4 to 77.1 points", "1.4 points"]
    assert pinyin("丽娜") == "丽娜 lì nà"


def test_each_kind_of_cell():
    row = {
        "n": 1234,
        "share": 0.5,
        "score": SCORE,
        "gap": GAP,
        "w": -1.5,
        "none": None,
        "id": "007",
    }
    assert cells(table(pd.DataFrame([row]), {"w": "+.2f"}))[1] == [
        "1,234",
        "50.0%",
        "77.1% <small>76.8 to 77.4</small>",
        "−1.4 <small>−1.6 to +0.03</small>",
        "−1.50",
        "–",
        "007",
    ]


def test_text_stays_text():
    shown = cells(table(pd.DataFrame({"a": ["<script>*x*|@y\nz"]})))
    assert shown[1] == [r"\<script\>\*x\*\|\@y z"]


def test_published_figures_are_marked_with_their_corpus():
    index = pd.MultiIndex.from_product([["Laplace"], ["with U", "without U"]], names=["A", "B"])
    assert cells(
        table(beside_published(pd.Series(SCORE, index), "chinese.naive-bayes", "toy"))
    ) == [
        ["A", "B", "Published (CCNC)", "Ours (toy)", "95% interval", "n"],
        ["Laplace", "with U", "93.7%", "77.1%", "76.8 to 77.4", "70,000"],
        ["", "without U", "96.2%", "77.1%", "76.8 to 77.4", "70,000"],
    ]


@pytest.mark.parametrize(
    ("holds", "verdict"),
    [
        ([True, True], "Reproduced"),
        ([True, False], "Partly reproduced"),
        ([False], "Not reproduced"),
        ([], "Not testable here"),
    ],
)
def test_verdicts(holds, verdict):
    assert f">{verdict}<" in verdicts(Claim("Theirs.", "Ours.", holds)).data


def test_a_dot_stands_at_its_score_with_its_interval():
    (axes,) = dots(pd.DataFrame({"Lookup": [SCORE]}, index=["丽娜 lì nà"])).axes
    assert axes.lines[0].get_xdata().tolist() == [0.7712]
    assert axes.collections[0].get_segments()[0][:, 0].tolist() == [0.768, 0.7744]


def test_a_model_keeps_its_colour():
    first = dots(pd.DataFrame({"Lookup": [SCORE], "Regression": [SCORE]}))
    second = curves(pd.DataFrame({"Regression": [SCORE]}, index=[10]))
    assert first.axes[0].lines[1].get_color() == second.axes[0].lines[0].get_color()


def test_a_missing_glyph_is_an_error():
    with pytest.raises(UserWarning, match="Glyph"):
        dots(pd.DataFrame({"Lookup": [SCORE]}, index=["\U00013000"]))


def test_a_short_logarithmic_axis_has_plain_labels():
    axes = curves(pd.DataFrame({"Lookup": [0.5, 0.6]}, index=[2_500, 67_000])).axes[0]
    labels = [label.get_text() for label in axes.get_xticklabels(which="both")]
    assert {"3,000", "30,000"} <= set(labels) and not any("times" in label for label in labels)


def test_beliefs_stack_up_to_one_over_each_letter():
    shares = pd.DataFrame({"m": [0.2, 0.9], "f": [0.8, 0.1]}, index=list("ee"))
    bars = beliefs({"See": shares}).axes[0].patches
    assert [bar.get_y() for bar in bars] == pytest.approx([0, 0, 0.2, 0.9])
    assert [bar.get_height() for bar in bars] == pytest.approx([0.2, 0.9, 0.8, 0.1])


def test_confusions_write_each_share_in_its_row_and_column():
    shares = pd.DataFrame([[0.99, 0.01], [0.4, 0.6]], list("ab"), list("ab"))
    written = confusions({"Rows": shares}, blocks=[1, 1]).axes[0].texts
    expected = {(0, 0): "99", (0, 1): "40", (1, 1): "60"}
    assert {text.get_position(): text.get_text() for text in written} == expected


def test_labels_in_a_strip_do_not_cover_each_other():
    shares = pd.Series({("x", "AA"): 0.5, ("x", "BB"): 0.51, ("x", "CC"): 0.9, ("y", "DD"): 0.5})
    (axes,) = strips(shares, pd.Series({"x": 0.9, "y": 0.6}), "Share", "Group").axes
    boxes = [text.get_window_extent().shrunk(1, 0.7) for text in axes.texts]
    assert [text.get_position()[0] for text in axes.texts] == shares.tolist()
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)
