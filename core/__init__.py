"""Everything but pixels on screen. Only `core.engine` imports Qt."""
