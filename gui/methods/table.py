"""The views that each method adds to the window, by its key. A method need not have any."""

from core.model.project import Project
from gui.methods.kmedoids import view as kmedoids
from gui.methods.spectral.spectrum_view import SpectrumView, advice_on_k
from gui.methods.views import MethodViews

VIEWS = {
    "spectral": MethodViews(SpectrumView, advice=advice_on_k),
    "kmedoids": kmedoids.VIEWS,
}  # fmt: skip
FOR_SHAPES = {"method": "spectral"}  # the settings to offer where k-means finds no clear groups


def views_of(project: Project) -> MethodViews:
    return VIEWS.get(project.settings.method, MethodViews())
