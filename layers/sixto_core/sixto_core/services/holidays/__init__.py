"""Holidays: booking one, and copying it into the player's seats."""
