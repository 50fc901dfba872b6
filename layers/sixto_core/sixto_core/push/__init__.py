"""Notices to a player, his devices, and the channels that reach them."""
