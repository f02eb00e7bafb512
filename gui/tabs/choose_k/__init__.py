"""The sweep over k: advice, curves and the tree of flows."""
