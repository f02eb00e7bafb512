"""The k-d tree that the methods search. It lies in `base`, since the t-SNE map uses it too."""

from ...base.native.kd_tree import KDTree, build_tree

__all__ = ["KDTree", "build_tree"]
