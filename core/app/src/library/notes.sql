-- The player's own variations and comments. They lie beside the record, which a game in progress writes afresh.
CREATE TABLE game_notes (
  id INTEGER PRIMARY KEY,
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  line TEXT NOT NULL, -- the actions from the game's start, with spaces between
  comment TEXT NOT NULL, -- on the line's last move, or empty
  saved_at INTEGER NOT NULL,
  UNIQUE (game_id, line)
) STRICT;
