"""Opponents, blocks and reports."""
