"""The dataset, algorithm and iteration panels."""
