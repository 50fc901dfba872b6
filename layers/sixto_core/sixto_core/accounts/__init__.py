"""Who a player is: profiles, sessions, and the ways to sign in."""
