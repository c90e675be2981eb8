"""Fill templates with invented people and places, keeping the offset of each."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from faker import Faker
from ruamel.yaml import YAML

from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError
from goldspan.corpus.span import Span

_SLOT = re.compile(r"\{(\w+)\}")
_FIRST_VISIT = date(2015, 1, 1)


class NoteGenerator:
    """Seeded notes in one language, labelled for the built-in guideline `guideline`."""

    def __init__(self, language: str, seed: int = 0) -> None:
        templates = YAML(typ="safe").load(Path(__file__).parent / "templates.yaml")
        if language not in templates:
            raise InputError(f"Synthetic notes come in: {', '.join(templates)}.")
        self._language, self._template = language, templates[language]
        self.guideline: str = self._template["guideline"]
        self._faker = Faker(self._template["locale"])
        self._faker.seed_instance(seed)
        self._random = self._faker.random

    def notes(self, count: int) -> Iterator[tuple[Document, tuple[Span, ...]]]:
        for number in range(1, count + 1):
            text, spans = self._fill(self._layout(), self._values())
            details: dict[str, Any] = {"language": self._language, "metadata": {"synthetic": True}}
            yield Document(f"note-{number:03}", text, f"patient-{number:03}", **details), spans

    def _layout(self) -> str:
        header, opening, closing = (
            self._random.choice(self._template[part])
            for part in ("headers", "openings", "closings")
        )
        body = " ".join([opening, *self._random.sample(self._template["sentences"], 5)])
        return f"{header}\n{body}\n\n{closing}"

    def _fill(self, layout: str, values: dict[str, str]) -> tuple[str, tuple[Span, ...]]:
        text, spans = "", []
        for index, piece in enumerate(_SLOT.split(layout)):
            words = values[piece] if index % 2 else piece
            if index % 2 and (label := self._template["labels"].get(piece)):
                spans.append(Span(len(text), len(text) + len(words), label))
            text += words
        return text, tuple(spans)

    def _values(self) -> dict[str, str]:
        faker, template, choose = self._faker, self._template, self._random.choice
        female = self._random.random() < 0.5
        given = faker.first_name_female() if female else faker.first_name_male()
        family, age = self._surname(), self._random.randint(18, 95)
        visit = _FIRST_VISIT + timedelta(self._random.randrange(3000))
        values = {
            "given": given,
            "family": family,
            "patient": f"{given} {family}",
            "doctor": f"{faker.first_name()} {self._surname()}",
            "kin": faker.first_name(),
            "age": template["age"].format(age),
            "birth": self._date(
                visit - timedelta(int(age * 365.25) + self._random.randint(2, 360))
            ),
            "visit": self._date(visit),
            "earlier": self._date(visit - timedelta(self._random.randint(30, 900))),
            "later": self._date(visit + timedelta(self._random.randint(7, 60))),
            "email": faker.safe_email(),
        }
        values |= {slot: words[female] for slot, words in template["by_sex"].items()}
        values |= {
            slot: faker.parse(faker.numerify(choose(forms)))
            for slot, forms in template["drawn"].items()
        }
        return {slot: " ".join(words.split()) for slot, words in values.items()}

    def _surname(self) -> str:
        return " ".join(self._faker.last_name() for _ in range(self._template["surnames"]))

    def _date(self, day: date) -> str:
        form: str = self._random.choice(self._template["dates"])
        month = self._template["months"][day.month - 1]
        return form.format(d=day.day, m=day.month, y=day.year, month=month)
