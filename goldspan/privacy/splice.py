"""Replace stretches of a text, keeping track of where the new words stand."""


class Splice:
    """Builds a new text from an original, one replacement at a time.

    >>> splice = Splice("Ana saw Eva.")
    >>> splice.put(0, 3, "X"), splice.put(8, 11, "Y"), splice.text()
    ((0, 1), (6, 7), 'X saw Y.')
    """

    def __init__(self, original: str) -> None:
        self._original, self._pieces = original, list[str]()
        self._read = self._written = 0

    def put(self, start: int, end: int, words: str) -> tuple[int, int]:
        """Replace a stretch, and return the offsets of the words in the new text.

        Stretches must come in reading order.
        """
        new_start = self._written + start - self._read
        self._pieces += [self._original[self._read : start], words]
        self._read, self._written = end, new_start + len(words)
        return new_start, self._written

    def text(self) -> str:
        return "".join(self._pieces) + self._original[self._read :]
