"""The application as `main` runs it: its language, unexpected errors, and the network."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QPlainTextEdit

from gui.common.languages import language_for
from gui.common.preferences import state_folder
from gui.shell.main_window import MainWindow
from main import main
from tests.conftest import ROOT


@pytest.fixture
def drive(qapp):
    """Runs `main` with a generator that is sent the window each time that it is idle."""

    def run(script):
        errors = []
        next(script)

        def step():
            for window in qapp.topLevelWidgets():
                if (
                    isinstance(window, MainWindow)
                    and window.isVisible()
                    and not window.engine.is_busy
                ):
                    try:
                        script.send(window)
                    except BaseException as error:
                        errors.append(error)
                        window.shut()

        timer = QTimer(interval=30)
        timer.timeout.connect(step)
        timer.start()
        status = main([])
        timer.stop()
        if not isinstance(errors[0], StopIteration):
            raise errors[0]
        assert status == 0

    return run


@pytest.mark.parametrize(
    ("choice", "system", "language"),
    [
        ("", "ja_JP", "ja"),
        ("", "zh_HK", "zh_TW"),
        ("", "zh_CN", "en"),
        ("", "ko_KR", "ko"),
        ("", "de_DE", "en"),
        ("ko", "ja_JP", "ko"),
        ("??", "C", "en"),
    ],
)
def test_the_language_is_the_systems_unless_one_is_chosen(choice, system, language):
    assert language_for(choice, QLocale(system)) == language


def test_a_change_of_language_keeps_the_work_and_its_undo(drive):
    def script():
        window = yield
        window.engine.run_to_end()
        window.context.actions["pca"].trigger()
        window = yield
        window.engine.name_cluster(0, "Mine")
        window = yield
        window.context.actions["language_ja"].trigger()
        window = yield
        assert window.context.actions["language_ja"].isChecked()
        assert (window.engine.scene.names[0], window.engine.scene.at_end) == ("Mine", True)
        assert window.engine.scene.projection.view.kind.is_pca
        assert window.isWindowModified()
        window.engine.undo()
        assert not window.isWindowModified()

    drive(script())


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_shown_and_the_work_stays(drive):
    def script():
        window = yield
        project = window.engine.project
        QTimer.singleShot(0, lambda: 1 / 0)
        yield
        yield
        assert window.engine.project is project
        assert "still open" in window.banner.text.text()
        window.banner.buttons[0].click()
        assert "ZeroDivisionError" in window.findChild(QPlainTextEdit).toPlainText()

    drive(script())
    assert "ZeroDivisionError" in (state_folder() / "errors.log").read_text()


def test_nothing_in_the_product_imports_a_network_library():
    root = ROOT
    sources = [*root.glob("core/**/*.py"), *root.glob("gui/**/*.py"), root / "main.py"]
    for word in ("socket", "urllib", "http.client", "requests", "QtNetwork", "fetch_"):
        assert [path.name for path in sources if word in path.read_text("utf-8")] == []


def test_a_whole_job_opens_no_socket(cases, tmp_path):
    script = (
        "import sys, main\n"
        "seen = []\n"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and seen.append(event))\n"
        "status = main.main(sys.argv[1:])\n"
        "sys.exit(status or ' '.join(seen) or 0)"
    )
    job = (
        "cluster",
        cases / "islands.csv",
        "-k",
        "2",
        "--method",
        "spectral",
        "--out",
        tmp_path / "a.xlsx",
    )
    done = subprocess.run(
        [sys.executable, "-c", script, *job], cwd=cases.parents[1], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
