"""A game as its players see it, and the lists of games."""
