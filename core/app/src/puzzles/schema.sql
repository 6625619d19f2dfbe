-- The first try at each of the app's puzzles. The puzzle rating follows from these.
CREATE TABLE puzzle_attempts (
  id INTEGER PRIMARY KEY,
  puzzle TEXT NOT NULL UNIQUE,
  variant TEXT NOT NULL,
  rating INTEGER, -- the puzzle's, or null if the try was not rated
  is_solved INTEGER NOT NULL,
  tried_at INTEGER NOT NULL,
  streak INTEGER NOT NULL, -- times solved in a row when it was due
  due_at INTEGER -- null unless it has been missed
) STRICT;

CREATE TABLE puzzle_runs (
  id INTEGER PRIMARY KEY,
  variant TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  length INTEGER NOT NULL,
  puzzle TEXT, -- the one that is open, or null once the run is over
  UNIQUE (variant, started_at)
) STRICT;
