"""Machine Gods and Fates, their tellings, and the encoding for learning agents."""
