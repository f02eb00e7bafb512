"""The views that each method adds to the window, by its key. A method need not have any."""

from core.model.project import Project
from gui.methods.dbscan.k_distance_view import KDistanceView, advice_on_eps
from gui.methods.dbscan.layer import FloodLayer, flood_keys
from gui.methods.dbscan.tool import FloodTool
from gui.methods.hdbscan.links import SpanningLinks, link_keys
from gui.methods.hdbscan.tree_view import TreeView, advice_on_clusters
from gui.methods.hierarchical.figures import advice_from_tree
from gui.methods.hierarchical.outlines import Outlines, outline_keys
from gui.methods.hierarchical.tab import TreeTab
from gui.methods.kmedoids.tool import MedoidTool
from gui.methods.kmedoids.view import MedoidView
from gui.methods.mixture.bic_view import BicView, advice_from_bic
from gui.methods.mixture.ellipses import Ellipses, ellipse_keys
from gui.methods.spectral.spectrum_view import SpectrumView, advice_on_k
from gui.methods.views import MethodViews

VIEWS = {
    "spectral": MethodViews(SpectrumView, view_title="Eigenvalues", advice=advice_on_k),
    "mixture": MethodViews(
        BicView, view_title="BIC curves", advice=advice_from_bic, layer=Ellipses, keys=ellipse_keys
    ),
    "hierarchical": MethodViews(
        TreeTab,
        tab_title="Tree",
        view_title="Tree",
        advice=advice_from_tree,
        layer=Outlines,
        keys=outline_keys,
    ),
    "dbscan": MethodViews(
        KDistanceView,
        tab_title="Choose ε",
        advice=advice_on_eps,
        layer=FloodLayer,
        keys=flood_keys,
        tool=FloodTool,
    ),
    "hdbscan": MethodViews(
        TreeView, tab_title="Tree", advice=advice_on_clusters, layer=SpanningLinks, keys=link_keys
    ),
    "kmedoids": MethodViews(MedoidView, view_title="Medoids", tool=MedoidTool),
}


def views_of(project: Project) -> MethodViews:
    return VIEWS.get(project.settings.method, MethodViews())
