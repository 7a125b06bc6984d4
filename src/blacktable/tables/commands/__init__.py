"""What people may ask of a table. Each command edits a draft, and does no I/O."""
