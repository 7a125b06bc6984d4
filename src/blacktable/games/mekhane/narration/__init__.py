"""Passages made from the cards' written lines, in every language that the cards have."""
