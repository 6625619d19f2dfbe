-- Holds every column that a filter reads, so that lists and counts never touch the games themselves.
-- SQLite prefers it wherever `deleted_at IS NULL` appears, and then walks every game. Other queries must keep
-- it away, with INDEXED BY, NOT INDEXED, CROSS JOIN or `+deleted_at`.
CREATE INDEX library_order ON games (
  deleted_at, updated_at DESC, id, kind, mode, level, side, result, white, black,
  iif(json_valid(record), record ->> 'event', NULL)
);

CREATE INDEX library_results ON games (kind, level, side, result, updated_at)
  WHERE mode = 'computer' AND deleted_at IS NULL;
