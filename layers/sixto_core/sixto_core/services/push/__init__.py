"""Notices to a player, their devices, and the channels that reach them."""
