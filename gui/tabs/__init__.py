"""Views of the scene. None imports another."""
