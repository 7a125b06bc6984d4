"""The store for any number of servers: PostgreSQL."""
