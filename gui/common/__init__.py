"""What all parts of the window share: the context, actions, theme and texts."""
