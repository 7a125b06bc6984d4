"""German: from what a player typed to what it claims."""
