"""What each game's folder has for the browser."""

from cardshed.games.registry import FOLDER, GAMES, part

FOLDERS = {game: folder for game in GAMES if (folder := FOLDER / game / "web").is_dir()}
LESSONS = {game: lesson.SCENES for game in GAMES if (lesson := part(game, "lesson"))}
FILES = {game: sorted(path.name for path in FOLDER.glob(f"{game}/web/*")) for game in GAMES}
