"""Tables, where they come from, and the spaces they are clustered and drawn in."""
