"""Leading through a lesson: setting each step up, noticing when it is done, and doing it."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtWidgets import QWidget

from core.base.jobs import Command
from core.engine.score_controller import Score
from core.lessons.conditions import has_missed, has_strayed, unmet, with_conditions
from core.lessons.keys import DEEDS, EDITS, LOOKS
from core.lessons.lesson import Step
from core.lessons.staging import PreparedLesson
from core.lessons.values import SCORES, fields_of
from core.lessons.window_snapshot import WindowSnapshot
from core.model.document import Document
from core.model.project import Project
from gui.common.document_controller import title_of
from gui.common.messages import tr
from gui.lessons import markup
from gui.lessons.card import Card
from gui.lessons.controls import Controls
from gui.lessons.ring import Ring

if TYPE_CHECKING:
    from gui.shell.main_window import MainWindow

_GLANCE_MS = 100  # tabs, scrolling and the views' own work are not signaled by the engine


class Bookmark(NamedTuple):
    """Where a lesson stands, for a window that takes this one's place."""

    course: PreparedLesson
    step: int
    begun: Project
    own: tuple[Document, int] | None
    is_done: bool


class Guide(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._context, self._engine, self._canvas = window.context, window.engine, window.canvas
        self.controls, self.ring = Controls(window), Ring(window)
        self.card = card = Card(window.context, window)
        window.put_under_results(card)
        self.course: PreparedLesson | None = None
        self.index = 0
        self._begun = self._engine.project  # as the step began
        self._own: tuple[Document, int] | None = None  # the work to give back, and its playhead
        self._outcome: str | None = None  # what happened, in the numbers of that moment
        self._was_done = False  # in the window that this one took over from
        self._deeds: list[str] = []  # that wait for the run
        self._wants_fit = False  # once the run is there, as its centers may lie beyond the data
        self._glancing = QTimer(self, interval=_GLANCE_MS)
        self._soon = QTimer(self, singleShot=True, interval=0)
        for timer in (self._glancing, self._soon):
            timer.timeout.connect(self.look)
        self._engine.progress_changed.connect(self._look_soon)
        card.back.clicked.connect(lambda: self._go(self.index - 1))
        card.again.clicked.connect(lambda: self._go(self.index))
        card.next.clicked.connect(self._next)
        card.do_it.clicked.connect(self._do_it)
        card.leave.clicked.connect(self._leave)

    @property
    def step(self) -> Step:
        assert self.course is not None
        return self.course.stages[self.index].step

    @property
    def is_done(self) -> bool:
        return self._outcome is not None

    @property
    def bookmark(self) -> Bookmark | None:
        return (
            Bookmark(self.course, self.index, self._begun, self._own, self.is_done)
            if self.course
            else None
        )

    def begin(self, course: PreparedLesson) -> None:
        self._restart_step(course, 0)

    def resume(self, bookmark: Bookmark) -> None:
        course, index, self._begun, self._own, is_done = bookmark
        self._show(course, index, is_done)

    def stop(self) -> None:
        self.course = None
        self.controls.make_room(False)
        self._glancing.stop()
        self.card.hide()
        self.ring.surround(None)

    @Slot()
    def look(self) -> None:
        if self.course is None:
            return
        step, is_settled = self.step, self.controls.is_settled
        if is_settled and self._deeds:
            key = self._deeds.pop(0)
            self.controls.work(key, step.goal[key])
            return
        snapshot = self.controls.snapshot()
        is_astray = self._is_astray(snapshot)
        to_do = [] if self.is_done or self._was_done or is_astray else unmet(step.goal, snapshot)
        if is_settled and not (self.is_done or is_astray or to_do):
            self._outcome = markup.prose(step.done, snapshot)
            self._wants_fit |= "centers" in step.goal
            if "profile" in step.goal:
                self.controls.reveal_profile()
        if is_settled and self._wants_fit:
            self._wants_fit = False
            self.controls.fit()
        self.card.progress.setValue(self.index + self.is_done)
        self.card.show_words(
            markup.prose(step.text, snapshot),
            markup.table(step.table, snapshot.scene, self._context.theme),
            markup.prose(step.task, snapshot) if self._outcome is None else self._outcome,
            is_done=self.is_done,
        )
        if snapshot.scene.project is self._engine.project:  # or it would flash between steps
            self.card.strayed.setVisible(is_astray)
            self.ring.surround(self.controls.place_of(to_do[0], step.goal) if to_do else None)

    @Slot()
    def _look_soon(self) -> None:
        self._soon.start()

    def _is_astray(self, snapshot: WindowSnapshot) -> bool:
        begun, goal = self._begun, self.step.goal
        is_missed = not self.is_done and has_missed(snapshot, begun, goal)
        return is_missed or has_strayed(self._engine.project, begun, goal)

    def _restart_step(
        self, course: PreparedLesson, index: int, then: Command = lambda: None
    ) -> None:
        """Go to the start of a step. Work that Undo could not bring back is asked about first."""
        document, project = self._engine.document, course.stages[index].project

        def in_new_document() -> None:
            if not (self.course and self.course.owns(self._engine.project)):
                self._own = self._engine.document, self._engine.playhead
            self._engine.show_document(Document(project))
            go_on()

        def go_on() -> None:
            self._enter(course, index)
            then()

        if project.document_id is document.project.document_id and document.file is None:
            go_on()
        else:
            self._context.documents.before_replacing(in_new_document)

    def _go(self, index: int) -> None:
        if self.course:
            self._restart_step(self.course, index)

    def _next(self) -> None:
        if self.course is None or self.index + 1 == len(self.course.stages):
            self._leave()
            return
        snapshot, following = self.controls.snapshot(), self.course.stages[self.index + 1].step
        is_kept = self.is_done and not self._is_astray(snapshot)
        if is_kept and not following.data and not EDITS.keys() & unmet(self.step.goal, snapshot):
            # The learner's own centers and names go on with them.
            self._enter(self.course, self.index + 1, self._engine.project)
        else:
            self._go(self.index + 1)

    def _enter(self, course: PreparedLesson, index: int, kept: Project | None = None) -> None:
        stage = course.stages[index]
        self._begun = with_conditions(kept, stage.step.start) if kept else stage.project
        self._engine.show_project(self._begun)
        self.controls.arrange(stage.looks, afresh=kept is None)
        self._wants_fit = kept is None or "centers" in stage.step.start
        if not any(control.hasFocus() for control in self.card.findChildren(QWidget)):
            self._canvas.setFocus()  # a table that was typed in would keep the run's keys
        self._show(course, index)

    def _show(self, course: PreparedLesson, index: int, was_done: bool = False) -> None:
        self._was_done = was_done
        self.course, self.index, self._outcome, self._deeds = course, index, None, []
        self.controls.make_room(True)
        self._want_scores(fields_of(self.step.text + self.step.task + self.step.done))
        self.card.show_place(tr(course.title), index, len(course.stages))
        self.card.strayed.hide()
        self.card.show()
        self._glancing.start()
        self.look()

    def _want_scores(self, fields: set[str]) -> None:
        for score in Score:
            self._engine.want_score(score, score in map(SCORES.get, fields), self)

    def _do_it(self) -> None:
        if self.course and self._is_astray(self.controls.snapshot()):
            self._restart_step(self.course, self.index, self._reach_goal)
        else:
            self._reach_goal()

    def _reach_goal(self) -> None:
        goal = self.step.goal
        self.controls.show_plot()
        self._engine.show_project(with_conditions(self._engine.project, goal))
        for key in LOOKS.keys() & goal.keys():
            self.controls.work(key, goal[key])
        self._deeds = [key for key in goal if key in DEEDS]
        if {"profile", "name"} & goal.keys():
            self._context.player.run_to_end()

    def _leave(self) -> None:
        is_lessons = self.course is not None and self.course.owns(self._engine.project)
        own, self._own = self._own, None
        self.stop()
        self._want_scores(set())
        self._canvas.setFocus()
        if own is None or own[0] is self._engine.document:
            return
        show_own = partial(self._engine.show_document, *own)
        give_back = partial(self._context.documents.before_replacing, show_own)
        if is_lessons and not self._engine.document.is_unsaved:
            give_back()
        else:
            self._context.notices.post(
                tr("“{name}” was open before the lesson.", name=title_of(own[0])),
                (tr("Go back to it"), give_back),
                stays=True,
            )
