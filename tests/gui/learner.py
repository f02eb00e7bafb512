"""A person who takes a lesson."""

from PySide6.QtGui import QTextDocument

PATIENCE = 120_000  # ms


def plain(label):
    document = QTextDocument()
    document.setHtml(label.text())
    return document.toPlainText()


class Learner:
    def __init__(self, person):
        self.person, self.window = person, person.window

    @property
    def guide(self):
        return self.window.lessons.guide

    @property
    def card(self):
        return self.guide.card

    @property
    def said(self):
        return plain(self.card.task)

    def choose(self, number):
        self.person.actions.menus["open_lesson"].aboutToShow.emit()
        self.window.lessons.entries[number - 1].trigger()
        self.settle()

    def settle(self):
        self.person.wait()
        if self.guide and self.guide.lesson:
            self.person.qtbot.waitUntil(lambda: self.guide.host.is_settled, timeout=PATIENCE)
            self.guide.refresh()
            self.person.wait()

    def press(self, name):
        self.person.push(getattr(self.card, name))
        self.settle()

    def await_tick(self):
        self.person.qtbot.waitUntil(lambda: self.guide.is_done, timeout=PATIENCE // 4)
        self.settle()
        return self.said

    def skip_to(self, step):
        while self.guide.index + 1 < step:
            self.press("next")
