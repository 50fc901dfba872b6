"""Profiles, the leaderboard, and the review of a game."""
