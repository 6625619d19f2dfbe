-- What each review says of its game, in brief. It follows from the review, and no backup holds it.
CREATE TABLE review_digests (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  digest TEXT -- JSON, or null until it has been worked out
) STRICT;

CREATE INDEX review_digests_due ON review_digests (game_id) WHERE digest IS NULL;

INSERT INTO review_digests (game_id) SELECT game_id FROM reviews;

CREATE TRIGGER review_added AFTER INSERT ON reviews BEGIN
  INSERT INTO review_digests (game_id) VALUES (new.game_id) ON CONFLICT DO UPDATE SET digest = NULL;
END;

CREATE TRIGGER review_changed AFTER UPDATE ON reviews BEGIN
  INSERT INTO review_digests (game_id) VALUES (new.game_id) ON CONFLICT DO UPDATE SET digest = NULL;
END;

CREATE TRIGGER reviewed_game_changed AFTER UPDATE OF record ON games BEGIN
  INSERT INTO review_digests (game_id) SELECT game_id FROM reviews WHERE game_id = new.id
  ON CONFLICT DO UPDATE SET digest = NULL;
END;
