"""The engine that the window talks to, and its controllers."""
