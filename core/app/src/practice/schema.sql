-- The practice positions and lessons that the player has completed.
CREATE TABLE practice_progress (
  key TEXT PRIMARY KEY,
  completed_at INTEGER NOT NULL
) STRICT;
