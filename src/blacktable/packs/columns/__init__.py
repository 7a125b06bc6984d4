"""What each of a file's columns means."""
