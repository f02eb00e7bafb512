"""The Starts tab."""

from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from gui.common.context import Context
from gui.common.messages import tr
from gui.common.properties import having
from gui.common.theme import MARGIN
from gui.methods.kmeans.many_starts import ManyStarts
from gui.methods.kmeans.start_map import StartMapView
from gui.widgets.basics import button, column, row


class StartsView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.many, self.map = ManyStarts(context), StartMapView(context)
        self.page, pages = having(QComboBox(), accessibleName=tr("What to show")), QStackedWidget()
        for title, view in ((tr("Many starts"), self.many), (tr("Start map"), self.map)):
            self.page.addItem(title)
            pages.addWidget(view)
        self.page.currentIndexChanged.connect(pages.setCurrentIndex)
        pins = (button(context.actions[name], role="outlined") for name in ("pin", "compare_runs"))
        self.setLayout(column(row(self.page, *pins), pages, margin=MARGIN, gap=10))
