"""Tell an identifier from other figures of the same shape."""

import ipaddress
import re
from collections.abc import Callable

from stdnum import ean, iban, luhn

_SEPARATORS = re.compile(r"[ -]")
_VIN_VALUES = dict(zip("ABCDEFGHJKLMNPRSTUVWXYZ", "12345678123457923456789", strict=True))
_VIN_WEIGHTS = (8, 7, 6, 5, 4, 3, 2, 10, 0, 9, 8, 7, 6, 5, 4, 3, 2)


def is_npi(number: str) -> bool:
    """Whether it is a valid US National Provider Identifier.

    >>> is_npi("1234567893"), is_npi("1234567890")
    (True, False)
    """
    return bool(luhn.is_valid(f"80840{number}"))


def is_dea(number: str) -> bool:
    """Whether it is a valid US Drug Enforcement Administration number.

    >>> is_dea("AB1234563"), is_dea("AB1234567")
    (True, False)
    """
    if not re.fullmatch(r"\w\w\d{7}", number):
        return False
    digits = list(map(int, number[2:]))
    return (sum(digits[0:6:2]) + 2 * sum(digits[1:6:2])) % 10 == digits[6]


def is_vin(number: str) -> bool:
    """Whether it is a vehicle identification number with the right check digit.

    Only vehicles made for North America and China must have the check digit.

    >>> is_vin("1HGCM82633A004352"), is_vin("1HGCM82643A004352")
    (True, False)
    """
    if not re.fullmatch(r"[A-HJ-NPR-Z0-9]{17}", number := number.upper()):
        return False
    values = (int(_VIN_VALUES.get(character, character)) for character in number)
    total = sum(value * weight for value, weight in zip(values, _VIN_WEIGHTS, strict=True))
    return "0123456789X"[total % 11] == number[8]


def is_ipv6(address: str) -> bool:
    try:
        ipaddress.IPv6Address(address)
    except ValueError:
        return False
    return True


def is_phone(number: str) -> bool:
    """Whether a number that starts with its country's code could be dialled."""
    import phonenumbers

    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(re.sub(r"^00", "+", number)))
    except phonenumbers.NumberParseException:
        return False


CHECKSUMS: dict[str, Callable[[str], bool]] = {
    "valid_dea": is_dea,
    "valid_gtin": ean.is_valid,
    "valid_iban": iban.is_valid,
    "valid_ipv6": is_ipv6,
    "valid_luhn": lambda number: luhn.is_valid(_SEPARATORS.sub("", number)),
    "valid_npi": is_npi,
    "valid_phone": is_phone,
    "valid_vin": is_vin,
}


def valid_length(check: str, words: str) -> int:
    """Return how much of `words` passes. A number in groups may have run into the next word.

    >>> valid_length("valid_phone", "+44 20 7946 0958 3"), valid_length("valid_phone", "+44 20")
    (16, 0)
    """
    ends = [len(words), *(gap.start() for gap in re.finditer(" ", words))]
    shortened = sorted(ends, reverse=True)[: 3 if check in ("valid_phone", "valid_iban") else 1]
    return next((end for end in shortened if CHECKSUMS[check](words[:end])), 0)
