"""Deciding a turn, and looking back."""
