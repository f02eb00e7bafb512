"""The menu commands that export figures, animations, the report and the slides.

What they need is imported when it is first used, so that the first window does not wait for it.
"""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QImage
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from core.base.jobs import Work, slow_imports
from core.base.messages import Message, Progress
from core.engine.scene import Scene
from core.io.atomic import refuse_source
from core.model.result import Result
from gui.canvas.plot import Plot
from gui.canvas.snapshot import CanvasSnapshot
from gui.common.background import BackgroundWorker
from gui.common.context import Context
from gui.common.document_controller import stem_of
from gui.common.figure import Figure
from gui.common.messages import say, tr
from gui.export.figure_dialog import FigureDialog, formats
from gui.export.figure_finder import FigureFinder
from gui.export.page import Page

if TYPE_CHECKING:
    from gui.export.animation_dialog import AnimationDialog
    from gui.export.report_dialog import ReportDialog


def _drawing(figure: Figure, page: Page) -> Work[QImage]:
    from gui.export.pictures import as_image

    yield Progress(Message("preparing"))
    return as_image(figure, page)


def _save_slides(solving: Work[Result], path: Path) -> Work[Path]:
    result = yield from solving
    with slow_imports:
        from core.io.exports.slides.content import export_slides
    return (yield from export_slides(path, result, say=say))


class FigureExports(QObject):
    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._engine, self._window = context, context.engine, window
        self._finder = FigureFinder(window)
        self._previewer = BackgroundWorker("figure", context, self)
        self._filmed: CanvasSnapshot | None = None
        actions = context.actions
        self.menu = QMenu(window)
        self.menu.addActions([actions["export_figure"], actions["copy_figure"]])
        self._finder.menu_asked.connect(self._show_menu)
        context.on_triggered("export_figure", self._offer_figures)
        context.on_triggered("copy_figure", self._copy_first)
        context.on_triggered("export_animation", self._offer_animations)
        context.on_triggered("export_report", self._offer_report)
        self._engine.scene_changed.connect(self._on_scene_changed)
        self._on_scene_changed(self._engine.scene)

    def figures(self) -> list[Figure]:
        """Return the figures that can be exported now, with the last used plot's first."""
        return self._finder.figures(self._plot)

    @cached_property
    def figure_dialog(self) -> FigureDialog:
        dialog = FigureDialog(self._context, self._previewer, self._window)
        dialog.save.clicked.connect(self._save_figure)
        dialog.copy.clicked.connect(self._copy_chosen)
        return dialog

    @cached_property
    def animation_dialog(self) -> "AnimationDialog":
        from gui.export.animation_dialog import AnimationDialog

        dialog = AnimationDialog(self._window)
        dialog.save.clicked.connect(self._save_animation)
        return dialog

    @cached_property
    def report_dialog(self) -> "ReportDialog":
        from gui.export.report_dialog import ReportDialog

        dialog = ReportDialog(self._window)
        dialog.save_asked.connect(self._save_report)
        dialog.rejected.connect(lambda: self._engine.set_write_up(dialog.write_up))
        return dialog

    @property
    def _plot(self) -> Plot:
        plot = self._window.findChild(Plot)
        assert plot is not None
        return plot

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        has_points = scene.space is not None and len(scene.space.points) > 0
        why_not = "" if has_points else tr("There is nothing to show.")
        for name in ("export_figure", "copy_figure", "export_animation"):
            self._context.actions.allow(name, why_not)
        self._context.actions.allow(
            "export_report", say(scene.problem) if scene.problem else why_not
        )

    @Slot(object)
    def _show_menu(self, at: QPoint) -> None:
        self.menu.popup(at)

    def _ask(self, title: str, what: str, kinds: dict[str, str]) -> Path | None:
        stem = stem_of(self._context.engine.document)
        return self._context.files.save(title, f"{stem[:50]} - {what}", kinds)

    def _offer_figures(self) -> None:
        self._context.player.pause()
        self.figure_dialog.present(self.figures())

    def _save_figure(self) -> None:
        from gui.export.pictures import save_figure

        dialog = self.figure_dialog
        figure, ending = dialog.which.value, dialog.format.value
        if path := self._ask(
            dialog.windowTitle(), figure.name, {ending: formats()[ending]} | formats()
        ):
            self._write(path, save_figure(figure, path, dialog.page))
            dialog.accept()

    def _copy_first(self) -> None:
        self._copy(self.figures()[0])

    def _copy_chosen(self) -> None:
        self._copy(self.figure_dialog.which.value)
        self.figure_dialog.accept()

    def _copy(self, figure: Figure) -> None:
        def then(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self._context.notices.post(tr("Copied the figure “{name}”.", name=figure.name))

        self._engine.run_task(_drawing(figure, self.figure_dialog.page), then)

    def _offer_animations(self) -> None:
        self._context.player.pause()
        self._filmed = self._plot.snapshot()
        if self._filmed:
            self.animation_dialog.present(self._filmed)

    def _save_animation(self) -> None:
        from gui.export.animations import save_animation

        dialog, snapshot = self.animation_dialog, self._filmed
        name = dialog.kinds[dialog.kind].text()
        if snapshot and (
            path := self._ask(dialog.windowTitle(), name, {".gif": tr("GIF animation")})
        ):
            sweep = self._engine.sweep if self._engine.scene.space is snapshot.scene.space else None
            work = save_animation(
                dialog.kind, snapshot, path, dialog.page, dialog.speed.value, sweep
            )
            self._write(path, work)
            self._filmed = None
            dialog.accept()

    def _offer_report(self) -> None:
        self._context.player.pause()
        self.report_dialog.present(self._engine.project)

    @Slot(str)
    def _save_report(self, ending: str) -> None:
        from gui.export.report import save_report

        engine, dialog = self._engine, self.report_dialog
        kinds = {
            ".pptx": tr("PowerPoint slides"),
            ".pdf": tr("PDF document"),
            ".html": tr("Web page"),
        }
        what = tr("Slides") if ending == ".pptx" else tr("Report")
        if path := self._ask(dialog.windowTitle(), what, {ending: kinds[ending]} | kinds):
            engine.set_write_up(dialog.write_up)
            if path.suffix.lower() == ".pptx":
                work = _save_slides(engine.result(), path)
            else:
                work = save_report(engine.result(), path, self._plot.snapshot(), engine.sweep)
            self._write(path, work)
            dialog.accept()

    def _write(self, path: Path, work: Work[Path]) -> None:
        source = self._engine.project.table.source.path

        def guarded() -> Work[Path]:
            refuse_source(path, source)
            return (yield from work)

        self._engine.run_task(guarded(), self._tell_saved)

    def _tell_saved(self, path: Path) -> None:
        url = QUrl.fromLocalFile(path)
        self._context.notices.post(
            tr("Saved “{name}”.", name=path.name),
            (tr("Open"), lambda: QDesktopServices.openUrl(url)),
        )
