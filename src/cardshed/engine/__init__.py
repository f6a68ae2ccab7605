"""What every game's rules are made of. Nothing here reads, writes, sleeps or rolls dice."""
