"""What people are shown, made from the state and the cards. The rules never read it."""
