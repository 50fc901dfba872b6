"""Something to play for: statistics, ratings and the leaderboard."""
