CREATE TABLE reviews (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  actions TEXT NOT NULL, -- JSON: the game as it was reviewed, which may have gone on since
  verdicts TEXT NOT NULL -- JSON: the engine's score and best line for each position
) STRICT;

CREATE TABLE review_puzzles (
  id INTEGER PRIMARY KEY,
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  fen TEXT NOT NULL,
  side TEXT NOT NULL,
  played TEXT NOT NULL, -- the mistake
  best TEXT NOT NULL,
  streak INTEGER NOT NULL, -- times solved in a row when it was due
  due_at INTEGER NOT NULL,
  UNIQUE (game_id, fen)
) STRICT;
