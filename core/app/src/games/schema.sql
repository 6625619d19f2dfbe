-- Every game of chess, Makruk and card chess. Lists read the first columns, and never the record.
CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uid TEXT NOT NULL UNIQUE, -- the same on every device
  kind TEXT NOT NULL,
  mode TEXT NOT NULL,
  level INTEGER,
  side TEXT,
  white TEXT,
  black TEXT,
  result TEXT, -- null while the game is in progress
  reason TEXT,
  plies INTEGER NOT NULL,
  picture TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  deleted_at INTEGER, -- set while a deletion can be undone
  record TEXT NOT NULL -- JSON: the start and the actions
) STRICT;

CREATE INDEX games_in_progress ON games (updated_at) WHERE result IS NULL AND deleted_at IS NULL;
