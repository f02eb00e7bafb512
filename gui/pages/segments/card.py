"""The card of the chosen segment: its name, description and findings, and merging."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal, Slot
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu

from gui.common.context import Context
from gui.common.messages import say, tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN, ink_on
from gui.pages.segments.segments import Segments
from gui.widgets.basics import Scroller, column, label, push_button, row
from gui.widgets.cells import swatch

_LONGEST_NAME, _LONGEST_DESCRIPTION = 200, 2000
_FINDING_LINES = 5


class _Field(QLineEdit):
    """A text that is committed by Enter or by leaving it, and restored by Esc."""

    def __init__(self, name: str, longest: int) -> None:
        super().__init__(maxLength=longest)
        having(self, accessibleName=name, objectName="filter")
        self._shown = ""
        self._commit: Callable[[str], None] | None = None
        self.editingFinished.connect(self._finish)

    def show_text(self, text: str, commit: Callable[[str], None]) -> None:
        """Show a text, unless another is being typed."""
        if not self.isModified():
            self._shown, self._commit = text, commit
            if text != self.text():
                self.setText(text)
                self.setCursorPosition(0)

    def discard(self) -> None:
        self.setText(self._shown)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.discard()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if is_escape and event.type() == QEvent.Type.ShortcutOverride and self.isModified():
            event.accept()
            return True
        return super().event(event)

    @Slot()
    def _finish(self) -> None:
        if self.isModified() and self._commit:
            text = " ".join(self.text().split())
            self.discard()  # the next scene brings the new text
            if text != self._shown:
                self._commit(text)


class SegmentCard(QFrame):
    rows_asked = Signal(int, object)  # a group, and None
    group_chosen = Signal(int)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setObjectName("transport")
        self._context, self._engine = context, context.engine
        self._segments: Segments | None = None
        self._group = 0
        self._number = having(label(role="strong"), alignment=Qt.AlignmentFlag.AlignCenter)
        self._number.setMinimumWidth(28)
        self.name = _Field(tr("Name"), _LONGEST_NAME)
        self.name.setToolTip(tr("Type a name, or clear it for the suggested one"))
        self.description = _Field(tr("Description"), _LONGEST_DESCRIPTION)
        self.description.setPlaceholderText(tr("Describe this segment in your own words"))
        self.rows, self.split = push_button(tr("List rows")), push_button(tr("Unmerge"))
        self.merge, self.menu = push_button(tr("Merge with")), QMenu(self)
        self.merge.setProperty("role", "menu")
        self.merge.setMenu(self.menu)
        self.findings = having(label(wrap=True), alignment=Qt.AlignmentFlag.AlignTop)
        self.findings.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        scroller = Scroller()  # of a steady height, so that the table stays where it was clicked
        scroller.fill(column(self.findings))
        scroller.setFixedHeight(_FINDING_LINES * self.fontMetrics().lineSpacing() + 8)
        top = row(self._number, self.name, self.rows, self.merge, self.split)
        self.export = push_button(tr("Report or slides…"))
        self.export.setToolTip(tr("Save the findings as slides, a PDF or a web page"))
        self.export.clicked.connect(self._offer_report)
        self.setLayout(layout := column(top, scroller, row(self.description, self.export), gap=4))
        layout.setContentsMargins(MARGIN, GAP + 2, MARGIN, GAP + 2)
        self.rows.clicked.connect(lambda: self.rows_asked.emit(self._group, None))
        self.split.clicked.connect(self._unmerge)
        self.menu.aboutToShow.connect(self._fill_menu)

    def commit(self) -> None:
        for field in (self.name, self.description):
            field.editingFinished.emit()

    def rename(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def show_segment(self, segments: Segments, group: int) -> None:
        old, self._segments, self._group = self._segments, segments, group
        if old and old.scene.clustering is not segments.scene.clustering:
            self.name.discard()  # as its number may now be another cluster's
            self.description.discard()
        result, is_cluster = segments.scene.result, segments.is_cluster(group)
        color = QColor(segments.color(group, self._context.theme))
        self._number.setText(str(group + 1) if is_cluster else "")
        style = f"background:{color.name()};color:{ink_on(color).name()};border-radius:6px"
        if style != self._number.styleSheet():
            self._number.setStyleSheet(style)
        description = result.descriptions[group] if result and is_cluster else ""
        self.name.show_text(segments.name(group), partial(self._engine.name_cluster, group))
        self.description.show_text(description, partial(self._engine.describe_cluster, group))
        for field in (self.name, self.description):
            field.setEnabled(is_cluster)
        can_merge = is_cluster and len(segments.clusters) > 1
        self.merge.setEnabled(can_merge)
        about = tr("Make one segment of this and another. New rows and exports follow.")
        self.merge.setToolTip(about if can_merge else tr("Merging needs two segments."))
        merged = result.merged if result else None
        self.split.setVisible(merged is not None and merged.targets.tolist().count(group) > 1)
        if group == segments.overall:
            self.findings.setText(tr("Click a segment to see what sets it apart, and to name it."))
        else:
            found = segments.findings[group]
            self.findings.setText("\n".join(f"•  {say(finding.text)}" for finding in found))

    @Slot()
    def _fill_menu(self) -> None:
        self.commit()
        self.menu.clear()
        if (segments := self._segments) is None:
            return
        for other in segments.clusters:
            if other != self._group:
                icon = swatch(segments.color(other, self._context.theme))
                text = segments.title(other).replace("&", "&&")
                self.menu.addAction(icon, text, partial(self._merge, other))

    @Slot()
    def _offer_report(self) -> None:
        self.commit()
        self._context.actions["export_report"].trigger()

    def _merge(self, other: int) -> None:
        self._engine.merge_clusters([self._group, other])
        self.group_chosen.emit(min(self._group, other))

    @Slot()
    def _unmerge(self) -> None:
        self.commit()
        self._engine.unmerge_cluster(self._group)
