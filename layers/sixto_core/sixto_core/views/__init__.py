"""Games, lists, hints and reviews as the API answers them. Pure.

An answer is a plain dictionary, and a field with no value is left out. The contract is generated from the
`TypedDict`s in the modules of shapes, with their docstrings: run `make openapi` after a change.
"""
