"""What only contributors run. None of it is installed or deployed."""
