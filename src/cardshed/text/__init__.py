"""What every game's words are made of, and the words that belong to no game."""
