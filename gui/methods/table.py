"""The views that each method adds to the window, by its key. A method need not have any."""

from core.model.project import Project
from gui.methods.dbscan.views import DBSCAN_VIEWS
from gui.methods.hdbscan.links import SpanningLinks, link_keys
from gui.methods.hdbscan.tree_view import TreeView, advice_on_clusters
from gui.methods.hierarchical.views import TREE_VIEWS
from gui.methods.kmedoids import view as kmedoids
from gui.methods.mixture import bic_view, ellipses
from gui.methods.spectral.spectrum_view import SpectrumView, advice_on_k
from gui.methods.views import MethodViews

VIEWS = {
    "spectral": MethodViews(SpectrumView, advice=advice_on_k),
    "mixture": MethodViews(
        bic_view.BicView,
        advice=bic_view.advice_on_k,
        layer=ellipses.Ellipses,
        keys=ellipses.ellipse_keys,
    ),
    "hierarchical": TREE_VIEWS,
    "dbscan": DBSCAN_VIEWS,
    "hdbscan": MethodViews(
        TreeView, tab_title="Tree", advice=advice_on_clusters, layer=SpanningLinks, keys=link_keys
    ),
    "kmedoids": kmedoids.VIEWS,
}
FOR_SHAPES = {"method": "spectral"}  # the settings to offer where k-means finds no clear groups


def views_of(project: Project) -> MethodViews:
    return VIEWS.get(project.settings.method, MethodViews())
