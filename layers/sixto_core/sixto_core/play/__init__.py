"""Games in the database: saving a move, each player's lists, holidays, and what follows the end."""
