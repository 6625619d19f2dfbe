-- What makes a round of the source `position` a training round. It goes by uid, as it may be restored before its round.
CREATE TABLE memory_training (
  uid TEXT NOT NULL PRIMARY KEY,
  drill TEXT NOT NULL, -- real, climb or second-try
  given TEXT -- in a second try, the pieces that stay on the board: a FEN's placement field
) STRICT;

-- The personal records of the counts that have no leaderboard, in a leaderboard's order.
CREATE INDEX memory_records ON memory_rounds (variant, pieces, correct DESC, wrong, view_ms, solve_ms, finished_at)
  WHERE source = 'dealt' AND level IS NULL AND solve_ms NOT NULL AND accuracy > 0;
