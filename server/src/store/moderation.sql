-- From this format on, a game's `room` also holds its terms, which the one before would play without.

CREATE TABLE bans (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    at     INTEGER NOT NULL
) STRICT;

-- Each player whom the owner has renamed or banned, in order, which is how a running server hears of it.
CREATE TABLE moderated (
    id     INTEGER PRIMARY KEY,
    player INTEGER NOT NULL
) STRICT;
