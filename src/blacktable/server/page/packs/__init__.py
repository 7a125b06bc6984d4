"""The page's routes for decks."""
