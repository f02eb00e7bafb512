"""Another file against the clustered one: shares, drift, unlike rows, and who moved."""
