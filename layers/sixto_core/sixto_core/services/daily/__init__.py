"""The daily game: one sheet and one run of dice for everybody, played alone and once."""
