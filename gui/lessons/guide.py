"""Runs a lesson: sets up each step, detects when it is done, and does it on request."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtWidgets import QWidget

from core.base.jobs import Command
from core.engine.score_controller import Score
from core.lessons.conditions import has_missed_goal, has_unrelated_changes, unmet, with_conditions
from core.lessons.keys import ACTIONS, EDITS, VIEW_STATE
from core.lessons.lesson import Step
from core.lessons.staging import PreparedLesson
from core.lessons.values import SCORES, fields_of
from core.lessons.window_snapshot import WindowSnapshot
from core.model.document import Document
from core.model.project import Project
from gui.common.context import Context
from gui.common.document_controller import title_of
from gui.common.messages import tr
from gui.lessons import markup
from gui.lessons.card import Card
from gui.lessons.host import LessonHost
from gui.lessons.ring import Ring

_POLL_MS = 100  # tabs, scrolling and the views' own work are not signaled by the engine


class Bookmark(NamedTuple):
    """The progress of a lesson, so that it can continue in a new window."""

    lesson: PreparedLesson
    step: int
    initial: Project
    user_document: tuple[Document, int] | None
    is_done: bool


class Guide(QObject):
    def __init__(self, context: Context, host: LessonHost, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._engine, self.host = context, context.engine, host
        self.ring = Ring(window)
        self.card = card = Card(context, window)
        host.add_card(card)
        self.lesson: PreparedLesson | None = None
        self.index = 0
        self._initial = self._engine.project  # as the step began
        self._user_document: tuple[Document, int] | None = None  # to restore, with its playhead
        self._done_text: str | None = None  # the step's `done` text, filled in when it was done
        self._was_done = False  # in the window that made the bookmark
        self._pending_actions: list[str] = []  # to apply once the run is complete
        self._wants_fit = False  # after the run, as its centers may lie outside the data
        self._poll_timer = QTimer(self, interval=_POLL_MS)
        self._refresh_timer = QTimer(self, singleShot=True, interval=0)
        for timer in (self._poll_timer, self._refresh_timer):
            timer.timeout.connect(self.refresh)
        self._engine.progress_changed.connect(self._refresh_soon)
        card.back.clicked.connect(lambda: self._go(self.index - 1))
        card.again.clicked.connect(lambda: self._go(self.index))
        card.next.clicked.connect(self._next)
        card.do_it.clicked.connect(self._do_it)
        card.leave.clicked.connect(self._leave)

    @property
    def step(self) -> Step:
        assert self.lesson is not None
        return self.lesson.steps[self.index].step

    @property
    def is_done(self) -> bool:
        return self._done_text is not None

    @property
    def bookmark(self) -> Bookmark | None:
        return (
            Bookmark(self.lesson, self.index, self._initial, self._user_document, self.is_done)
            if self.lesson
            else None
        )

    def begin(self, lesson: PreparedLesson) -> None:
        self._restart_step(lesson, 0)

    def resume(self, bookmark: Bookmark) -> None:
        lesson, index, self._initial, self._user_document, is_done = bookmark
        self._show(lesson, index, is_done)

    def stop(self) -> None:
        self.lesson = None
        self.host.make_room(False)
        self._poll_timer.stop()
        self.card.hide()
        self.ring.surround(None)

    @Slot()
    def refresh(self) -> None:
        """Check the step's goal against the window, and update the card and the ring."""
        if self.lesson is None:
            return
        step, is_settled = self.step, self.host.is_settled
        if is_settled and self._pending_actions:
            key = self._pending_actions.pop(0)
            self.host.apply(key, step.goal[key])
            return
        snapshot = self.host.snapshot()
        is_off_track = self._is_off_track(snapshot)
        to_do = [] if self.is_done or self._was_done or is_off_track else unmet(step.goal, snapshot)
        if is_settled and not (self.is_done or is_off_track or to_do):
            self._done_text = markup.prose(step.done, snapshot)
            self._wants_fit |= "centers" in step.goal
            if "profile" in step.goal:
                self.host.reveal_profile()
        if is_settled and self._wants_fit:
            self._wants_fit = False
            self.host.fit_plot()
        self.card.progress.setValue(self.index + self.is_done)
        self.card.show_text(
            markup.prose(step.text, snapshot),
            markup.table(step.table, snapshot.scene, self._context.theme),
            markup.prose(step.task, snapshot) if self._done_text is None else self._done_text,
            is_done=self.is_done,
        )
        if snapshot.scene.project is self._engine.project:  # avoids a flash between steps
            self.card.off_track.setVisible(is_off_track)
            self.ring.surround(self.host.place_of(to_do[0], step.goal) if to_do else None)

    @Slot()
    def _refresh_soon(self) -> None:
        self._refresh_timer.start()

    def _is_off_track(self, snapshot: WindowSnapshot) -> bool:
        """Return whether the window has changed so that the step must be set up again."""
        initial, goal = self._initial, self.step.goal
        is_missed = not self.is_done and has_missed_goal(snapshot, initial, goal)
        return is_missed or has_unrelated_changes(self._engine.project, initial, goal)

    def _restart_step(
        self, lesson: PreparedLesson, index: int, then: Command = lambda: None
    ) -> None:
        """Go to the start of a step, first offering to save any work that it would replace."""
        document, project = self._engine.document, lesson.steps[index].project

        def in_new_document() -> None:
            if not (self.lesson and self.lesson.owns(self._engine.project)):
                self._user_document = self._engine.document, self._engine.playhead
            self._engine.show_document(Document(project))
            enter()

        def enter() -> None:
            self._enter(lesson, index)
            then()

        if project.document_id is document.project.document_id and document.file is None:
            enter()
        else:
            self._context.documents.before_replacing(in_new_document)

    def _go(self, index: int) -> None:
        if self.lesson:
            self._restart_step(self.lesson, index)

    def _next(self) -> None:
        if self.lesson is None or self.index + 1 == len(self.lesson.steps):
            self._leave()
            return
        snapshot, following = self.host.snapshot(), self.lesson.steps[self.index + 1].step
        is_kept = self.is_done and not self._is_off_track(snapshot)
        if is_kept and not following.data and not EDITS.keys() & unmet(self.step.goal, snapshot):
            # Carry the learner's own centers and names into the next step.
            self._enter(self.lesson, self.index + 1, self._engine.project)
        else:
            self._go(self.index + 1)

    def _enter(self, lesson: PreparedLesson, index: int, kept: Project | None = None) -> None:
        prepared = lesson.steps[index]
        self._initial = with_conditions(kept, prepared.step.start) if kept else prepared.project
        self._engine.show_project(self._initial)
        self.host.prepare_step(prepared.view_state, reset=kept is None)
        self._wants_fit = kept is None or "centers" in prepared.step.start
        if not any(control.hasFocus() for control in self.card.findChildren(QWidget)):
            self.host.focus_plot()  # a focused table would swallow the playback shortcuts
        self._show(lesson, index)

    def _show(self, lesson: PreparedLesson, index: int, was_done: bool = False) -> None:
        self._was_done = was_done
        self.lesson, self.index, self._done_text, self._pending_actions = lesson, index, None, []
        self.host.make_room(True)
        self._want_scores(fields_of(self.step.text + self.step.task + self.step.done))
        self.card.show_step(tr(lesson.title), index, len(lesson.steps))
        self.card.off_track.hide()
        self.card.show()
        self._poll_timer.start()
        self.refresh()

    def _want_scores(self, fields: set[str]) -> None:
        for score in Score:
            self._engine.want_score(score, score in map(SCORES.get, fields), self)

    def _do_it(self) -> None:
        if self.lesson and self._is_off_track(self.host.snapshot()):
            self._restart_step(self.lesson, self.index, self._reach_goal)
        else:
            self._reach_goal()

    def _reach_goal(self) -> None:
        goal = self.step.goal
        self.host.show_plot()
        self._engine.show_project(with_conditions(self._engine.project, goal))
        for key in VIEW_STATE.keys() & goal.keys():
            self.host.apply(key, goal[key])
        self._pending_actions = [key for key in goal if key in ACTIONS]
        if {"profile", "name"} & goal.keys():
            self._context.player.run_to_end()

    def _leave(self) -> None:
        shows_lesson_data = self.lesson is not None and self.lesson.owns(self._engine.project)
        previous, self._user_document = self._user_document, None
        self.stop()
        self._want_scores(set())
        self.host.focus_plot()
        if previous is None or previous[0] is self._engine.document:
            return
        show_previous = partial(self._engine.show_document, *previous)
        restore = partial(self._context.documents.before_replacing, show_previous)
        if shows_lesson_data and not self._engine.document.is_unsaved:
            restore()
        else:
            self._context.notices.post(
                tr("“{name}” was open before the lesson.", name=title_of(previous[0])),
                (tr("Go back to it"), restore),
                stays=True,
            )
