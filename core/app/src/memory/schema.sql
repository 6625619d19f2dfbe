-- Every finished round of the memory trainer.
CREATE TABLE memory_rounds (
  id INTEGER PRIMARY KEY,
  uid TEXT NOT NULL UNIQUE, -- the same on every device
  source TEXT NOT NULL, -- dealt, daily or position
  variant TEXT NOT NULL,
  level TEXT, -- null unless the round is ranked
  pieces INTEGER NOT NULL,
  seconds INTEGER NOT NULL, -- the viewing time allowed
  target TEXT NOT NULL, -- a FEN
  answer TEXT NOT NULL, -- a FEN's placement field
  correct INTEGER NOT NULL,
  wrong INTEGER NOT NULL,
  accuracy INTEGER NOT NULL,
  view_ms INTEGER, -- either time is null if a restart lost it
  solve_ms INTEGER,
  day INTEGER NOT NULL, -- the player's own date at the start, in days since 1970
  finished_at INTEGER NOT NULL,
  CHECK (level IS NULL OR (view_ms IS NOT NULL AND solve_ms IS NOT NULL))
) STRICT;

CREATE INDEX memory_ranking ON memory_rounds (level, correct DESC, wrong, view_ms, solve_ms, finished_at)
  WHERE level IS NOT NULL;
CREATE INDEX memory_by_level ON memory_rounds (level, finished_at) WHERE level IS NOT NULL;
CREATE INDEX memory_by_time ON memory_rounds (finished_at);
CREATE INDEX memory_by_day ON memory_rounds (day, source);

-- How many rounds each level has, as counting them would read them all. Triggers keep it true.
CREATE TABLE memory_totals (
  level TEXT PRIMARY KEY, -- empty for the unranked rounds
  rounds INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER memory_round_added AFTER INSERT ON memory_rounds BEGIN
  INSERT INTO memory_totals VALUES (coalesce(new.level, ''), 1)
    ON CONFLICT (level) DO UPDATE SET rounds = rounds + 1;
END;

CREATE TRIGGER memory_round_removed AFTER DELETE ON memory_rounds BEGIN
  UPDATE memory_totals SET rounds = rounds - 1 WHERE level = coalesce(old.level, '');
END;

-- The one round in progress.
CREATE TABLE memory_current (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  round TEXT NOT NULL -- JSON
) STRICT;
