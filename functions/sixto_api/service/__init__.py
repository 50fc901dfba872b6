"""What is the same for everybody."""
