"""Everything but pixels on screen. Only `core.engine.engine` imports Qt."""
