CREATE TABLE players (
    -- Never reused, so that a deleted account's id cannot come to mean someone else.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    nickname      TEXT NOT NULL,
    folded        TEXT NOT NULL UNIQUE,
    secret_hash   BLOB NOT NULL UNIQUE,
    recovery_hash BLOB NOT NULL UNIQUE,
    joined_at     INTEGER NOT NULL
) STRICT;

-- A row appears with a player's first rated game.
CREATE TABLE ratings (
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    variant   TEXT NOT NULL,
    rating    INTEGER NOT NULL,
    deviation REAL NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    rated_at  INTEGER NOT NULL,
    PRIMARY KEY (player, variant)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (variant, rating DESC, player);

-- What one player has done about another. A friendship is a row in each direction.
CREATE TABLE relations (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    other  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind   TEXT NOT NULL CHECK (kind IN ('request', 'friend', 'block')),
    PRIMARY KEY (player, other)
) STRICT, WITHOUT ROWID;
CREATE INDEX relations_by_other ON relations (other);

CREATE TABLE games (
    id         INTEGER NOT NULL UNIQUE,
    -- Null for card chess.
    variant    TEXT,
    -- JSON: the room's id, code, creator and settings.
    room       TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    -- These three are set together. The last two are JSON.
    ended_at   INTEGER,
    ending     TEXT,
    steps      TEXT
) STRICT;
CREATE INDEX games_in_progress ON games (started_at) WHERE ended_at IS NULL;

CREATE TABLE seats (
    game      INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    player    INTEGER REFERENCES players ON DELETE SET NULL,
    -- JSON: the level at which the computer plays the seat, from the start or since its player left.
    computer  TEXT,
    -- As they were when the game began.
    rating    INTEGER NOT NULL,
    deviation REAL NOT NULL,
    -- Set when the game is rated.
    change    INTEGER,
    unsaved   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, seat)
) STRICT;
CREATE INDEX seats_by_player ON seats (player);

-- The steps of the games in progress, as JSON. It has no index, so that a commit of many games' moves
-- writes one page at the end of the table and not a page for each game.
CREATE TABLE journal (
    id   INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    step TEXT NOT NULL
) STRICT;
