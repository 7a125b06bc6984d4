"""Work that is too much for the event loop: decks, books, replays, exports and imports."""
