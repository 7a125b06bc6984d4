"""Finished games: replays, and exported files."""
