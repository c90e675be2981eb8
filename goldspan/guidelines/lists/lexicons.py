"""Ready-made word lists, taken from Faker's locales."""

from functools import cache
from importlib import import_module

from goldspan.corpus.errors import GuidelineError
from goldspan.guidelines.guideline import Guideline

_LOCALES = {
    "de": ("de_DE", "de_AT"),
    "en": ("en_US", "en_GB"),
    "es": ("es_ES", "es_MX", "es_CO", "es_CL", "es_AR"),
    "fr": ("fr_FR",),
    "nl": ("nl_NL", "nl_BE"),
}
# For each lexicon: Faker's provider, and the names that its locales give to the list.
LEXICONS = {
    "first_names": ("person", ("first_names",)),
    "last_names": ("person", ("last_names",)),
    "countries": ("address", ("countries",)),
    "regions": ("address", ("states", "regions", "provinces")),
    "occupations": ("job", ("jobs",)),
}


def check_lexicon(name: str, guideline: Guideline) -> None:
    """Refuse a lexicon that doesn't exist, or not in the guideline's language."""
    if name not in LEXICONS:
        raise GuidelineError.coded("unknown_lexicon", name=name, names=", ".join(LEXICONS))
    if guideline.language not in _LOCALES:
        raise GuidelineError.coded("lexicon_needs_language", names=", ".join(_LOCALES))


@cache
def lexicon(name: str, language: str | None) -> tuple[str, ...]:
    """Return the entries of a lexicon. An unsupported language gets those of all languages."""
    provider, attributes = LEXICONS[name]
    every_locale = [locale for locales in _LOCALES.values() for locale in locales]
    entries: set[str] = set()
    for locale in _LOCALES.get(language or "", every_locale):
        try:
            lists = import_module(f"faker.providers.{provider}.{locale}").Provider
        except ModuleNotFoundError:  # Not every locale has every provider.
            continue
        for attribute in attributes:
            listed = getattr(lists, attribute, ())
            if not isinstance(listed, property):
                # Some locales pair a name with its code, and some list bare codes.
                names = (item if isinstance(item, str) else item[-1] for item in listed)
                entries.update(name for name in names if name != name.upper())
    return tuple(sorted(entries))
