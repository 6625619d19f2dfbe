-- An index of every kept game tempts SQLite to walk it for any query that says `deleted_at IS NULL`. So the
-- list's index spells that condition in a way of its own, and only a query that spells it so can use it.
DROP INDEX library_order;
DROP INDEX library_results;
DROP INDEX games_in_progress;

-- These two hold every column that a filter reads, so that lists and counts never touch the games themselves.
CREATE INDEX games_kept ON games (
  updated_at DESC, id, kind, mode, level, side, result, white, black,
  iif(json_valid(record), record ->> 'event', NULL), deleted_at
) WHERE ifnull(deleted_at, 0) = 0;

CREATE INDEX games_deleted ON games (
  deleted_at DESC, updated_at DESC, id, kind, mode, level, side, result, white, black,
  iif(json_valid(record), record ->> 'event', NULL)
) WHERE deleted_at NOT NULL;

CREATE INDEX games_in_progress ON games (result, updated_at) WHERE result IS NULL AND deleted_at IS NULL;

CREATE INDEX games_against_computer ON games (mode, kind, level, side, result, updated_at)
  WHERE mode = 'computer' AND deleted_at IS NULL;
