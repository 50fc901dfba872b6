"""`make deploy`: check, ask, build, run `sam deploy`, and say what comes next."""
