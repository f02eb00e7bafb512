"""The window's language. The commands always speak English."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from resources import FOLDER

NAMES = {"en": "English", "ja": "日本語", "zh_TW": "繁體中文", "ko": "한국어"}
# The three share characters but draw them differently, so each names its own fonts.
_FONTS = {
    "ja": ("Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"),
    "zh_TW": ("Noto Sans CJK TC", "Microsoft JhengHei UI", "PingFang TC"),
    "ko": ("Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"),
}


def language_for(choice: str, system: QLocale) -> str:
    """Return `choice` if it is a key of NAMES, or else the system's first supported language."""
    if choice in NAMES:
        return choice
    for locale in map(QLocale, system.uiLanguages()):
        if locale.script() == QLocale.Script.TraditionalHanScript:
            return "zh_TW"
        if (code := QLocale.languageToCode(locale.language())) in NAMES:
            return code
    return "en"


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Install a language's translators and fonts, for the windows created in this context."""
    usual, translators = QApplication.font(), []
    if language in _FONTS:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_folder), ("centroid_lab", str(FOLDER / "translations"))):
            translators.append(translator := QTranslator())
            translator.load(f"{name}_{language}", folder)
            QApplication.installTranslator(translator)
        font = QFont(usual)
        font.setFamilies([*usual.families(), *_FONTS[language]])
        QApplication.setFont(font)
    try:
        yield
    finally:
        for translator in translators:
            QApplication.removeTranslator(translator)
        if translators:
            QApplication.setFont(usual)
