"""Numbers and names as they stand in a sentence."""

from collections.abc import Iterable

import pypinyin

from namebook.metrics import Difference, Estimate


def percent(share: float | Estimate, decimals: int = 1) -> str:
    return _true_minus(f"{_value(share):z.{decimals}%}")


def points(gap: float | Estimate) -> str:
    """The size of a gap between two shares; the sentence says which way it goes."""
    value = _value(gap)
    return f"{abs(value) * 100:.{_decimals(value)}f} points"


def span(gaps: Iterable[float | Estimate]) -> str:
    """The smallest and the largest size of several gaps."""
    sizes = [abs(_value(gap)) for gap in gaps]
    least, most = points(min(sizes)), points(max(sizes))
    return most if least == most else f"{least.removesuffix(' points')} to {most}"


def extent(gaps: Iterable[float | Estimate]) -> str:
    """The lowest and the highest of several gaps, in points, with their signs."""
    values = [_value(gap) for gap in gaps]
    return f"{signed(min(values))} to {signed(max(values))}"


def signed(gap: float) -> str:
    """A gap in points, with its sign."""
    return _true_minus(f"{gap * 100:+z.{_decimals(gap)}f}")


def count(number: float) -> str:
    return f"{number:,.0f}"


def interval(estimate: Estimate, signs: bool = False) -> str:
    if signs or isinstance(estimate, Difference):
        return f"{signed(estimate.low)} to {signed(estimate.high)}"
    return _true_minus(f"{estimate.low * 100:z.1f} to {estimate.high * 100:z.1f}")


def pinyin(name: str) -> str:
    """Chinese characters followed by their commonest readings."""
    syllables = (pypinyin.lazy_pinyin(character, pypinyin.Style.TONE)[0] for character in name)
    return " ".join([name, *syllables])


def _value(number: float | Estimate) -> float:
    return number.value if isinstance(number, Estimate) else number


def _decimals(gap: float) -> int:
    return 2 if 0.00005 < abs(gap) < 0.0005 else 1  # a small gap is not shown as none


def _true_minus(text: str) -> str:
    return text.replace("-", "−")
