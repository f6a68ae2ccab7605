"""A folder for each game, and the modules that look up its rules, bots and words."""
