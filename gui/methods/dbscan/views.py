"""All that DBSCAN adds to the window."""

from gui.methods.dbscan.k_distance_view import KDistanceView, advice_on_eps
from gui.methods.dbscan.layer import FloodLayer, flood_keys
from gui.methods.dbscan.tool import FloodTool
from gui.methods.views import MethodViews

DBSCAN_VIEWS = MethodViews(
    KDistanceView,
    tab_title="Choose ε",
    advice=advice_on_eps,
    layer=FloodLayer,
    keys=flood_keys,
    tool=FloodTool,
)
