"""Groups: a family or a club, with its members, its games and a table of results."""
