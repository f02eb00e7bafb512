"""The dialog in which the numbers that mean "no answer" are typed."""

import math
import re
from collections.abc import Sequence

from PySide6.QtCore import QLocale, Qt, Signal, Slot
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from core.base.formatting import all_exact
from core.base.messages import Message
from gui.common.messages import as_tooltip, say, tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.widgets.basics import STRETCH, Line, column, label
from gui.widgets.fields import typed_number

_Button = QDialogButtonBox.StandardButton


class CodesDialog(QDialog):
    chosen = Signal(object)  # the codes, as a list of numbers

    def __init__(self, subject: str, codes: Sequence[float], parent: QWidget) -> None:
        super().__init__(parent)
        having(self, windowTitle=tr("Missing codes"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        has_decimal_comma = QLocale().decimalPoint() == ","
        self._separator = r"[\s;]+|,(?!\d)" if has_decimal_comma else r"[\s;,]+"
        self._codes = list(codes)
        self.field = having(QLineEdit(), accessibleName=tr("Missing codes"))
        self.field.setPlaceholderText(tr("For example: 98 99 -1"))
        self.field.setText(" ".join(all_exact(codes, "," if has_decimal_comma else ".")))
        self.problem = Line("muted")
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel, self)
        self._ok = buttons.button(_Button.Ok)
        buttons.button(_Button.Cancel).setAutoDefault(False)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        advice = tr(
            "Type the numbers that mean “no answer”, with spaces between them. Cells that hold "
            "them count as missing. Leave the field empty to read every cell as a number."
        )
        title = having(Line("caption"), text=subject)
        texts = column(title, label(advice, "muted", wrap=True), gap=2)
        entry = column(self.field, self.problem, gap=2)
        self.setLayout(column(texts, entry, STRETCH, buttons, margin=16, gap=MARGIN))
        self.resize(460, self.heightForWidth(460))
        self.field.setFocus()
        self.field.textChanged.connect(self._on_text_changed)
        self.accepted.connect(lambda: self.chosen.emit(self._codes))

    @Slot(str)
    def _on_text_changed(self, text: str) -> None:
        self._codes, problem = [], ""
        for word in filter(None, re.split(self._separator, text)):
            value = typed_number(word)
            if value is None or not math.isfinite(value):
                problem = say(Message("not_a_number", text=word))
                break
            self._codes.append(value)
        self.problem.setText(problem)
        having(self._ok, enabled=not problem, toolTip=as_tooltip(problem))
