-- Display names, to stand beside mentions in the party and the history.
CREATE TABLE members (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, id)
) WITHOUT ROWID;

ALTER TABLE rolls ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
