"""What `import centroid_lab` offers, apart from `show`. It runs the commands' own code."""

from .errors import InputError
from .functions import choose_k, cluster, open_project
from .results import ClusterResult, Report

__all__ = ["ClusterResult", "InputError", "Report", "choose_k", "cluster", "open_project"]
