"""Players and their sign-ins."""
