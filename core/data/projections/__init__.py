"""Ways to draw the clustered space in two or three dimensions."""
