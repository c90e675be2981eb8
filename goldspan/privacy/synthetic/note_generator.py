"""Fill templates with invented people and places, keeping the offset of each."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from faker import Faker

from goldspan.corpus.document import SYNTHETIC, Document
from goldspan.corpus.errors import InputError
from goldspan.corpus.span import Span
from goldspan.privacy.synthetic.templates import SLOT, Templates, load_templates

_FIRST_VISIT = date(2015, 1, 1)
_FIELD_HEADER_SHARE = 0.75


class NoteGenerator:
    """Seeded notes in one language, labelled for the built-in guideline `guideline`."""

    def __init__(self, language: str, seed: int = 0, templates: Templates | None = None) -> None:
        self._language, self._templates = language.lower(), templates or load_templates(language)
        self.guideline = self._templates.guideline
        try:
            self._faker = Faker(self._templates.locale)
        except AttributeError:
            raise InputError.coded("unknown_locale", locale=self._templates.locale) from None
        self._faker.seed_instance(seed)
        self._random = self._faker.random

    def notes(self, count: int, prefix: str = "") -> Iterator[tuple[Document, tuple[Span, ...]]]:
        """Yield notes with their spans. `prefix` starts each document id and subject."""
        for number in range(1, count + 1):
            try:
                text, spans = self._fill(self._layout(), self._values())
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise InputError.coded("bad_template_pattern", cause=error) from None
            details: dict[str, Any] = {"language": self._language, "metadata": {SYNTHETIC: True}}
            names = f"{prefix}note-{number:03}", f"{prefix}patient-{number:03}"
            yield Document(names[0], text, names[1], **details), spans

    def _layout(self) -> str:
        own, random = self._templates, self._random
        header, opening, closing = map(random.choice, (own.headers, own.openings, own.closings))
        sentences = random.sample(own.sentences, min(own.sentences_each, len(own.sentences)))
        if own.fields and random.random() < _FIELD_HEADER_SHARE:
            header = self._header_from_fields()
        between = random.choice([" ", " ", "\n"]) if own.fields else " "
        return f"{header}\n{between.join([opening, *sentences])}\n\n{closing}"

    def _header_from_fields(self) -> str:
        """Some of the fields, in one style, and now and then in another order."""
        random = self._random
        fields = [one for one in self._templates.fields if random.random() < 0.85]
        if random.random() < 0.3:
            random.shuffle(fields)
        colon, stop = random.choice([": ", ": ", ":  ", ":\t"]), random.choice(["", ".", "."])
        case = str.upper if random.random() < 0.15 else str
        ends = (" " if random.random() < 0.15 else f"{stop}\n" for _ in fields)
        return "".join(
            f"{case(random.choice(names))}{colon}{value}{next(ends)}" for *names, value in fields
        )

    def _fill(self, layout: str, values: dict[str, str]) -> tuple[str, tuple[Span, ...]]:
        text, spans = "", []
        for index, piece in enumerate(SLOT.split(layout)):
            words = values[piece] if index % 2 else piece
            if index % 2 and words and (label := self._templates.labels.get(piece)):
                spans.append(Span(len(text), len(text) + len(words), label))
            text += words
        return text, tuple(spans)

    def _values(self) -> dict[str, str]:
        faker, own, choose = self._faker, self._templates, self._random.choice
        female = self._random.random() < 0.5
        given = self._listed("given") or (
            faker.first_name_female() if female else faker.first_name_male()
        )
        family, age = self._listed("family") or self._surname(), self._random.randint(18, 95)
        visit = _FIRST_VISIT + timedelta(self._random.randrange(3000))
        age_in_days = int(age * 365.25)
        values = {
            "patient": f"{given} {family}",
            "doctor": f"{faker.first_name()} {self._surname()}",
            "kin": faker.first_name(),
            "age": own.age.format(age),
            "birth": self._date(visit - timedelta(age_in_days + self._random.randint(2, 360))),
            "visit": self._date(visit),
            "earlier": self._date(visit - timedelta(self._random.randint(30, 900))),
            "later": self._date(visit + timedelta(self._random.randint(7, 60))),
            "email": faker.safe_email(),
        }
        values |= {slot: words[female] for slot, words in own.by_sex.items()}
        values |= {
            slot: faker.parse(faker.numerify(choose(forms))) for slot, forms in own.drawn.items()
        }
        values |= {slot: choose(words) for slot, words in own.lexicons.items()}
        values |= {"given": given, "family": family}
        return {slot: " ".join(words.split()) for slot, words in values.items()}

    def _listed(self, slot: str) -> str | None:
        words = self._templates.lexicons.get(slot) or self._templates.drawn.get(slot)
        return self._random.choice(words) if words else None

    def _surname(self) -> str:
        return " ".join(self._faker.last_name() for _ in range(self._templates.surnames))

    def _date(self, day: date) -> str:
        form: str = self._random.choice(self._templates.dates)
        month = self._templates.months[day.month - 1]
        return form.format(d=day.day, m=day.month, y=day.year, month=month)
