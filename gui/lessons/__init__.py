"""Lessons in the window: their menu, and the guide that leads through one."""
