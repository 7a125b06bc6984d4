"""The page's routes for groups, for getting back in, and for alerts."""
