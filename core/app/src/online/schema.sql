-- The room servers that have answered this device.
CREATE TABLE online_servers (
  address TEXT PRIMARY KEY,
  secret TEXT NOT NULL, -- what this device proves itself with, there and nowhere else
  nickname TEXT,
  seated INTEGER NOT NULL DEFAULT 0, -- whether the player was in a room when last heard
  pending TEXT, -- JSON: an action that the server has not acknowledged
  used_at INTEGER NOT NULL
) STRICT;
