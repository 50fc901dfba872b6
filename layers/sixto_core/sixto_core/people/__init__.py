"""Finding somebody to play with, and being left alone."""
