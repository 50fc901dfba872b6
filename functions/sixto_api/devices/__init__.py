"""Where a player gets pushes."""
