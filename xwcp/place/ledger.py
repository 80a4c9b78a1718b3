"""The best layout so far, what is known to be out of reach, and which method showed what."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from xwcp.core.control import Watcher
from xwcp.core.errors import CheckError
from xwcp.core.layout import Layout, cropped
from xwcp.core.problem import Problem, Score, gain
from xwcp.place.letter_graph import survey_words, word_bound
from xwcp.puzzles.search import Stage


@dataclass(frozen=True, slots=True)
class _Claim:
    """That no puzzle beats ``figure`` on a tier, among those with the ``given`` figures."""

    tier: str
    figure: int
    given: Score

    def is_beaten_by(self, score: Score) -> bool:
        applies = self.given.items() <= score.items()
        return applies and gain(self.tier) * (score[self.tier] - self.figure) > 0


class Ledger:
    """Every method offers its layouts and its bounds here. Only this class says "proved".

    A bound on a tier holds among the layouts that are best on all earlier tiers. So it is taken
    only once those are proved, after which they cannot change.

    Each run is also a test of the provers. A *puzzle* is a layout that meets the demands, and only
    puzzles are bounded. Every puzzle offered, taken or not, is compared with every bound, earlier
    or later, and CheckError is raised if one beats one.
    """

    def __init__(self, problem: Problem, watcher: Watcher | None = None) -> None:
        self.problem, self._watcher = problem, watcher
        self.survey = survey_words(problem)
        self.layout: Layout = ()
        self.score: Score = problem.score(())
        self.stages: list[Stage] = []
        self.settled = False  # Whether the layout stays, even if a better one is offered.
        self._groups = self.survey.usable_groups
        self._bounds = {tier: self._counted_bound(tier) for tier in problem.tiers}
        self._claims = [_Claim(tier, figure, {}) for tier, figure in self._bounds.items()]
        self._offered: list[Score] = []  # Of puzzles only.
        self._impossible = not self._groups

    @property
    def impossible(self) -> bool:
        """Whether it is proved that there is no puzzle at all."""
        return self._impossible

    @impossible.setter
    def impossible(self, proved: bool) -> None:
        self._impossible = proved
        self._audit()

    @property
    def has_puzzle(self) -> bool:
        return self.problem.meets_demands(self.layout)

    def offer(self, layout: Layout) -> bool:
        """Take a layout if it is better, and say whether it was.

        It must be legal: one that breaks a rule can beat a true bound, which raises CheckError.
        """
        if self.problem.meets_demands(layout):
            self._offered.append(self.problem.score(layout))
            self._audit()
        if self.settled or self.problem.rank(layout) <= self.problem.rank(self.layout):
            return False
        self.layout = tuple(sorted(layout)) if self.problem.anchored else cropped(layout)
        self.score = self.problem.score(layout)
        if self._watcher:
            self._watcher(self.problem, self.layout)
        return True

    def bound(self, tier: str) -> int:
        """A figure that no layout beats on this tier, if it is best on the earlier ones."""
        return self._bounds[tier]

    def limit(self, tier: str, figure: int) -> None:
        """Record that no puzzle beats ``figure``, if it equals ``score`` on the earlier tiers.

        That becomes the tier's bound only on the open tier, where ``score`` is best on those.
        """
        earlier = self.problem.tiers[: self.problem.tiers.index(tier)]
        self._claims.append(_Claim(tier, figure, {name: self.score[name] for name in earlier}))
        self._audit()
        if tier == self.open_tier and gain(tier) * figure < gain(tier) * self.bound(tier):
            self._bounds[tier] = figure

    def limit_all(self, tier: str, figure: int | None) -> None:
        """Record that no puzzle at all has more than ``figure``, whatever its earlier tiers."""
        if figure is not None:
            self._claims.append(_Claim(tier, figure, {}))
            self._audit()
            self._bounds[tier] = min(self._bounds[tier], figure)

    @property
    def open_tier(self) -> str | None:
        """The weightiest tier that is not proved."""
        for tier in self.problem.tiers:
            if not self.has_puzzle or self.score[tier] != self.bound(tier):
                return tier
        return None

    @property
    def proved(self) -> tuple[str, ...]:
        tiers, first_open = self.problem.tiers, self.open_tier
        return tiers[: tiers.index(first_open)] if first_open else tiers

    @property
    def finished(self) -> bool:
        return self.impossible or self.open_tier is None

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Credit to one method what happens meanwhile."""
        layout, proved = self.layout, self.proved
        yield
        newly = tuple(tier for tier in self.proved if tier not in proved)
        improved = self.layout != layout
        if self.stages and self.stages[-1].name == name:  # One method's turns in a row are one.
            last = self.stages.pop()
            improved, newly = improved or last.improved, last.proved + newly
        self.stages.append(Stage(name, self.score, improved, newly))

    def _audit(self) -> None:
        """Raise CheckError if a puzzle and a proof contradict each other."""
        for score in self._offered:
            proofs = [
                f"{claim.figure} is the limit for {claim.tier}"
                for claim in self._claims
                if claim.is_beaten_by(score)
            ]
            if self._impossible or proofs:
                figures = ", ".join(f"{tier} {figure}" for tier, figure in score.items())
                proof = "there is none" if self._impossible else proofs[0]
                fault = f"It found a layout with {figures}, and also a proof that {proof}."
                raise CheckError("search", [fault])

    def _counted_bound(self, tier: str) -> int:
        """What plain counting shows, over each group of words that share letters."""
        words = self.problem.words
        if tier == "area":
            return 0
        if tier == "kept":
            return len(self.problem.homes)
        if tier == "words":
            return min(self.survey.most_words, word_bound(self.problem))
        if tier == "letters":
            listed = max((sum(len(words[w]) for w in group) for group in self._groups), default=0)
            return min(listed, 2 * self.problem.width * self.problem.height)
        return max((matching_letters([words[w] for w in g]) for g in self._groups), default=0)


def matching_letters(words: list[tuple[str, ...]]) -> int:
    """The plain bound on crossings: each pairs two equal letters of different words."""
    total = Counter(letter for word in words for letter in word)
    most: Counter[str] = Counter()
    for word in words:
        for letter in word:
            most[letter] = max(most[letter], word.count(letter))
    pairs = sum(min(count // 2, count - most[letter]) for letter, count in total.items())
    return min(pairs, len(words) ** 2 // 4)
