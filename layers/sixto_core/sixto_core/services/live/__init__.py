"""A table that feels alive: sockets, reactions and watchers."""
