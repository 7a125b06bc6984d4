"""People who play together again and again: their members, tables, results and alerts."""
