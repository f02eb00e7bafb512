"""Guess what each column is and what it is for, and change that when a person says otherwise."""
