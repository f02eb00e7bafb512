"""The views of k-medoids: its advice on k, its medoids, and the tool that picks them."""
