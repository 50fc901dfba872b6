"""The ways to a seat: an invite code, an invitation, a rematch and a quick match."""
