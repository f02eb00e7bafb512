"""Every cluster beside every other and the whole, in the values that the table holds.

`profile.find_profile` computes the `records`, `measures` formats them, and `findings` words them.
"""
