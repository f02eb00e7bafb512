"""What is said about the labels on show: their silhouettes, their match to known classes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum, auto

from core.analysis.bars import Bars
from core.analysis.classes import Agreement, compare, known_classes
from core.arrays import Labels
from core.data.space import Space
from core.jobs import Failed, Letter, Worker, slow_imports
from core.problems import Note, Progress
from core.scene import Moment, Scene

EXACT_ROWS = 50_000
_SAMPLE = 4000


class Score(Enum):
    SILHOUETTE = auto()
    AGREEMENT = auto()


def find_bars(
    space: Space, labels: Labels, k: int, exact: bool
) -> Iterator[Progress | Bars | Note]:
    with slow_imports:
        from core.analysis.silhouette import silhouettes, why_undefined
    if reason := why_undefined(labels):
        yield reason
        return
    sample = len(labels) if exact or len(labels) <= EXACT_ROWS else _SAMPLE
    found = yield from silhouettes(space.points, labels, sample)
    yield Bars.of(found.values, found.mean, found.sample, labels, k)


def _find_agreement(space: Space, moment: Moment, k: int, source: int) -> Iterator[Agreement]:
    assert moment.labels is not None
    yield compare(known_classes(space, source), moment.labels, k, moment.outlier_labels)


class Judge:
    """Works a score out once for each set of labels, and only while some view wants it."""

    def __init__(self, post: Callable[[Letter], None]) -> None:
        self._workers = {score: Worker(score.name.lower(), post) for score in Score}
        self.workers = tuple(self._workers.values())
        self._wishes: set[tuple[Score, object]] = set()
        self._labels: Labels | None = None
        self._classes: int | None = None
        self._started: set[Score] = set()
        self._is_exact = False
        self._bars: Bars | Note | None = None
        self._agreement: Agreement | Note | None = None

    @property
    def is_settled(self) -> bool:
        return not any(worker.is_busy for worker in self.workers)

    @property
    def _wanted(self) -> set[Score]:
        return {score for score, _ in self._wishes}

    def want(self, score: Score, wanted: bool, by: object) -> None:
        (self._wishes.add if wanted else self._wishes.discard)((score, by))

    def be_exact(self) -> None:
        self._is_exact = True
        self._started.discard(Score.SILHOUETTE)

    def cancel(self) -> None:
        for worker in self.workers:
            worker.cancel()

    def follow(self, scene: Scene) -> None:
        labels, space, classes = scene.moment.labels, scene.space, scene.project.classes
        if labels is not self._labels:
            self.cancel()
            self._labels, self._started, self._is_exact = labels, set(), False
            self._bars = self._agreement = None
        if classes != self._classes:
            self._workers[Score.AGREEMENT].cancel()
            self._classes, self._agreement = classes, None
            self._started.discard(Score.AGREEMENT)
        if labels is None or space is None:
            return
        for score in self._wanted - self._started:
            self._started.add(score)
            if score is Score.SILHOUETTE:
                self._workers[score].start(
                    find_bars(space, labels, len(scene.colours), self._is_exact)
                )
            elif classes is not None:
                self._workers[score].start(
                    _find_agreement(space, scene.moment, len(scene.colours), classes)
                )

    def receive(self, letter: Letter) -> None:
        content = letter.content.note if isinstance(letter.content, Failed) else letter.content
        if letter.worker is self._workers[Score.SILHOUETTE]:
            self._bars = content if isinstance(content, Bars | Note) else self._bars
        elif isinstance(content, Agreement | Note):
            self._agreement = content

    def annotate(self, scene: Scene) -> Scene:
        if scene.moment.labels is not self._labels:
            return scene
        compared = Score.AGREEMENT in self._wanted and scene.project.classes == self._classes
        return replace(scene, bars=self._bars, agreement=self._agreement if compared else None)
