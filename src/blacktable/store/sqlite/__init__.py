"""The store for one server: a single SQLite file."""
