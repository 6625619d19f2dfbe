-- What follows from each game's record, and would be too slow to work out for a whole library. No backup holds it.
CREATE TABLE game_facts (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  kind TEXT NOT NULL,
  opening TEXT,
  -- The rest is null unless the game is the player's own, began as usual, and has a result.
  side TEXT,
  result TEXT,
  played_at INTEGER,
  positions BLOB -- for each of the first plies, 6 bytes of the position's key and 2 of the move
) STRICT;

CREATE INDEX game_facts_results ON game_facts (kind, side, opening, result) WHERE side NOT NULL;
CREATE INDEX game_facts_latest ON game_facts (kind, played_at) WHERE side NOT NULL;

-- The games whose facts are still to be worked out.
CREATE TABLE stale_games (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE) STRICT;

INSERT INTO stale_games SELECT id FROM games ORDER BY id;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
  INSERT INTO stale_games VALUES (new.id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER game_changed AFTER UPDATE OF record, side, result ON games BEGIN
  INSERT INTO stale_games VALUES (new.id) ON CONFLICT DO NOTHING;
END;

CREATE INDEX games_rated ON games (kind, updated_at) WHERE mode = 'computer' AND deleted_at IS NULL;
