"""The clock, which does each minute what is due: deadlines, ended games, deletions and the like."""
