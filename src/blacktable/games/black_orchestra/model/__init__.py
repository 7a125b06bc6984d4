"""The plain data: the cards, the options and the state."""
