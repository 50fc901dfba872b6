"""Players among each other: opponents, public names, blocks and reports."""
