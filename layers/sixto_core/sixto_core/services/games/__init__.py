"""Games in the database: saving a move, each player's lists, pauses, and what follows the end."""
