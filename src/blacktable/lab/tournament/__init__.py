"""Tournaments between bots, and the riddle benchmark. docs/arena.md describes both."""
