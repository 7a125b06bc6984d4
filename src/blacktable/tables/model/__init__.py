"""What is stored about a table, and a draft of its next change. It knows no protocol."""
