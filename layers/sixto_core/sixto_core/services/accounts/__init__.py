"""Who a player is: profiles, sessions, the ways to sign in, and deleting an account."""
