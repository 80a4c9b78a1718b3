"""A reason and a mend for each word left out. A mend is certain from counting, or was tried."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from xwcp.core.layout import Layout
from xwcp.core.text.wording import counted, function, listed, option
from xwcp.core.text.words import Reason, Unplaced, WordList
from xwcp.place.advice.trials import Outlook, Remedy
from xwcp.place.ledger import Ledger
from xwcp.place.letter_graph import Fight, Group, fights, letter_groups, numbers_to_spell
from xwcp.place.request import Engine

_MOST_COMPANIONS_NAMED = 3
_NO_TRIALS = Outlook()


def left_out(
    word_list: WordList, ledger: Ledger, layout: Layout, outlook: Outlook = _NO_TRIALS
) -> tuple[Unplaced, ...]:
    """The words that one of a ledger's layouts lacks."""
    placed = {place.word for place in layout}
    if len(placed) == len(word_list.words):
        return ()
    judge = _Judge(ledger, placed, outlook)
    remedies = outlook.remedies
    required = [word_list.words[number].answer for number in sorted(ledger.problem.required)]
    unplaced = []
    for number, word in enumerate(word_list.words):
        if number not in placed:
            mends = [remedy.keywords for remedy in remedies if number in remedy.words]
            if number in outlook.can_be_required:
                mends.append({"require": [*required, word.answer]})
            about = word.answer, word.text, word.clue, word.enumeration
            unplaced.append(Unplaced(*about, *judge.verdict(number), word.picture, tuple(mends)))
    return tuple(unplaced)


def way_out(outlook: Outlook) -> str:
    """For a request that gave no puzzle, what would give one."""
    changes = [remedy.change for remedy in outlook.remedies]
    if changes:
        advice = f"In a trial, a grid was found with {', or with '.join(changes)}."
    else:
        advice = "Ask for less." if outlook.room_was_tried else "Ask for less, or give more room."
    if outlook.room_cannot_help:
        return f"More room cannot help. {advice}"
    return f"More room did not help. {advice}" if outlook.room_failed else advice


