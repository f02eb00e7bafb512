"""Every text has its three translations, and they fit the code that fills them in."""

import re
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenu

from core.base.templates import TEMPLATES
from core.data.roles.names import exported_columns
from gui.common.languages import NAMES, speaking
from tests.translations import LANGUAGES, read, sources

each_language = pytest.mark.parametrize("language", LANGUAGES)


def placeholders(text):
    """Without those that only choose between singular and plural."""
    fields = Formatter().parse(text)
    return {(name, spec) for _, name, spec, _ in fields if name is not None and "|" not in spec}


def test_the_menu_has_every_language():
    assert list(NAMES) == ["en", *LANGUAGES]


@each_language
def test_no_text_is_missing_and_none_is_left_over(language):
    translated = read(language)
    assert [text for text in sources() if not translated.get(text)] == []
    assert set(translated) == set(sources())


@each_language
def test_placeholders_and_menu_letters_match(language):
    for text, translation in read(language).items():
        assert placeholders(translation) == placeholders(text), text
        assert not re.search(r"{\w+:[^}]*\|", translation), text  # these languages have no plural
        assert translation.count("&") == text.count("&"), text
        assert translation.count("**") == text.count("**"), text


@pytest.mark.parametrize("language", NAMES)
def test_the_headings_of_an_export_are_recognized(language):
    codes = ("cluster", "name", "distance", "distance_to", "filled", "outlier")
    texts = [TEMPLATES[f"heading_{code}"] for code in codes]
    if language != "en":
        translated = read(language)
        texts = [translated[text] for text in texts]
    headings = [text.format(number=1) for text in texts]
    assert exported_columns(headings) == list(range(len(codes))), headings


@each_language
def test_the_compiled_file_is_up_to_date(qapp, language):
    translated = read(language)
    with speaking(language):
        assert {
            text: QCoreApplication.translate("CentroidLab", text) for text in translated
        } == translated


@each_language
def test_the_window_has_no_english_sentence_left(launch, language):
    with speaking(language):
        person = launch()
        person.keys("End")
        window, texts = person.window, []
        for index in range(window.pane.count()):
            person.show_tab(window.pane.widget(index))
        texts += [
            widget.text()
            for kind in (QLabel, QAbstractButton)
            for widget in window.findChildren(kind)
        ]
        texts += [action.text() for menu in window.findChildren(QMenu) for action in menu.actions()]
        texts.append(window.windowTitle())
    assert [text for text in texts if re.search(r"[a-z]{2,} [a-z]{3,}|Blobs", text)] == []
