"""The commands. Each turns parsed options into one JSON object, and that into a short report."""
