"""Controls made from declared parameters."""

import math
import time
from typing import Any

from PySide6.QtCore import QEvent, QLocale, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QBoxLayout,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QSizePolicy,
    QSlider,
    QWidget,
)

from core.base.formatting import show
from core.base.parameters import Parameter
from core.data.cells.numbers import read_number
from gui.common.messages import as_tooltip, tr
from gui.common.properties import having
from gui.widgets.basics import field_label, row

_TICKS = 200
_ALL_DECIMALS = 323  # so that a distance in tiny units is not rounded to 0
_PAUSE_BETWEEN_GESTURES = 0.6  # seconds


def typed_number(text: str) -> float | None:
    """Parse a number in the user's locale. Return NaN for a blank, and None for other text."""
    return read_number(text, QLocale().decimalPoint() == ",")


class _NumberBox(QDoubleSpinBox):
    """Takes any spelling of a number, and brings one that is out of range into it."""

    def __init__(self, parameter: Parameter) -> None:
        super().__init__()
        self._whole = isinstance(parameter.default, int)
        self.setDecimals(0 if self._whole else _ALL_DECIMALS)
        self.setRange(*parameter.limits)
        self.setSingleStep(1 if self._whole else 0.01)
        if parameter.lowest_means and not self._whole:  # it may be of any size
            self.setStepType(QAbstractSpinBox.StepType.AdaptiveDecimalStepType)
        self.setKeyboardTracking(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.editingFinished.connect(self._end_typing)

    def _end_typing(self) -> None:
        if editor := self.findChild(QLineEdit):
            editor.setModified(False)

    def textFromValue(self, value: float) -> str:
        text = show(value, 12)
        return text.translate({44: ".", 46: ","}) if QLocale().decimalPoint() == "," else text

    def valueFromText(self, text: str) -> float:
        value = self.minimum() if text and text == self.specialValueText() else typed_number(text)
        if value is None or math.isnan(value):
            return self.value()
        value = min(max(value, self.minimum()), self.maximum())
        return round(value) if self._whole else value

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        has_words = any(character.isalpha() and character not in "eE" for character in text)
        return (
            QValidator.State.Invalid
            if has_words and not self.specialValueText().startswith(text)
            else QValidator.State.Acceptable,
            text,
            position,
        )


class Field(QWidget):
    """A control for one parameter. Only a person's change is signaled, with its gesture."""

    edited = Signal(object, object)

    def __init__(self, name: str, parameter: Parameter) -> None:
        super().__init__(toolTip=as_tooltip(tr(parameter.help)))
        self.parameter = parameter
        self._gesture, self._last_change = object(), 0.0
        self.control: QComboBox | _NumberBox
        if parameter.choices:
            self.control = QComboBox()
            self.control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            for value, text in parameter.choices.items():
                self.control.addItem(tr(text), value)
            self.control.activated.connect(self._chosen)
        else:
            self.control = _NumberBox(parameter)
            self.control.valueChanged.connect(self._changed)
            self.control.editingFinished.connect(self._end_gesture)
        self.control.setObjectName(name)
        self.control.setAccessibleName(tr(parameter.label))
        self.control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.control.installEventFilter(self)
        self.setFocusProxy(self.control)
        self.setLayout(row(self.control))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def value(self) -> Any:
        if isinstance(self.control, QComboBox):
            return self.control.currentData()
        return type(self.parameter.default)(self.control.value())

    def show_value(self, value: Any) -> None:
        with QSignalBlocker(self.control):
            if isinstance(self.control, QComboBox):
                self.control.setCurrentIndex(self.control.findData(value))
            elif value != self.value:
                self.control.setValue(value)

    def add_to(self, form: QFormLayout) -> None:
        form.addRow(field_label(tr(self.parameter.label)), self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        # Scrolling the panel must not change whichever control passes under the pointer.
        if event.type() == QEvent.Type.Wheel and not self.control.hasFocus():
            event.ignore()
            return True
        return False

    def _end_gesture(self) -> None:
        self._gesture = object()

    def _is_held(self) -> bool:
        return time.monotonic() - self._last_change < _PAUSE_BETWEEN_GESTURES

    def _chosen(self) -> None:
        self.edited.emit(self.value, None)

    def _changed(self) -> None:
        if not self._is_held():
            self._end_gesture()
        self._last_change = time.monotonic()
        self.edited.emit(self.value, self._gesture)


class SliderField(Field):
    """A number with a slider beside it, which covers the part of its range that is most used."""

    def __init__(self, name: str, parameter: Parameter, *, logarithmic: bool = False) -> None:
        super().__init__(name, parameter)
        self._logarithmic = logarithmic
        self._span = parameter.limits
        self.slider = having(
            QSlider(Qt.Orientation.Horizontal), maximum=_TICKS, pageStep=_TICKS // 10
        )
        self.slider.setAccessibleName(tr(parameter.label))
        self.slider.setSingleStep(2)
        self.slider.valueChanged.connect(self._slid)
        self.slider.sliderPressed.connect(self._end_gesture)
        self.slider.installEventFilter(self)
        if isinstance(self.control, QAbstractSpinBox):
            self.control.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.control.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.control.setFixedWidth(self.fontMetrics().horizontalAdvance("5,000,000") + 22)
        if isinstance(layout := self.layout(), QBoxLayout):
            layout.insertWidget(0, self.slider)
        self.setTabOrder(self.slider, self.control)

    def set_span(self, low: float, high: float) -> None:
        self._span = low, high

    def show_value(self, value: Any) -> None:
        super().show_value(value)
        if self.slider.isSliderDown() or self._value_at(self.slider.value()) == value:
            return
        with QSignalBlocker(self.slider):
            self.slider.setValue(
                min(range(_TICKS + 1), key=lambda t: abs(self._value_at(t) - value))
            )

    def _value_at(self, tick: int) -> float:
        (low, high), share = self._span, tick / _TICKS
        value = low * (high / low) ** share if self._logarithmic else low + (high - low) * share
        rounded = float(f"{value:.2g}")
        return round(rounded) if isinstance(self.parameter.default, int) else rounded

    def _is_held(self) -> bool:
        return self.slider.isSliderDown() or super()._is_held()

    def _slid(self, tick: int) -> None:
        super().show_value(self._value_at(tick))
        self._changed()
