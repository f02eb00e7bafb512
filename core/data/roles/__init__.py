"""Guess each column's role and use, and apply the user's corrections."""
