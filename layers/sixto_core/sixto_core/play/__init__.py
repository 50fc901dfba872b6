"""Games in the database: saving a move, seating, each player's lists, and what follows the end."""
