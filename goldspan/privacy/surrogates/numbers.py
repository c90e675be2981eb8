"""Invent a number of the same shape as another, with valid check digits if that one's are."""

from collections.abc import Callable, Container
from itertools import count
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

import regex
from stdnum import iban, luhn
from stdnum.br import cnpj, cpf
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


def _social_security_digits(number: str) -> str:
    """Spain's check digits: the remainder by 97 of a province and a serial number."""
    province, serial = int(number[:2]), int(number[2:10])
    return f"{(province * 10 ** (7 if serial < 10**7 else 8) + serial) % 97:02}"


def _is_social_security(number: str) -> bool:
    return number.isascii() and number.isdigit() and number[10:] == _social_security_digits(number)


def _is_french_postcode(number: str) -> bool:
    return number.isdecimal() and 1 <= int(number[:2]) <= 95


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


def _social_security_like(number: str, random: Random) -> str:
    new = f"{random.randint(1, 52):02}{scrambled(number[2:10], random)}"
    return new + _social_security_digits(new)


def _iban_like(number: str, random: Random) -> str:
    """Letters name the bank, which some countries' rules check."""
    pairs = zip(number, scrambled(number, random), strict=True)
    new = "".join(old if old.isalpha() else drawn for old, drawn in pairs)
    return new[:2] + iban.calc_check_digits(new) + new[4:]


def _nir_like(number: str, random: Random) -> str:
    """France's: the sex, and then the year, month, department and town of birth, and a serial."""
    # Corsica's departments have a letter.
    department = random.choice(["2A", "2B"]) if number[6].isalpha() else random.randint(21, 95)
    year, month = random.randrange(100), random.randint(1, 12)
    town, serial = random.randint(1, 500), random.randint(1, 200)
    new = f"{number[0]}{year:02}{month:02}{department}{town:03}{serial:03}"
    return new + nir.calc_check_digits(new)


class _NumberFormat(NamedTuple):
    # The lengths that it can have, since a check is slow even to fail.
    sizes: Container[int]
    is_valid: Callable[[str], bool]
    draw: Callable[[str, Random], str] = scrambled


_IBAN = _NumberFormat(range(15, 35), iban.is_valid, _iban_like)
_CARD = _NumberFormat(range(13, 20), luhn.is_valid)
_FORMATS = {
    "es": [
        _NumberFormat([9], dni.is_valid),
        _NumberFormat([9], nie.is_valid),
        _NumberFormat([12], _is_social_security, _social_security_like),
        _NumberFormat([5], postal_code.is_valid),
    ],
    "en": [_NumberFormat([9], ssn.is_valid), _NumberFormat([10], nhs.is_valid)],
    "nl": [_NumberFormat([8, 9], bsn.is_valid), _NumberFormat([6, 8], postcode.is_valid)],
    "de": [_NumberFormat([11], idnr.is_valid)],
    "fr": [_NumberFormat([15], nir.is_valid, _nir_like), _NumberFormat([5], _is_french_postcode)],
    "pt": [_NumberFormat([11], cpf.is_valid), _NumberFormat([14], cnpj.is_valid)],
}


def number_like(number: str, random: Random, language: str) -> str:
    """Invent a number of the same shape, which passes the same check as `number`, if any.

    `number` has only capital letters and digits.
    """
    formats = (one for one in (_IBAN, *_FORMATS[language], _CARD) if len(number) in one.sizes)
    if not (own := next((one for one in formats if one.is_valid(number)), None)):
        return scrambled(number, random)
    for _ in range(_TRIES):
        if own.is_valid(new := own.draw(number, random)):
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
