"""Compare the rows of a later period with those that were clustered."""
