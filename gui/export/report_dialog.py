"""Choosing the title, the comments and the sections of the report and the slides."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QPlainTextEdit, QWidget

from core.io.exports.summary import usual_title
from core.model.project import Project
from core.model.write_up import Section, WriteUp
from gui.common.messages import say, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.export.choices import dialog_button
from gui.widgets.basics import STRETCH, column, form, label, row

_LONGEST_TITLE = 200
_IN_BOTH = {
    Section.OVERVIEW: "The segments at a glance",
    Section.PROFILE: "How the segments compare",
    Section.SEGMENTS: "Each segment",
    Section.METHOD: "Method and preparation",
}
_IN_REPORT = {
    Section.PLOT: "Plot",
    Section.DATA: "The file and its columns",
    Section.CHOICE: "The choice of k",
    Section.QUALITY: "Stability and silhouette",
}
_FORMATS = {".pptx": "Save &slides…", ".pdf": "Save &PDF…", ".html": "Save &web page…"}


class ReportDialog(QDialog):
    save_asked = Signal(str)  # the file's ending

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export a report or slides"))
        self.title = having(QLineEdit(maxLength=_LONGEST_TITLE), accessibleName=tr("Title"))
        self.comments = having(QPlainTextEdit(tabChangesFocus=True), accessibleName=tr("Comments"))
        self.comments.setPlaceholderText(tr("What the segments mean, and what to do next"))
        self.comments.setMinimumSize(440, 6 * self.fontMetrics().lineSpacing())
        self.sections = {s: QCheckBox(tr(text)) for s, text in (_IN_BOTH | _IN_REPORT).items()}
        lists = (
            column(label(title, "note"), *(self.sections[section] for section in own), gap=4)
            for title, own in ((tr("Report and slides"), _IN_BOTH), (tr("Report only"), _IN_REPORT))
        )
        fields = form()
        fields.setVerticalSpacing(MARGIN)
        fields.addRow(tr("Title"), self.title)
        fields.addRow(tr("Comments"), self.comments)
        fields.addRow(tr("Sections"), row(*lists, gap=MARGIN))
        about = tr("The findings always come first. These choices are saved with the project.")
        self.buttons = {
            ending: dialog_button(tr(text), default=ending == ".html")
            for ending, text in _FORMATS.items()
        }
        close = dialog_button(tr("Close"))
        buttons = row(STRETCH, *self.buttons.values(), close)
        self.setLayout(column(fields, label(about, "note"), buttons, margin=18, gap=MARGIN))
        for ending, button in self.buttons.items():
            button.clicked.connect(lambda _=False, ending=ending: self.save_asked.emit(ending))
        close.clicked.connect(self.reject)

    @property
    def write_up(self) -> WriteUp:
        omitted = frozenset(s for s, box in self.sections.items() if not box.isChecked())
        title, comments = " ".join(self.title.text().split()), self.comments.toPlainText().strip()
        return WriteUp(title, comments, omitted)

    def present(self, project: Project) -> None:
        self.title.setPlaceholderText(usual_title(project.table, say))
        self.title.setText(project.write_up.title)
        self.comments.setPlainText(project.write_up.comments)
        for section, box in self.sections.items():
            box.setChecked(project.write_up.has(section))
        self.title.setFocus()
        self.open()
