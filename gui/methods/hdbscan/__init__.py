"""The views of HDBSCAN: the spanning tree on the canvas, and the condensed tree in a tab."""
