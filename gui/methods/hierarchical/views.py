"""What hierarchical clustering adds to the window."""

from gui.methods.hierarchical.figures import advice_from_tree
from gui.methods.hierarchical.outlines import Outlines, outline_keys
from gui.methods.hierarchical.tab import TreeTab
from gui.methods.views import MethodViews

TREE_VIEWS = MethodViews(
    TreeTab, tab_title="Tree", advice=advice_from_tree, layer=Outlines, keys=outline_keys
)
