"""The dataset panel: where the data comes from, and how it is prepared."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Slot
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from core.base.parameters import parameters_of
from core.data.changes import leaving_out
from core.data.column import Use
from core.data.generators import GALLERY, Recipe
from core.engine.scene import Scene
from core.model.project import Project
from core.model.settings import all_parameters
from gui.common.context import Context
from gui.common.messages import as_tooltip, name_of_table, tr
from gui.common.properties import having
from gui.panels.column_list import ColumnList
from gui.panels.gallery import Gallery
from gui.widgets.basics import STRETCH, Link, button, column, field_label, form, label, row
from gui.widgets.fields import Field, SliderField

_SCALINGS = {
    "auto": ("Automatic", "Automatic: standardized columns"),
    "standard": ("Standardized", "Each column has mean 0 and variance 1."),
    "minmax": ("Min–max", "Each column runs from 0 to 1."),
    "robust": ("Robust", "Each column has median 0 and interquartile range 1."),
    "none": ("Not scaled", "Distances are in the data's own units."),
}


class _Source(QComboBox):
    """Looks like a drop-down list with the data's name, and opens the gallery."""

    def __init__(self, gallery: Gallery) -> None:
        super().__init__()
        having(self, accessibleName=tr("Data set"), objectName="source")
        self._gallery = gallery
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.addItem("")

    def showPopup(self) -> None:
        self._gallery.open_at(self.mapToGlobal(QPoint(0, self.height() + 2)))
        self.hidePopup()  # so that the box does not stay drawn as pressed


class DatasetPanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__(accessibleName=tr("Data"))
        self._engine = engine = context.engine
        self.gallery = Gallery(context, self)
        self.gallery.picked.connect(
            lambda key: context.documents.before_replacing(partial(engine.pick, key))
        )
        self.source = _Source(self.gallery)
        context.actions["gallery"].triggered.connect(self.source.showPopup)
        self._size = label(role="note")
        self.columns = ColumnList(engine)
        self.summary = label(role="note", wrap=True)
        self.details = Link(tr("See the Columns page"))
        self.details.clicked.connect(context.actions["page_columns"].trigger)
        self.put_back = Link(tr("Put the left-out rows back"))
        self.put_back.clicked.connect(
            lambda: engine.change_table(leaving_out(None, False), engine.project)
        )
        self._form = form()

        declared = parameters_of(Recipe)
        self._noise = SliderField("noise", declared["noise"])
        size = SliderField("size", declared["size"], logarithmic=True)
        size.set_span(10, declared["size"].limits[1])
        seed, groups = Field("data_seed", declared["seed"]), Field("groups", declared["groups"])
        self.recipe_fields = {"size": size, "noise": self._noise, "seed": seed, "groups": groups}
        self._groups_label = label(tr(declared["groups"].label))
        self._seed_row = row(seed, self._groups_label, groups)
        size.add_to(self._form)
        self._noise.add_to(self._form)
        self._form.addRow(field_label(tr(declared["seed"].label)), self._seed_row)
        for field in self.recipe_fields.values():
            field.edited.connect(self._regenerate)

        self._form.addRow(column(label(tr("Columns")), self.columns, gap=3))
        self.fields = {name: Field(name, all_parameters()[name]) for name in ("scale", "missing")}
        for name, field in self.fields.items():
            field.add_to(self._form)
            field.edited.connect(partial(engine.set_setting, name))
        default_fill = tr(
            "What to do with a missing cell, unless its column has a choice of its own."
        )
        self.fields["missing"].setToolTip(as_tooltip(default_fill))

        others = [button(context.actions[name], role="outlined") for name in ("open", "blank")]
        heading = row(label(tr("DATA"), "heading"), STRETCH, self._size)
        self.setLayout(
            column(
                heading,
                row(self.source, *others),
                self._form,
                column(self.summary, self.details, self.put_back, gap=2),
            )
        )
        engine.project_changed.connect(self._on_project_changed)
        engine.scene_changed.connect(self._on_scene_changed)

    def _regenerate(self, _: object, gesture: Hashable) -> None:
        if recipe := self._engine.project.recipe:
            values = {name: field.value for name, field in self.recipe_fields.items()}
            self._engine.regenerate(replace(recipe, **values), gesture)

    @Slot(object)
    def _on_project_changed(self, project: Project) -> None:
        table, recipe = project.table, project.recipe
        name = name_of_table(table)
        was_generated = recipe is None and table.groups is not None
        self.source.setItemText(0, tr("{name} (edited)", name=name) if was_generated else name)
        self.source.setToolTip(as_tooltip(name + "\n" + tr("Choose a data set")))
        sizes = {
            "n": len(table),
            "used": project.column_uses.count(Use.CLUSTER),
            "m": len(table.columns),
        }
        self._size.setText(tr("{n:,} {n:row|rows}, {used:,} of {m:,} {m:column|columns}", **sizes))
        controls = GALLERY[recipe.key].controls if recipe else ()
        if recipe and controls:
            self._noise.set_span(0, GALLERY[recipe.key].noisiest)
            for key, field in self.recipe_fields.items():
                field.show_value(getattr(recipe, key))
        for line in range(3):
            self._form.setRowVisible(line, bool(controls))
        for widget in (self._groups_label, self.recipe_fields["groups"]):
            widget.setVisible("groups" in controls)
        for name, field in self.fields.items():
            field.show_value(project.settings[name])
        missing = table.summary.missing.tolist()
        unfilled = (i for i in project.feature_indices if table.features[i].column.fill is None)
        has_gaps = any(i >= len(missing) or missing[i] for i in unfilled)
        self._form.setRowVisible(self.fields["missing"], has_gaps)
        self.put_back.setVisible(table.set_aside > 0)

    @Slot(object)
    def _on_scene_changed(self, scene: Scene) -> None:
        self.summary.setText(_summary(scene))
        notes = len(scene.project.table.notes) + (len(scene.space.notes) if scene.space else 0)
        text = tr("{n:,} {n:note|notes} on the Columns page", n=notes)
        self.details.show_text(text if notes else tr("See the Columns page"))


def _summary(scene: Scene) -> str:
    """Return one line on how the data was prepared. The Columns page has the details."""
    space, scale = scene.space, scene.project.settings.scale
    logarithms = int(space.logarithms.taken.sum()) if space else 0
    outliers = len(space.outliers) if space else 0
    parts = [
        tr("{n:,} {n:logarithm|logarithms}", n=logarithms) if logarithms else "",
        tr("{n:,} {n:outlier|outliers}", n=outliers) if outliers else "",
    ]
    name, meaning = _SCALINGS[scale]
    if not any(parts):
        return tr(meaning)
    return tr("{scaling}: {counts}", scaling=tr(name), counts=", ".join(filter(None, parts)))
