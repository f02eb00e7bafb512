"""The dendrogram as a figure to export, and what its heights say about k."""

from collections.abc import Sequence
from dataclasses import replace

from core.base.jobs import finish
from core.methods.hierarchical.model import HierarchicalModel
from core.methods.hierarchical.tree import Tree
from core.model.result import Result
from gui.common.figure import Figure, Key, keys_of
from gui.common.messages import say, sentences, tr
from gui.methods.hierarchical.dendrogram import Dendrogram
from gui.methods.hierarchical.heat_map import heat_scale
from gui.methods.hierarchical.layout import MOST_LINES, lay_out


def notes_on(dendrogram: Dendrogram) -> list[str]:
    """Say what the drawing leaves out."""
    tree, notes = dendrogram.layout.tree, []
    if len(tree.branches.parents) < len(tree.heights):
        notes.append(tr("Wedges stand for the smallest branches."))
    if dendrogram.has_heat_map and len(tree.leaf_of) > MOST_LINES:
        notes.append(tr("Each line of the heat map is a mean of neighboring rows."))
    return notes


def tree_figure(dendrogram: Dendrogram, keys: Sequence[Key], has_heat_map: bool) -> Figure:
    plain = replace(dendrogram, has_heat_map=has_heat_map, pointed=None, dragged=None)
    return Figure(
        tr("Dendrogram with heat map") if has_heat_map else tr("Dendrogram"),
        plain.paint,
        tr("Merge height"),
        keys=[*keys, Key(lambda theme: theme.cut, tr("Cut of the tree"), shape="dashes")],
        scale=heat_scale() if has_heat_map else None,
        note=sentences(notes_on(plain)),
    )


def read_heights(tree: Tree) -> str:
    if (k := tree.steepest_cut) is None:
        return tr("There are too few distinct rows to suggest a k.")
    return tr(
        "The merge height rises most steeply, {factor:,.1f} times, after k = {k}.",
        factor=tree.height_at(k - 1) / tree.height_at(k),
        k=k,
    )


def advice_from_tree(result: Result) -> tuple[str, Figure]:
    """Return what the heights suggest, and the dendrogram, for the report."""
    model = result.model
    assert isinstance(model, HierarchicalModel)
    layout = finish(lay_out(model.tree, result.space))
    dendrogram = Dendrogram(layout, result.project, model.last_frame, result.colors)
    keys = keys_of(result.colors, [say(name) for name in result.names], result.sizes)
    return read_heights(model.tree), tree_figure(dendrogram, keys, False)
