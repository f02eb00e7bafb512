"""The views of Gaussian mixtures."""
