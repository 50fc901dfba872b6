"""Web Push: the channel to browsers."""
