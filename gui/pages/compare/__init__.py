"""The Compare page: methods side by side, and pinned results against each other."""
