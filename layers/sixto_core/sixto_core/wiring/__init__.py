"""The parts that a `Backend` wires at their first use, so that a move's cold start loads none of them."""
