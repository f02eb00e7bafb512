"""How the start decides the result: many starts, and the map of one center's starts."""
