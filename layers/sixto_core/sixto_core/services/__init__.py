"""The use cases: plain functions over a `Backend`, in a room for each feature."""
