"""What every game's bots are made of."""
