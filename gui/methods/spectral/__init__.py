"""Choosing k from the eigenvalues, and comparing the kinds of spectral clustering."""
