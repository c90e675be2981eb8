"""Find a roster's names in a text: whole, in either order, with initials, or one part alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.roster import context_words
from goldspan.preannotators.roster.index import RosterIndex
from goldspan.preannotators.roster.lookup_keys import Name
from goldspan.preannotators.roster.text_words import TextWords

# Among more people than this, a rare word or two ordinary ones are often someone's name.
LARGE_ROSTER = 5000
# Of more people who share a word, a sample is read. It will have every common initial.
MOST_NAMESAKES_READ = 100
# Initials, particles and a middle name that the roster lacks.
MOST_WORDS_BETWEEN = 3

_INSIDE_A_NAME = regex.compile(r"\p{Zs}{1,2}|\p{Pd}|\p{Zs}?,\p{Zs}{0,2}|[\^_]")
_AFTER_AN_INITIAL = regex.compile(r"\.?\p{Pd}|\.\p{Zs}?|\p{Zs}")
_HYPHEN = regex.compile(r"[-‐‑]")

# Whether the document is about this person, and the person's number in that index.
_Person = tuple[bool, int]


@dataclass(slots=True)
class NameMention:
    """A run of words that may name some people. `first` and `last` are indexes of words."""

    first: int
    last: int
    people: set[_Person]
    parts: int = 1


class NameFinder:
    """Finds the roster's names in one text.

    `own` has the rows that the document is about, and `others` the whole roster.
    """

    def __init__(self, words: TextWords, own: RosterIndex, others: RosterIndex) -> None:
        self._words, self._indexes = words, {True: own, False: others}
        self._is_large = others.people > LARGE_ROSTER
        self._holders: dict[tuple[str, ...], set[_Person]] = {}
        self._names: dict[_Person, Name] = {}
        # Those whom the text names in full.
        self._named: set[_Person] = set()

    def find(self) -> list[NameMention]:
        candidates = list(self._candidates())
        whole = {m.first for m in candidates if m.parts > 1 and self._is_whole_name(m)}
        self._named = {person for m in candidates if m.first in whole for person in m.people}
        found: list[NameMention] = []
        for mention in candidates:
            is_name = mention.first in whole
            before = found[-1] if found else None
            taken = before.last if before else -1
            self._take_particles(mention, taken)
            has_initials = self._take_initials(mention, taken)
            if is_name or has_initials or self._stands_alone(mention, before):
                self._take_double_barrel(mention, taken)
                if before and self._continues(before, mention):
                    before.last = mention.last
                else:
                    found.append(mention)
        return found

    def rows_named(self) -> set[int]:
        """After `find`: the roster's rows whose person the text names in full."""
        return {self._indexes[False].row_of(number) for is_own, number in self._named if not is_own}

    def kind(self, mention: NameMention) -> Kind:
        """Return whether the mention is a patient's name, a professional's, or just a name."""
        kinds = {self._name(person).kind for person in self._likeliest(mention)}
        if self._words.key_before(mention.first) in context_words.DOCTORS:
            is_whole_patient = mention.parts > 1 and kinds == {Kind.PATIENT}
            return Kind.PATIENT if is_whole_patient else Kind.PROFESSIONAL
        kinds = kinds - {Kind.NAME} or kinds
        return kinds.pop() if len(kinds) == 1 else Kind.NAME

    def part_kinds(self, mention: NameMention) -> Iterator[tuple[int, Kind]]:
        """Yield each word's place, and whether it is a first or a last name."""
        name = self._name(min(self._likeliest(mention)))
        for place in range(mention.first, mention.last + 1):
            key = self._words.key(place)
            is_given = len(key) == 1 or key in name.given - name.surnames - context_words.PARTICLES
            yield place, Kind.FIRST_NAME if is_given else Kind.LAST_NAME

    def _likeliest(self, mention: NameMention) -> set[_Person]:
        own = {person for person in mention.people if person[0]}
        return self._some(own or mention.people & self._named or mention.people)

    def _some(self, people: set[_Person]) -> set[_Person]:
        sample = sorted(people)[:: len(people) // MOST_NAMESAKES_READ + 1]
        return {*sample, *(one for one in people if one[0] or one in self._named)}

    def _name(self, person: _Person) -> Name:
        if person not in self._names:
            self._names[person] = self._indexes[person[0]].name(person[1])
        return self._names[person]

    def _people(self, place: int) -> set[_Person]:
        keys = self._words.keys[place]
        if keys not in self._holders:
            self._holders[keys] = {
                (is_own, number)
                for is_own, index in self._indexes.items()
                for key in keys
                for number in index.people_with(key)
            }
        return self._holders[keys]

    def _is_sure(self, mention: NameMention) -> bool:
        return any(own for own, _ in mention.people) or not self._named.isdisjoint(mention.people)

    def _candidates(self) -> Iterator[NameMention]:
        words, place = self._words, 0
        while place < len(words):
            if people := self._people(place):
                mention = self._longest(NameMention(place, place, people))
                place = mention.last
                yield mention
            place += 1

    def _longest(self, mention: NameMention) -> NameMention:
        """Extend the mention over the following words, for as long as one person has them all."""
        words, place = self._words, mention.first + 1
        used, commas = {words.key(mention.first)}, 0
        while place < len(words) and place - mention.last <= MOST_WORDS_BETWEEN + 1:
            gap, key = words.gap(place), words.key(place)
            commas += "," in gap
            after_initial = words.is_initial(place - 1) and _AFTER_AN_INITIAL.fullmatch(gap)
            if commas > 1 or not (after_initial or _INSIDE_A_NAME.fullmatch(gap)):
                break
            people = mention.people & self._people(place)
            if people and key not in used and not self._is_next_word(mention, place, people):
                mention.last, mention.people, mention.parts = place, people, mention.parts + 1
                used.add(key)
            elif not (
                key in context_words.PARTICLES
                or words.is_initial(place)
                or self._may_be_middle_name(mention, place)
            ):
                break
            place += 1
        return mention

    def _may_be_middle_name(self, mention: NameMention, place: int) -> bool:
        words = self._words
        is_next = place == mention.last + 1 and words.gap(place) == words.gap(place + 1) == " "
        is_alike = words.text(place).istitle() and words.text(mention.first).istitle()
        return is_next and is_alike and words.key(place) not in context_words.TITLES

    def _is_next_word(self, mention: NameMention, place: int, people: set[_Person]) -> bool:
        """Whether it only goes on with the sentence, as in "Okafor will return"."""
        words = self._words
        if words.text(place).istitle() or not words.is_ordinary(place):
            return False
        if words.text(place).islower() and not words.text(mention.last).islower():
            return True
        is_given = all(words.key(place) in self._name(person).given for person in people)
        return is_given and words.is_auxiliary(place)

    def _is_whole_name(self, mention: NameMention) -> bool:
        words, places = self._words, range(mention.first, mention.last + 1)
        if self._is_sure(mention):
            return True
        if words.is_eponym(mention.first, mention.last):
            return False
        return (
            not self._is_large
            or all(words.text(place).istitle() for place in places)
            or not all(map(words.is_ordinary, places))
            or words.has_title(mention.first)
            or words.is_introduced(mention.first)
        )

    def _take_particles(self, mention: NameMention, taken: int) -> None:
        words = self._words
        while (
            (place := mention.first - 1) > taken
            and words.key(place) in context_words.PARTICLES
            and _INSIDE_A_NAME.fullmatch(words.gap(mention.first))
            and "," not in words.gap(mention.first)
        ):
            key = words.key(place)
            people = {one for one in self._some(mention.people) if key in self._name(one).words}
            if not people:
                return
            mention.first, mention.people, mention.parts = place, people, mention.parts + 1

    def _take_initials(self, mention: NameMention, taken: int) -> bool:
        """Extend over initials, as in "J. Okafor" and "Okafor, J.", and return whether it did."""
        words, first, last = self._words, mention.first, mention.last
        while (
            first - 1 > taken
            and words.is_initial(first - 1)
            and _AFTER_AN_INITIAL.fullmatch(words.gap(first))
        ):
            first -= 1
        for start in range(first, mention.first):
            if self._are_initials(mention, range(start, mention.first)):
                mention.first = start
                return True
        if _INSIDE_A_NAME.fullmatch(words.gap(last + 1)) and words.is_initial(last + 1):
            last += 1
            while words.gap(last + 1) in (".", ". ", ".-") and words.is_dotted_initial(last + 1):
                last += 1
            if self._are_initials(mention, range(mention.last + 1, last + 1)):
                mention.last = last
                return True
        return False

    def _are_initials(self, mention: NameMention, places: Sequence[int]) -> bool:
        words = self._words
        own = range(mention.first, mention.last + 1)
        is_ordinary = all(map(words.is_ordinary, own))
        word, letter = words.text(mention.last), words.text(places[0])
        is_dotted = words.is_dotted_initial(places[0])
        if word.islower() != letter.islower() or words.is_eponym(mention.first, mention.last):
            return False
        # "A Foley", "I will", "L HAND" and "p.o. may" have no initials.
        if not is_dotted and (letter.lower() in "aeiouy" or (is_ordinary and not word.istitle())):
            return False
        if letter.islower() and is_ordinary and len(places) > 1:
            return False
        written, initial = {key for place in own for key in words.keys[place]}, words.key(places[0])
        people = {
            person
            for person in self._some(mention.people)
            if any(key[0] == initial for key in self._name(person).words - written)
        }
        mention.people = people or mention.people
        # A relative shares the surname, and not the initial.
        return bool(people) or (is_dotted and not is_ordinary and places[0] < mention.first)

    def _stands_alone(self, mention: NameMention, before: NameMention | None) -> bool:
        words, first, last = self._words, mention.first, mention.last
        word, is_sure = words.text(last), self._is_sure(mention)
        if words.has_title(first) or words.has_credential(last):
            is_verb = words.is_auxiliary(last) and not (is_sure and self._is_surname(mention))
            return not is_verb
        if words.is_eponym(first, last) or words.is_month(last):
            return False
        is_short = len(word) < 3 or (len(word) == 3 and word.isupper() and not is_sure)
        if not is_short and not words.is_ordinary(last):
            return (
                is_sure
                or not (self._is_large and words.is_written_as_a_word(last))
                or words.is_introduced(first)
                or first < last
            )
        if words.is_introduced(first):
            is_capitalised = word.istitle() or (is_sure and not words.is_auxiliary(last))
            return is_capitalised and (is_sure or ":" not in words.gap(first) or not is_short)
        if not word.istitle():
            return is_sure and first < last
        if first < last or (before and self._continues(before, mention)):
            return True
        return is_sure and words.reads_as_a_name(last)

    def _is_surname(self, mention: NameMention) -> bool:
        """Whether a word such as "may" is a surname: in "mr. may", but not "the dr may call"."""
        words = self._words
        key, title = words.key(mention.last), mention.first - 1
        is_alike = words.text(title).islower() == words.text(mention.last).islower()
        is_surname = any(key in self._name(person).surnames for person in mention.people)
        return is_surname and is_alike and words.key_before(title) not in context_words.ARTICLES

    def _continues(self, before: NameMention, mention: NameMention) -> bool:
        gap = self._words.gap(mention.first)
        is_next = before.last + 1 == mention.first and (gap == " " or bool(_HYPHEN.fullmatch(gap)))
        return before.last >= mention.first or (is_next and 1 in (before.parts, mention.parts))

    def _take_double_barrel(self, mention: NameMention, taken: int) -> None:
        words, before, after = self._words, mention.first - 1, mention.last + 1
        if _HYPHEN.fullmatch(words.gap(after)) and words.text(after).istitle():
            mention.last = after
        if before > taken and _HYPHEN.fullmatch(words.gap(mention.first)):
            mention.first -= words.text(before).istitle()
