"""Invent a number of the same shape as another, with valid check digits if that one's are."""

from collections.abc import Callable, Container
from itertools import count
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

import regex
from stdnum import iban, luhn
from stdnum.de import idnr
from stdnum.es import dni, nie, postal_code
from stdnum.fr import nir
from stdnum.gb import nhs
from stdnum.nl import bsn, postcode
from stdnum.us import ssn

from goldspan.privacy.secret_key import Key

LOCAL_DIGITS = 7
_TURNS = 3
_TRIES = 100_000
_CHARACTER = regex.compile(r"[\p{L}\p{N}]\p{M}*")
_COUNTRY_CODE = regex.compile(r"\D*?(?:\+|00)(?:1|7|\d\d)\D*(?:0\)\D*)?\d|[\D0]*\d")


def _is_social_security(number: str) -> bool:
    """Spain's: a province, a serial number, and their remainder by 97."""
    if not (number.isascii() and number.isdigit()):
        return False
    province, serial = int(number[:2]), int(number[2:10])
    return (province * 10 ** (7 if serial < 10**7 else 8) + serial) % 97 == int(number[10:])


_Check = Callable[[str], bool]
# Each with the lengths of the numbers that can pass it, since a check is slow even to fail.
_IBAN, _CARD = (range(15, 35), iban.is_valid), (range(13, 20), luhn.is_valid)
_CHECKS: dict[str, list[tuple[Container[int], _Check]]] = {
    "es": [
        ([9], dni.is_valid),
        ([9], nie.is_valid),
        ([12], _is_social_security),
        ([5], postal_code.is_valid),
    ],
    "en": [([9], ssn.is_valid), ([10], nhs.is_valid)],
    "nl": [([8, 9], bsn.is_valid), ([6, 8], postcode.is_valid)],
    "de": [([11], idnr.is_valid)],
    "fr": [([15], nir.is_valid)],
}


def scrambled(text: str, random: Random) -> str:
    """Replace each letter and digit with a random one. A first digit stays 0 or not 0."""

    def other(match: regex.Match[str]) -> str:
        if match[0].isdigit():
            is_first = not text[match.start() - 1 : match.start()].isdigit()
            if is_first and match[0] == "0" and text.strip("0"):
                return "0"
            return random.choice(digits[is_first:])
        return random.choice(ascii_uppercase if match[0].isupper() else ascii_lowercase)

    return _CHARACTER.sub(other, text)


def phone_like(text: str, random: Random) -> str:
    """Invent a phone number in the same form.

    It keeps its country code and first digit, which say only what sort of line it is.
    """
    kept = len(match[0]) if (match := _COUNTRY_CODE.match(text)) else 0
    # In North America, the last seven digits never start with 0 or 1.
    drawn = (random.choice(digits[2:] if place == LOCAL_DIGITS else digits) for place in count(1))
    backwards = "".join(next(drawn) if one.isdecimal() else one for one in text[kept:][::-1])
    return text[:kept] + backwards[::-1]


def number_like(number: str, random: Random, language: str) -> str:
    """Invent a number of the same shape, which passes the same check as `number`, if any.

    `number` has only capital letters and digits.
    """
    checks = (one for sizes, one in (_IBAN, *_CHECKS[language], _CARD) if len(number) in sizes)
    check = next((one for one in checks if one(number)), None)
    for _ in range(_TRIES):
        new = scrambled(number, random)
        if check is iban.is_valid:
            # Letters name the bank, which some countries' rules check.
            pairs = zip(number, new, strict=True)
            new = "".join(old if old.isalpha() else drawn for old, drawn in pairs)
            new = new[:2] + iban.calc_check_digits(new) + new[4:]
        if not check or check(new):
            break
    return new


def pseudonym(name: str, key: Key) -> str:
    """Return another id of the same shape. No two ids get the same one.

    Each letter and digit in turn is moved along its alphabet by a keyed hash of all the others,
    which can be undone, and so is a permutation.

    >>> len({pseudonym(f"A-{number}", Key(b"secret")) for number in range(10, 100)})
    90
    """
    letters = list(name)
    # A first digit stays 0 or not 0, so that a number keeps its length.
    alphabets = [
        next(
            (one for one in (digits[at == 0 :], ascii_lowercase, ascii_uppercase) if letter in one),
            "",
        )
        for at, letter in enumerate(letters)
    ]
    if any(letter.isalpha() and not letter.isascii() for letter in letters):
        return key.name("id", name)
    for turn in range(_TURNS):
        for at, alphabet in filter(lambda one: one[1], enumerate(alphabets)):
            step = key.number("id", turn, letters[:at], letters[at + 1 :])
            letters[at] = alphabet[(alphabet.index(letters[at]) + step) % len(alphabet)]
    return "".join(letters)
