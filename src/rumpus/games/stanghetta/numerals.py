"""Roman numerals in the standard subtractive form: IV, never IIII; XCIX, never IC."""

from typing import Literal, TypeAlias, get_args

Letter: TypeAlias = Literal["I", "V", "X", "L", "C", "D", "M"]
LETTERS: tuple[Letter, ...] = get_args(Letter)
HIGHEST = 3999

_THOUSANDS = ("", "M", "MM", "MMM")
_HUNDREDS = ("", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM")
_TENS = ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC")
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def roman(number: int) -> str:
    return (
        _THOUSANDS[number // 1000]
        + _HUNDREDS[number // 100 % 10]
        + _TENS[number // 10 % 10]
        + _UNITS[number % 10]
    )
