"""What every game's host shares: the room, its phrases and commands."""
