"""Bring the .ts files up to date with the code, and compile them: python -m tests.translations

Qt's own lupdate does not see text that stands in tables, in `core` or in the lessons.
"""

import ast
import re
import subprocess
import sys
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent, parse

from core.base.parameters import parameters_of
from core.base.templates import TEMPLATES
from core.data.generators import GALLERY, Recipe, blank_table
from core.io.readers.reading import PASTED
from core.lessons.lesson import built_in, texts_of
from core.lessons.reading import read_lesson
from core.model.settings import all_parameters

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "resources" / "translations"
LANGUAGES = ("ja", "zh_TW", "ko")
_NEVER_TRANSLATED = ("__init__.py", "languages.py", "requirements.py")
_PHRASE = re.compile(r"[&…]?[A-Z].*[a-z]|…\w", re.S)
_NAMES = re.compile(
    r"(Ctrl|Shift)\+\S+|Centroid ?Lab|Content-Security-Policy|Backspace|Esc|Left|Right|End|Home"
    r"|Up|Down|Ctrl|Alt"
)


def _shown_in(path):
    """The first argument of `tr`, and any phrase that stands in a table or a list."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        called = getattr(getattr(node, "func", None), "id", "")
        if called == "tr" and isinstance(node.args[0], ast.Constant):
            yield node.args[0].value
        elif isinstance(node, ast.Dict | ast.Tuple | ast.keyword) or called in ("_Row", "Curve"):
            for part in ast.iter_child_nodes(node):
                text = part.value if isinstance(part, ast.Constant) else None
                if isinstance(text, str) and _PHRASE.match(text) and not _NAMES.fullmatch(text):
                    yield text


def _texts_in(path):
    """The template of each `Text`."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        is_text = getattr(getattr(node, "func", None), "id", "") == "Text"
        if is_text and node.args and isinstance(node.args[0], ast.Constant):
            yield node.args[0].value


def has_words(text):
    return bool(re.search(r"[^\W\d_]", re.sub(r"{[^}|]*}", "", text)))


def sources():
    """Each English text, with the place where it first stands."""
    places = {
        path.relative_to(ROOT).as_posix(): _shown_in(path)
        for path in sorted(ROOT.glob("gui/**/*.py"))
        if path.name not in _NEVER_TRANSLATED
    }
    for path in sorted(ROOT.glob("core/**/*.py")):
        places[path.relative_to(ROOT).as_posix()] = _texts_in(path)
    declared = [*all_parameters().values(), *parameters_of(Recipe).values()]
    places["core/base/parameters.py"] = [
        t for p in declared for t in (p.label, p.help, p.lowest_means, *p.choices.values())
    ]
    places["core/data/generators.py"] = [
        *(text for entry in GALLERY.values() for text in (entry.title, entry.about)),
        blank_table().name,
        PASTED,
    ]
    places["core/base/templates"] = TEMPLATES.values()
    for path in built_in():
        places[path.relative_to(ROOT).as_posix()] = texts_of(read_lesson(path))
    found = {}
    for place, texts in places.items():
        for text in texts:
            if has_words(text):
                found.setdefault(text, place)
    return found


def path_of(language, ending=".ts"):
    return FOLDER / f"centroid_lab_{language}{ending}"


def read(language):
    messages = parse(path_of(language)).iter("message") if path_of(language).exists() else ()
    return {m.findtext("source"): m.findtext("translation") for m in messages}


def write(language, translated):
    root = Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = "CentroidLab"
    for text, place in sources().items():
        message = SubElement(context, "message")
        SubElement(message, "location", filename=f"../../{place}")
        SubElement(message, "source").text = text
        state = {} if translated.get(text) else {"type": "unfinished"}
        SubElement(message, "translation", state).text = translated.get(text)
    indent(root, " ")
    ElementTree(root).write(path_of(language), "utf-8", xml_declaration=True)
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, path_of(language), "-qm", path_of(language, ".qm")], check=True)


if __name__ == "__main__":
    for language in LANGUAGES:
        write(language, read(language))
