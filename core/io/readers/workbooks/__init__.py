"""Read workbooks."""
