-- The Discord application whose bot this file serves: one row, from the first start on.
CREATE TABLE application (
    id INTEGER PRIMARY KEY,
    dev_guild_id INTEGER NOT NULL DEFAULT 0 -- the server that has commands of its own registered, or 0
);

-- The servers that the bot is on, whether or not they have played.
CREATE TABLE memberships (guild_id INTEGER PRIMARY KEY);

-- Format 1 also took servers for removed that never had the bot, and nothing tells the two apart.
UPDATE guilds SET left_at = NULL;

CREATE INDEX rolls_by_age ON rolls (created_at);
CREATE INDEX group_rolls_by_age ON group_rolls (created_at);
CREATE INDEX pending_by_age ON pending (created_at);
