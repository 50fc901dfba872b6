"""The lists of a player's games."""
