"""The scores of the clusters on show: silhouettes, means, and the match to known classes."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum, auto

from ..analysis.classes import Agreement, compare, known_classes
from ..analysis.means import Means, cluster_table_means
from ..analysis.silhouette_bars import Bars, find_bars
from ..base.arrays import Labels
from ..base.job_registry import JobRegistry
from ..base.jobs import Failed, JobMessage
from ..base.messages import Message
from ..methods.clustering import Clustering
from .scene import Scene


class Score(StrEnum):
    SILHOUETTE = auto()
    AGREEMENT = auto()
    MEANS = auto()
    STABILITY = auto()  # which the `StabilityController` works out


_OF_A_FRAME = Score.SILHOUETTE, Score.AGREEMENT, Score.MEANS


def _find_score(
    score: Score, clustering: Clustering, classes: int | None, exact: bool
) -> Iterator[object]:
    if score is Score.SILHOUETTE:
        yield (yield from find_bars(clustering, exact=exact))
    elif score is Score.MEANS:
        yield (yield from cluster_table_means(clustering))
    elif classes is not None:
        known = known_classes(clustering.space, classes)
        yield compare(known, clustering.labels, clustering.k, clustering.outlier_labels)


class ScoreController:
    """Works a score out once for each set of labels, and only while some view wants it."""

    def __init__(self, jobs: JobRegistry) -> None:
        self._workers = {score: jobs.add(score, self.receive, self.cancel) for score in _OF_A_FRAME}
        self.workers = tuple(self._workers.values())
        self._wishes: set[tuple[Score, object]] = set()
        self._labels: Labels | None = None
        self._classes: int | None = None
        self._started: set[Score] = set()
        self._is_exact = False
        self._bars: Bars | Message | None = None
        self._agreement: Agreement | Message | None = None
        self._means: Means | None = None
        self._stopped: frozenset[str] = frozenset()

    @property
    def is_settled(self) -> bool:
        return not any(worker.is_busy for worker in self.workers)

    @property
    def wanted(self) -> set[Score]:
        return {score for score, _ in self._wishes}

    def want(self, score: Score, wanted: bool, by: object) -> None:
        (self._wishes.add if wanted else self._wishes.discard)((score, by))

    def be_exact(self) -> None:
        self._is_exact = True
        self._started.discard(Score.SILHOUETTE)

    def cancel(self) -> None:
        """Stop the work until `resume`. Sampled silhouettes stay if the exact ones are stopped."""
        for score, worker in self._workers.items():
            if worker.is_busy and not (score is Score.SILHOUETTE and self._bars):
                self._stopped |= {score}
            worker.cancel()

    def resume(self) -> None:
        for score in _OF_A_FRAME:
            if score in self._stopped:
                self._forget(score)

    def _forget(self, score: Score) -> None:
        """Cancel a score's job, and allow it to start again."""
        self._workers[score].cancel()
        self._started.discard(score)
        if score in self._stopped:
            self._stopped -= {score}

    def set_scene(self, scene: Scene) -> None:
        labels, clustering, classes = scene.labels, scene.clustering, scene.project.classes
        if labels is not self._labels:
            for score in _OF_A_FRAME:
                self._forget(score)
            self._labels, self._is_exact = labels, False
            self._bars = self._agreement = self._means = None
        if classes != self._classes:
            self._forget(Score.AGREEMENT)
            self._classes, self._agreement = classes, None
        if clustering is None:
            return
        for score in self.wanted.intersection(_OF_A_FRAME) - self._started:
            if score is Score.MEANS and not scene.needs_averaging:
                continue
            self._started.add(score)
            self._workers[score].start(_find_score(score, clustering, classes, self._is_exact))

    def receive(self, message: JobMessage) -> None:
        content = (
            message.content.message if isinstance(message.content, Failed) else message.content
        )
        if message.worker is self._workers[Score.SILHOUETTE]:
            self._bars = content if isinstance(content, Bars | Message) else self._bars
        elif message.worker is self._workers[Score.MEANS]:
            self._means = content if isinstance(content, Means) else self._means
        elif isinstance(content, Agreement | Message):
            self._agreement = content

    def annotate(self, scene: Scene) -> Scene:
        if scene.labels is not self._labels:
            return scene
        compared = Score.AGREEMENT in self.wanted and scene.project.classes == self._classes
        return replace(
            scene,
            bars=self._bars,
            agreement=self._agreement if compared else None,
            averaged=self._means if scene.needs_averaging else None,
            stopped_scores=self._stopped,
        )
