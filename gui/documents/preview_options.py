"""The controls that correct how a file is read."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from core.data.source import ReadOptions
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.widgets.basics import STRETCH, column, holder, label


def _encodings() -> dict[str, str]:
    return {
        "utf-8": "UTF-8",
        "utf-16le": "UTF-16",
        "windows-1252": tr("Western European"),
        "windows-1250": tr("Central European"),
        "shift_jis": tr("Japanese (Shift JIS)"),
        "euc-jp": tr("Japanese (EUC)"),
        "gb18030": tr("Chinese (GB)"),
        "big5": tr("Chinese (Big5)"),
        "euc-kr": tr("Korean"),
        "windows-1251": tr("Cyrillic"),
        "windows-1253": tr("Greek"),
        "windows-1254": tr("Turkish"),
        "windows-1255": tr("Hebrew"),
        "windows-1256": tr("Arabic"),
        "windows-1257": tr("Baltic"),
        "windows-1258": tr("Vietnamese"),
        "windows-874": tr("Thai"),
        "macintosh": "Mac Roman",
    }


def _automatic(found: str | None) -> str:
    return tr("Automatic") if found is None else tr("Automatic: {found}", found=found)


class _Choice(QComboBox):
    """A combo box whose first item, Automatic, shows the value that the reader detected."""

    def __init__(self, names: dict[str, str]) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.set_items(names)

    def set_items(self, names: dict[str, str]) -> None:
        chosen, self._names = self.currentData(), names
        self.clear()
        self.addItem(_automatic(None))
        for value, name in names.items():
            self.addItem(name, value)
        self.choose(chosen)

    def choose(self, value: str | None) -> None:
        if value is not None and self.findData(value) < 0:
            self.addItem(value, value)
        self.setCurrentIndex(0 if value is None else self.findData(value))

    def show_detected(self, found: str | None) -> None:
        if not self.currentIndex():
            self.setItemText(
                0, _automatic(None if found is None else self._names.get(found, found))
            )


class _RowBox(QSpinBox):
    """A spin box for the header row. At -1, Automatic, its arrows step from the detected row."""

    found = 0

    def stepBy(self, steps: int) -> None:
        self.setValue((self.found if self.value() < 0 else self.value()) + steps)

    def stepEnabled(self) -> QSpinBox.StepEnabledFlag:
        return self.StepEnabledFlag.StepUpEnabled | self.StepEnabledFlag.StepDownEnabled


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.sheet, self.encoding = _Choice({}), _Choice(_encodings())
        marks = {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab"), " ": tr("Spaces")}
        self.delimiter = _Choice(marks | {"|": tr("Bar"), "": tr("One column")})
        self.decimal = _Choice({".": tr("Point (1.5)"), ",": tr("Comma (1,5)")})
        self.header_row = having(_RowBox(), minimum=-1, maximum=10**6, keyboardTracking=False)
        self.header_row.setToolTip(tr("The row that names the columns, or 0 if there is none"))
        self.missing_code = QLineEdit(placeholderText=tr("Such as -999"))
        self._fields = {
            control: _titled(title, control)
            for title, control in (
                (tr("Sheet"), self.sheet),
                (tr("Encoding"), self.encoding),
                (tr("Delimiter"), self.delimiter),
                (tr("Decimal mark"), self.decimal),
                (tr("Header row"), self.header_row),
                (tr("Code for a missing value"), self.missing_code),
            )
        }
        self.setLayout(column(*self._fields.values(), STRETCH, gap=MARGIN))
        self.setFixedWidth(self.fontMetrics().averageCharWidth() * 34)
        for choice in (self.sheet, self.encoding, self.delimiter, self.decimal):
            choice.activated.connect(self.changed)
        self.header_row.valueChanged.connect(self.changed)
        self.missing_code.textEdited.connect(self.changed)

    @property
    def options(self) -> ReadOptions:
        choices = (self.encoding, self.delimiter, self.decimal)
        return replace(
            ReadOptions(*(choice.currentData() for choice in choices)),
            header_row=None if self.header_row.value() < 0 else self.header_row.value(),
            sheet=self.sheet.currentData(),
            missing_code=self.missing_code.text().strip() or None,
        )

    def set_options(self, given: ReadOptions) -> None:
        self.blockSignals(True)
        self.sheet.set_items({})
        self.sheet.choose(given.sheet)
        self.encoding.choose(given.encoding)
        self.delimiter.choose(given.delimiter)
        self.decimal.choose(given.decimal)
        self.header_row.setValue(-1 if given.header_row is None else given.header_row)
        self.missing_code.setText(given.missing_code or "")
        self.header_row.setSpecialValueText(_automatic(None))
        self.blockSignals(False)

    def show_detected(self, found: ReadOptions, sheets: tuple[str, ...], is_declared: bool) -> None:
        """Show the detected options, and hide the controls that do not apply to this file."""
        offered = tuple(self.sheet.itemData(index) for index in range(1, self.sheet.count()))
        if sheets and sheets != offered:
            self.sheet.set_items({name: name for name in sheets})
        is_workbook = self.sheet.count() > 1
        self._fields[self.sheet].setVisible(is_workbook)
        self._fields[self.encoding].setVisible(
            bool(found.encoding) if is_declared else not is_workbook
        )
        self._fields[self.delimiter].setVisible(not (is_workbook or is_declared))
        self._fields[self.header_row].setVisible(not is_declared)
        self.sheet.show_detected(found.sheet)
        self.encoding.show_detected(found.encoding)
        self.delimiter.show_detected(found.delimiter)
        self.decimal.show_detected(found.decimal)
        if self.header_row.value() < 0:
            row = found.header_row
            self.header_row.found = row or 0
            text = None if row is None else f"{row:,}" if row else tr("No header")
            self.header_row.setSpecialValueText(_automatic(text))


def _titled(title: str, control: QWidget) -> QWidget:
    control.setAccessibleName(title)
    control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return holder(column(label(title, "muted"), control, gap=3))