class _Judge:
    def __init__(self, ledger: Ledger, placed: set[int], outlook: Outlook) -> None:
        self._ledger, self._placed, self._outlook = ledger, placed, outlook
        self._problem, self._words = ledger.problem, ledger.problem.words
        self._holders = Counter(letter for word in self._words for letter in set(word))
        # These take a pass over the layout, and thousands of words may be left out.
        self._has_puzzle, self._are_words_proved = ledger.has_puzzle, "words" in ledger.proved[:1]
        self._too_long = set(ledger.survey.too_long)
        # Words join in the box only through those that fit it, but in a larger box through any.
        in_box, anywhere = (
            ledger.survey.groups,
            letter_groups(self._problem, range(len(self._words))),
        )
        self._group_of = {word: group for group in anywhere for word in group}
        self._main = self._group_of[min(placed or self._problem.needed or anywhere[0])]
        in_reach = (g for g in in_box if len(g) > 1 and placed.issubset(g) and g[0] in self._main)
        self._in_reach = set(next(in_reach, ()))
        self._numbers = set(numbers_to_spell(self._problem, range(len(self._words))))

    def verdict(self, word: int) -> tuple[Reason, str]:
        if word in self._too_long:
            cause = f"Its {len(self._words[word])} squares do not fit {self._problem.room}."
            letters = self._by_letters(word)
            return Reason.TOO_LONG, f"{cause} {letters[1] if letters else self._size_mend(word)}"
        if letters := self._by_letters(word):
            return letters
        if word not in self._in_reach:
            cause = "It can join the others only through words that are too long."
            return Reason.ISLAND, f"{cause} {self._size_mend(word)}"
        if not self._has_puzzle:
            return Reason.NO_ROOM, "No puzzle was made, and the nearest miss lacks it."
        reason = self._obstacle(word)
        return reason, " ".join([*self._causes(word, reason), *self._mends(word)])

    def _obstacle(self, word: int) -> Reason:
        """A rule is blamed only where more room did not place the word under that rule."""
        helpful = {remedy.eased for remedy in self._outlook.remedies if word in remedy.words}
        if None in helpful:
            return Reason.NO_ROOM
        if "cross" in helpful:
            return Reason.CROSSING_TAKEN
        return Reason.TOO_FEW_CROSSINGS if self._problem.min_crossed > 1 else Reason.NO_ROOM

    def _by_letters(self, word: int) -> tuple[Reason, str] | None:
        """What keeps a word out of a grid of any size, where its letters alone show it."""
        letters, least = self._words[word], self._problem.min_crossed
        rule = option("min_crossed", least)
        if len(letters) < least:
            mend = self._spelling([word]) or "Lower that, or use a longer answer."
            return (
                Reason.TOO_FEW_CROSSINGS,
                f"Its {len(letters)} squares are too few for {rule}. {mend}",
            )
        shared = [letter for letter in letters if self._holders[letter] > 1]
        if not shared:
            add = "a bridging word" if least == 1 else f"{least} or more bridging words"
            mend = self._or_spell(word, f"Add {add} with", letters)
            return Reason.NO_SHARED_LETTER, f"It shares no letter with any other word. {mend}"
        if self._group_of[word] is not self._main:
            return Reason.ISLAND, self._island_advice(word)
        # Two words cross once at most, so a letter is crossed no more often than others have it.
        most = sum(min(n, self._holders[letter] - 1) for letter, n in Counter(letters).items())
        if most < least:
            lacking = [c for c in letters if self._holders[c] <= letters.count(c)]
            mend = self._or_spell(word, "Lower that, or add words with", lacking)
            cause = f"Its letters let it cross only {counted(most, 'word')}, too few for {rule}."
            return Reason.TOO_FEW_CROSSINGS, f"{cause} {mend}"
        return None

    def _island_advice(self, word: int) -> str:
        group = self._group_of[word]
        add = "a bridging word that has" if self._problem.min_crossed == 1 else "words that have"
        mend = f"Add {add} a letter of each."
        for side in (group, self._main):
            if all(letter.isdigit() for member in side for letter in self._words[member]):
                mend = self._spelling(side if word not in side else [word]) or mend
        island = f"It is on an island with {self._others(group, word)}"
        return f"{island}, which shares no letter with the grid. {mend}"

    def _spelling(self, words: Iterable[int]) -> str:
        """The advice for answers with digits. It is empty if there are none."""
        numbers = tuple(word for word in words if word in self._numbers)
        return spelling_advice(self._others(numbers)) if numbers else ""

    def _or_spell(self, word: int, lead: str, letters: Iterable[str]) -> str:
        """Advice that ends in letters to add. Few words have a digit, so none is asked for."""
        spelling = self._spelling([word])
        wanted = dict.fromkeys(c for c in letters if not (spelling and c.isdigit()))
        return f"{spelling} {lead} {listed(wanted, 'or')}.".strip() if wanted else spelling

    def _others(self, group: Group, but: int | None = None) -> str:
        others = [word for word in group if word != but]
        names = ["".join(self._words[word]) for word in others[:_MOST_COMPANIONS_NAMED]]
        if len(others) > len(names):
            names.append(counted(len(others) - len(names), "other word"))
        return listed(names)

    @cached_property
    def _fights(self) -> dict[int, Fight]:
        return {word: fight for fight in fights(self._words, self._main) for word in fight.rivals}

    def _causes(self, word: int, reason: Reason) -> Iterator[str]:
        problem, count = self._problem, len(self._placed)
        demanding = problem.is_demanding or not problem.side_by_side
        grid = "grid that meets your demands" if demanding else "grid"
        is_most = self._are_words_proved and count == self._ledger.score["words"]
        if reason is Reason.TOO_FEW_CROSSINGS:
            yield f"No place was found where it crosses {problem.min_crossed} words."
        elif reason is Reason.CROSSING_TAKEN:
            yield f"No place was found beside the crossings that {option('cross')} demands."
        if self._outlook.room_cannot_help:
            yield f"It is proved that no {grid}, of any size, holds more than {count} of the words."
        elif is_most:
            lead = "No room, for certain: it" if reason is Reason.NO_ROOM else "It"
            yield f"{lead} is proved that no {grid} in {problem.room} holds more words."
        elif reason is Reason.NO_ROOM:
            yield "No room was found, but it may exist."
        if fight := self._fights.get(word):
            rivals = self._others(fight.rivals, word)
            yield f"It can cross only at its {fight.letter}, and so can {rivals}."

    def _size_mend(self, word: int) -> str:
        room = self._outlook.room
        if room and word in room.words:
            return self._tried([room])
        return f"It needs a larger {'shape' if self._problem.shape else 'size'}."

    def _mends(self, word: int) -> Iterator[str]:
        outlook = self._outlook
        if not outlook.room_was_tried:
            if self._problem.is_demanding or self._problem.shape:  # `explain` knows of neither.
                yield "No mend was tried. More room or fewer demands may help."
            else:
                yield f"{function('explain')} says whether a larger size would help."
            return
        if outlook.room_failed and not outlook.room_cannot_help:
            yield "More room was tried, and did not help."
        if remedies := [one for one in outlook.remedies if word in one.words]:
            yield self._tried(remedies)
        elif outlook.room:
            yield f"{self._tried([outlook.room])[:-1]}, though not this one."
        if not remedies:
            yield self._or_spell(word, "Add longer words with", self._words[word])
        if not self._are_words_proved and not outlook.room_cannot_help:
            engine = [] if outlook.engine is Engine.BEST else [option("engine", "best")]
            yield f"{listed(['Another seed', 'more effort', *engine], 'or')} may place more."
        if word in outlook.can_be_required:
            yield f"To have it in place of others, name it in {option('require')}."

    def _tried(self, remedies: list[Remedy]) -> str:
        if not self._has_puzzle:
            return f"A grid holds it with {remedies[0].change}."
        parts: list[str] = []
        for remedy in remedies:
            every = "all " if len(remedy.words) == len(self._words) else ""
            verb = "" if parts else " words fit"
            parts.append(f"{every}{len(remedy.words):,}{verb} with {remedy.change}")
        return f"In a trial, {'; and '.join(parts)}."


def spelling_advice(answers: str) -> str:
    return f"A digit crosses only the same digit, so spell {answers} out in words."
