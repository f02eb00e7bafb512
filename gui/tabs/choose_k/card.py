"""The advice on k in words, with buttons that take it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from core.analysis.choose_k.records import Advice, Sweep
from core.methods.table import METHODS
from gui.common.context import Context
from gui.common.messages import say, sentences, tr, with_whole_equations
from gui.common.properties import having
from gui.widgets.basics import STRETCH, column, label, push_button, row

_MOST_OFFERS = 3


class AdviceCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        having(self, objectName="card", accessibleName=tr("Advice on k"))
        self._engine = context.engine
        self.advice, self._detail = label(role="strong", wrap=True), label(role="note", wrap=True)
        self.offers = [push_button("") for _ in range(_MOST_OFFERS)]
        self._actions: list[Callable[[], None]] = []
        for index, offer in enumerate(self.offers):
            offer.clicked.connect(lambda _=False, index=index: self._actions[index]())
        buttons = row(*self.offers, STRETCH, gap=4)
        self.setLayout(column(self.advice, self._detail, buttons, margin=10, gap=4))

    def refresh(self) -> None:
        engine, offers = self._engine, {}
        sweep = engine.sweep or Sweep(0, 1)
        has_data = bool(len(engine.project.table) and engine.project.feature_indices)
        is_working = engine.is_sweeping or (engine.is_busy and not sweep.steps)
        if sweep.advice:
            text, offers = say(sweep.advice.note), self._offers_of(sweep.advice)
        elif is_working and len(sweep.steps) == sweep.reach:
            text = tr("Weighing the evidence")
        elif is_working:
            text = tr("Trying each k…")
        elif has_data:
            text = tr("The sweep was stopped before it could advise.")
        else:
            text = tr("Choose some data first.")
        if has_data and not (is_working or sweep.is_complete):
            offers = {tr("Start again"): engine.resume_sweep, **offers}
        self.advice.setText(with_whole_equations(text))
        self._detail.setText(sentences(map(say, sweep.notes)))
        self._detail.setVisible(bool(sweep.notes))
        self._actions = list(offers.values())
        for offer, title in zip(self.offers, [*offers, *[""] * _MOST_OFFERS], strict=False):
            offer.setText(title)
            offer.setVisible(bool(title))

    def _offers_of(self, advice: Advice) -> dict[str, Callable[[], None]]:
        if settings := advice.better_settings:
            method = say(METHODS[settings["method"]].title)
            title = tr("Use {method}", method=method)
            if "k" in settings:
                title = tr("Use {method} with k = {k}", method=method, k=settings["k"])
            return {title: partial(self._engine.adopt_trial, settings)}
        rivals = [k for k in advice.also if advice.k and k > advice.k]
        ks = [advice.advised_k, *(rivals or advice.also), *advice.alternatives]
        return {
            tr("k = {k}", k=k) if index else tr("Use k = {k}", k=k): partial(self._engine.adopt, k)
            for index, k in enumerate(ks)
            if k
        }
