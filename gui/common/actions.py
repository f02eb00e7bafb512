"""Every command of the window, in one table. Menus and buttons share these actions."""

import re
from typing import NamedTuple

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from gui.common.languages import NAMES
from gui.common.messages import tr
from gui.common.theme import Appearance, icon

_Key = QKeySequence.StandardKey


class _Row(NamedTuple):
    name: str
    text: str
    keys: tuple[str | _Key, ...] = ()
    icon: str = ""
    tip: str = ""
    group: str = ""  # one of a group is checked; a group of one is a switch
    short: str = ""  # for a button


_MENUS: dict[str, list[_Row | None]] = {
    "&File": [
        _Row("open", "&Open…", (_Key.Open,), "open", "Open a table or a project"),
        _Row("recent", "Open &recent"),
        _Row("go_back", "&Back to the previous work", tip="Reopen it as you left it"),
        _Row("reading", "&How the file was read…", tip="See what was understood, and correct it"),
        _Row("gallery", "Choose a &data set…", ("Ctrl+G",)),
        _Row("blank", "&New blank sheet", (_Key.New,), "blank", "Start empty and paint points"),
        None,
        _Row("save", "&Save", (_Key.Save,), tip="Save the data, settings and result as a project"),
        _Row("save_as", "Save &as…", (_Key.SaveAs, "Ctrl+Shift+S")),
        None,
        _Row("export_table", "&Export the labeled table…", ("Ctrl+E",)),
        _Row("all_distances", "…with the distance to e&very center", group="all_distances"),
        _Row("predict", "&Label another file…", tip="Give the rows of another file these clusters"),
        _Row("export_figure", "Export a &figure…", ("Ctrl+Shift+E",)),
        _Row("export_animation", "Export an an&imation…"),
        _Row("export_report", "Export a re&port or slides…"),
        _Row("export_script", "Export a P&ython script…"),
        None,
        _Row("quit", "&Quit", ("Ctrl+Q", _Key.Quit)),
    ],
    "&Edit": [
        _Row("undo", "&Undo", (_Key.Undo,), "undo"),
        _Row("redo", "&Redo", (_Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"), "redo"),
        None,
        _Row("copy", "&Copy", (_Key.Copy,), "copy", "Copy the selected cells, or the results"),
        _Row("copy_figure", "Copy the &figure", ("Ctrl+Shift+C",)),
        _Row("paste", "&Paste a table", (_Key.Paste,)),
        None,
        _Row("delete", "&Delete", (_Key.Delete, "Backspace"), tip="Remove the center or the rows"),
        _Row("clear", "C&lear the placed centers"),
        None,
        _Row("find_row", "Find a ro&w…", (_Key.Find,)),
        _Row("leave_out", "Leave the selected rows &out", ("X",), short="Leave out"),
        _Row("put_back", "Put left-out rows &back", short="Put back"),
        _Row("list_selected", "List the selected rows in the &table", short="List them"),
        _Row("deselect", "Select &none", ("Ctrl+Shift+A",), short="Clear"),
        None,
        _Row("centers", "Centers", ("C",), "centers", "Click to place a center", "tool"),
        _Row("spray", "Spray", ("S",), "spray", "Drag to spray points", "tool"),
        _Row("point", "Point", ("P",), "point", "Click to add one point", "tool"),
        _Row("erase", "Erase", ("E",), "erase", "Drag to erase points", "tool"),
        _Row("select", "Select", ("V",), "select", "Draw around rows to select them", "tool"),
        _Row(
            "probe",
            "New row",
            ("N",),
            "probe",
            "Click to see which cluster a new row would join",
            "tool",
        ),
    ],
    "&Run": [
        _Row("play", "Play", ("Space",), "play"),
        _Row("step", "Assign points", ("Right",), tip="One half-step forward"),
        _Row("back", "Step &back", ("Left",), "back"),
        _Row("end", "Run to the &end", ("End",), "end"),
        _Row("rewind", "&Rewind", ("Home",), "rewind"),
        None,
        _Row(
            "improve",
            "&Improve",
            ("I",),
            tip="Search on from the end of this run for a lower inertia",
        ),
        _Row(
            "find_groups",
            "&Find the groups",
            ("Ctrl+Shift+F",),
            tip="Try the methods, and use the one that fits the data best",
        ),
        _Row(
            "keep_k",
            "…with the present &k",
            tip="Find as many groups as k is now. Otherwise their number is chosen too",
            group="keep_k",
        ),
        None,
        _Row("pin", "Pin this run", ("Ctrl+P",), tip="Keep this run, to compare it with others"),
        _Row("compare", "Compare the &pinned results", ("Ctrl+R",)),
        _Row(
            "compare_runs",
            "Play the pinned k-means runs in &step",
            ("Ctrl+Shift+R",),
            tip="Show the pinned runs side by side",
            short="Compare",
        ),
        None,
        _Row("live", "&Live: the result follows a drag", ("L",), group="live"),
        _Row("cancel", "&Cancel", ("Esc",)),
    ],
    "&View": [
        _Row("page_plot", "Plot p&age", ("Ctrl+1",), "", "Show the points", "page", "Plot"),
        _Row(
            "page_columns",
            "&Columns page",
            ("Ctrl+2",),
            tip="See and change how each column is used",
            group="page",
            short="Columns",
        ),
        _Row(
            "page_segments",
            "Se&gments page",
            ("Ctrl+3",),
            tip="Compare, name and merge the segments",
            group="page",
            short="Segments",
        ),
        _Row(
            "page_compare",
            "Co&mpare page",
            ("Ctrl+4",),
            tip="Compare the methods, or pinned results",
            group="page",
            short="Compare",
        ),
        None,
        _Row("columns", "2-D", ("1",), tip="Plot two columns", group="view"),
        _Row("pca", "PCA", ("2",), tip="Plot two principal components", group="view"),
        _Row("3d", "3-D", ("3",), tip="Plot three columns or components", group="view"),
        _Row(
            "tsne",
            "t-SNE",
            ("4",),
            tip="Map all the columns, with similar rows together",
            group="view",
        ),
        _Row(
            "arrows",
            "Arro&ws for the columns",
            tip="Show which way each column rises. The 10 longest arrows are drawn",
            group="arrows",
            short="Arrows",
        ),
        None,
        _Row("fit", "&Fit to the data", ("F",), "fit"),
        _Row("zoom_in", "Zoom &in", (_Key.ZoomIn, "Ctrl+=")),
        _Row("zoom_out", "Zoom &out", (_Key.ZoomOut,)),
        None,
        _Row("regions", "Voronoi &regions", group="regions"),
        _Row("lines", "Li&nes to the centers", group="lines"),
        _Row("trails", "&Trails", group="trails"),
        _Row("by_silhouette", "Color the points by sil&houette", group="by_silhouette"),
        _Row("pane", "Results &pane", ("F9",), "pane", "Show or hide the results", "pane"),
        None,
        _Row("system", "Colors of the &system", group="theme"),
        _Row("light", "&Light", group="theme"),
        _Row("dark", "&Dark", group="theme"),
    ],
    "&Lessons": [_Row("open_lesson", "&Open a lesson file…")],
    "Langua&ge": [
        _Row("language_", "As the &system", group="language"),
        None,
        *(_Row(f"language_{code}", name, group="language") for code, name in NAMES.items()),
    ],
    "&Help": [
        _Row("help", "&Mouse and keys", (_Key.HelpContents,)),
        _Row("about", "&About Centroid Lab"),
    ],
}
BRUSHES = ("spray", "point", "erase")  # the tools that change the points
_ON_AT_FIRST = ("page_plot", "centers", "columns", "regions", "lines", "trails", "pane")


def _bare(text: str) -> str:
    """Remove the mnemonic from a menu text. East Asian menus add it in brackets."""
    return re.sub(r"\(&.\)|&", "", text)


class Actions(QObject):
    """Fills the window's menus. Look an action up by its name: `actions["play"]`."""

    def __init__(self, window: QMainWindow, appearance: Appearance) -> None:
        super().__init__(window)
        self._appearance = appearance
        self._actions: dict[str, QAction] = {}
        self._rows: dict[str, _Row] = {}
        self.menus: dict[str, QMenu] = {}  # that holds each action
        groups: dict[str, QActionGroup] = {}
        for title, rows in _MENUS.items():
            menu = window.menuBar().addMenu(tr(title))
            for row in rows:
                if row is None:
                    menu.addSeparator()
                    continue
                action = self._make(row, window)
                menu.addAction(action)
                self.menus[row.name] = menu
                if row.group not in ("", row.name):
                    groups[row.group] = groups.get(row.group) or QActionGroup(self)
                    groups[row.group].addAction(action)
        appearance.changed.connect(self._paint_icons)
        self._paint_icons()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def allow(self, name: str, why_not: str = "") -> None:
        """Enable an action, or disable it with the reason as its tooltip."""
        action, row = self[name], self._rows[name]
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        tip = tr(row.tip) or _bare(action.text())
        action.setEnabled(not why_not)
        action.setToolTip(why_not or (f"{tip} ({keys})" if keys else tip))

    def rename(self, name: str, text: str, tip: str) -> None:
        """Give an action another text and tooltip, both in English."""
        self._rows[name] = self._rows[name]._replace(text=text, tip=tip)
        self[name].setText(tr(text))
        self.allow(name)

    def set_icon(self, name: str, icon_name: str) -> None:
        self._rows[name] = self._rows[name]._replace(icon=icon_name)
        self._paint_icons()

    def _make(self, row: _Row, window: QMainWindow) -> QAction:
        action = QAction(tr(row.text), window, checkable=bool(row.group))
        if row.short or "(&" in action.text():
            action.setIconText(tr(row.short) or _bare(action.text()))
        action.setObjectName(row.name)
        action.setChecked(row.name in _ON_AT_FIRST)
        action.setIconVisibleInMenu(False)
        keys: list[QKeySequence] = []
        for key in row.keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # A sequence listed twice is ambiguous to Qt, and then does nothing.
            keys += [sequence for sequence in bound if sequence not in keys]
        action.setShortcuts(keys)
        self._actions[row.name], self._rows[row.name] = action, row
        self.allow(row.name)
        return action

    @Slot()
    def _paint_icons(self) -> None:
        for row in self._rows.values():
            if row.icon:
                self[row.name].setIcon(icon(row.icon, self._appearance.theme))
