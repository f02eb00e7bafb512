"""The two small windows of the Help menu."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QWidget

from core.version import VERSION
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.widgets.basics import column, form, label

_CONTROLS = (
    ("Click", "Place a center"),
    ("Drag a center", "Move it, and start again from there"),
    ("Right click, Delete", "Remove a center"),
    ("Drag, Shift+arrows", "Pan, or turn the 3-D view"),
    ("Right drag, Shift+drag", "Pan, with any tool"),
    ("Wheel, F", "Zoom; fit to the data"),
    ("Space", "Play or pause"),
    ("Right, Left", "One half-step forward or back"),
    ("End, Home", "Run to the end; back to the start"),
    ("C, S, P, E", "Centers, spray, single points, eraser"),
    ("V, X", "Select rows with a lasso; leave them out"),
    ("Ctrl+F", "Find a row"),
    ("N", "See which cluster a new row would join"),
    ("1, 2, 3, 4", "2-D, PCA, 3-D, t-SNE"),
    ("Ctrl+1, Ctrl+2", "The Plot page; the Columns page"),
    ("Ctrl+4, Ctrl+P", "The Compare page; pin this run"),
)


def show_controls(parent: QWidget) -> None:
    lines = form()
    lines.setHorizontalSpacing(2 * MARGIN)
    for how, what in _CONTROLS:
        lines.addRow(label(tr(how), "muted"), label(tr(what)))
    _show(parent, tr("Mouse and keys"), lines)


def show_about(parent: QWidget) -> None:
    about = tr("Point-and-click clustering. Free software under the MIT licence.")
    _show(parent, tr("About"), column(label(f"Centroid Lab {VERSION}", "caption"), label(about)))


def _show(parent: QWidget, title: str, content: QLayout) -> None:
    dialog = having(QDialog(parent), windowTitle=title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.close)
    dialog.setLayout(column(content, buttons, margin=2 * MARGIN, gap=MARGIN))
    dialog.show()
