"""What a sweep over k suggests, in words and charts."""

from core.base.jobs import finish
from core.model.result import Result
from gui.common.figure import Figure
from gui.common.messages import sentences, tr
from gui.methods.kmedoids.sweep import SAMPLE_ROWS, MedoidSweep, reach_for, sweep
from gui.widgets.k_chart import Series, k_figure

# Mean silhouettes above which Kaufman and Rousseeuw (1990) speak of a structure, and of a weak one.
_CLEAR, _WEAK = 0.5, 0.25
_NEARLY = 0.05  # a gain in the silhouette that is not worth more clusters


def suggested_k(found: MedoidSweep) -> int | None:
    """Return the least k whose silhouette is nearly the highest, if it shows any structure."""
    if (best := found.best_k) is None:
        return None
    least = max(_WEAK, found.silhouettes[best - 1] - _NEARLY)
    return next((k for k, mean in enumerate(found.silhouettes, 1) if mean > least), None)


def read_sweep(found: MedoidSweep) -> str:
    highest, k = _describe_highest(found), suggested_k(found)
    if k in (None, found.best_k):
        return highest
    return sentences([highest, tr("k = {k} is nearly as good, with fewer clusters.", k=k)])


def _describe_highest(found: MedoidSweep) -> str:
    if (k := found.best_k) is None:
        return tr("There are too few different rows to compare values of k.")
    mean = found.silhouettes[k - 1]
    if mean > _CLEAR:
        return tr("k = {k} has the highest mean silhouette, {mean:.2f}.", k=k, mean=mean)
    if mean > _WEAK:
        return tr(
            "k = {k} has the highest mean silhouette, but {mean:.2f} is weak.", k=k, mean=mean
        )
    return tr("No k gives clearly separated groups: the best silhouette is {mean:.2f}.", mean=mean)


def sample_note(found: MedoidSweep) -> str:
    note = tr("The curves are estimated from {n:,} rows.", n=SAMPLE_ROWS)
    return note if found.is_sampled else ""


def silhouette_series(found: MedoidSweep) -> Series:
    flags = {k: tr("highest")} if (k := found.best_k) else {}
    return Series(found.silhouettes, len(found.silhouettes), flags=flags)


def cost_series(found: MedoidSweep) -> Series:
    return Series(found.costs, len(found.costs))


def chart_figure(title: str, series: Series, k: int) -> Figure:
    return k_figure(title, series, k, tr("Clusters, k"), title)


def advice_from_silhouettes(result: Result) -> tuple[str, Figure]:
    """Return what the silhouettes suggest, and their chart, for the report."""
    seed = result.project.settings.seed
    found = finish(sweep(result.space, result.frame.metric, seed, reach_for(result.k)))
    text = sentences(filter(None, (read_sweep(found), sample_note(found))))
    return text, chart_figure(tr("Mean silhouette"), silhouette_series(found), result.k)
