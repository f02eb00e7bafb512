"""The card that shows a lesson's step. It sits below the result tabs, so its buttons stay put."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar, QToolButton, QWidget

from gui.common.context import Context
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import GAP, MARGIN, icon
from gui.widgets.basics import STRETCH, Line, Scroller, column, holder, label, push_button, row

_Bar = Qt.ScrollBarPolicy
_MAX_HEIGHT_SHARE = 0.5  # of the window, for the text. Longer text scrolls.


def _rich(name: str = "") -> QLabel:
    """Return a rich-text label. Give it only text that the `markup` module has escaped."""
    return having(label(wrap=True), textFormat=Qt.TextFormat.RichText, objectName=name)


class Card(QFrame):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        having(self, objectName="guide", accessibleName=tr("Lesson"))
        self._context = context
        self.title, self.position = Line("strong"), label(role="note")
        self.progress = having(QProgressBar(), textVisible=False, accessibleName=tr("Steps done"))
        self.leave = having(QToolButton(), focusPolicy=Qt.FocusPolicy.TabFocus)
        having(self.leave, accessibleName=tr("Close the lesson"), toolTip=tr("Close the lesson"))
        self.text, self.table, self.task = _rich(), _rich("working"), _rich()
        self.mark = having(label(), objectName="mark", alignment=Qt.AlignmentFlag.AlignCenter)
        self.mark.setFixedSize(20, 20)
        line = row(column(self.mark, STRETCH), self.task, margin=8, gap=8)
        line.setStretch(1, 1)
        self._box = holder(line, "task")
        self.again = push_button(tr("Set it up again"))
        warning = row(
            label(tr("The window no longer matches this step."), wrap=True), self.again, margin=6
        )
        warning.setStretch(0, 1)
        self.off_track = holder(warning, "strayed")
        self._scroller = Scroller()
        self._scroller.fill(column(self.text, self.table, self._box, STRETCH))
        self.back, self.do_it = push_button(tr("Back")), push_button(tr("Do it for me"))
        self.next = push_button("")
        top = row(self.title, self.position, self.leave)
        top.setStretch(0, 1)
        buttons = row(self.back, STRETCH, self.do_it, self.next)
        layout = column(column(top, self.progress, gap=0), self._scroller, self.off_track, buttons)
        layout.setContentsMargins(MARGIN, 2, MARGIN, GAP + 2)
        self.setLayout(layout)
        context.appearance.changed.connect(self._paint_icon)
        self._paint_icon()
        self.hide()

    def show_step(self, title: str, index: int, count: int) -> None:
        self.title.setText(title)
        self.position.setText(tr("Step {n} of {count}", n=index + 1, count=count))
        self.progress.setRange(0, count)
        self.back.setEnabled(index > 0)
        self.next.setText(tr("Next") if index + 1 < count else tr("Finish"))
        self._scroller.verticalScrollBar().setValue(0)

    def show_text(self, text: str, table: str, task: str, *, is_done: bool) -> None:
        """Show the step's texts. `task` is the instruction, or the outcome once it is done."""
        for part, words in ((self.text, text), (self.table, table), (self.task, task)):
            part.setText(words)
            part.setVisible(bool(words))
        self._box.setVisible(bool(task))
        if is_done and self.do_it.hasFocus():
            self.next.setFocus()
        self.do_it.setEnabled(not is_done)
        self.mark.setText("✓" if is_done else "→")
        self.mark.setAccessibleName(tr("Done") if is_done else tr("To do"))
        for widget in (self._box, self.mark, self.next):
            if widget.property("done") != is_done:
                widget.setProperty("done", is_done)
                widget.style().polish(widget)
        page, room = self._scroller.widget(), self.window().height() * _MAX_HEIGHT_SHARE
        wanted = page.heightForWidth(self._scroller.width()) if page else 0
        self._scroller.setFixedHeight(min(wanted, round(room)))
        # An automatic scroll bar would narrow the text, and so make itself necessary.
        self._scroller.setVerticalScrollBarPolicy(
            _Bar.ScrollBarAlwaysOn if wanted > room else _Bar.ScrollBarAlwaysOff
        )

    def _paint_icon(self) -> None:
        self.leave.setIcon(icon("close", self._context.theme))
