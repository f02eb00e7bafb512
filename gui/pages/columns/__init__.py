"""The Columns page: what each column is, what it is for, and how it is prepared."""
