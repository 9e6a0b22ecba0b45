-- Times are Unix seconds. Bodies, states and sheets are the JSON of values in rules/.
-- Ids that buttons carry are AUTOINCREMENT, so that they are never reused.
-- `mentions` lists the members (m123) and characters (c45) that a row tells of, for erasing them.

PRAGMA application_id = 862351204;

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    library_stamp INTEGER NOT NULL DEFAULT 0, -- new and random whenever a definition changes
    left_at INTEGER
);
CREATE INDEX guilds_left ON guilds (left_at) WHERE left_at IS NOT NULL;

CREATE TABLE encounters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds,
    channel_id INTEGER NOT NULL,
    ended INTEGER NOT NULL DEFAULT 0 CHECK (ended IN (0, 1)),
    revision INTEGER NOT NULL DEFAULT 0,
    turn_revision INTEGER NOT NULL DEFAULT 0 CHECK (turn_revision <= revision),
    turn_id INTEGER,
    tracker_id INTEGER,
    changed_at INTEGER NOT NULL,
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX encounters_running ON encounters (channel_id) WHERE NOT ended;
CREATE INDEX encounters_by_channel ON encounters (guild_id, channel_id);

CREATE TABLE encounter_undo (
    encounter_id INTEGER NOT NULL REFERENCES encounters ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (encounter_id, revision)
);

CREATE TABLE encounter_log (
    encounter_id INTEGER NOT NULL REFERENCES encounters ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    mentions TEXT NOT NULL,
    for_players TEXT NOT NULL,
    for_gm TEXT NOT NULL,
    PRIMARY KEY (encounter_id, revision)
) WITHOUT ROWID;

CREATE TABLE characters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds,
    owner_id INTEGER NOT NULL, -- 0 for a copy, and for an NPC whose maker was erased
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 100),
    name_key TEXT NOT NULL,
    npc INTEGER NOT NULL CHECK (npc IN (0, 1)),
    damage INTEGER NOT NULL DEFAULT 0 CHECK (damage >= 0),
    fight_id INTEGER REFERENCES encounters ON DELETE SET NULL,
    hidden INTEGER NOT NULL DEFAULT 0 CHECK (hidden IN (0, npc)),
    copy_for INTEGER REFERENCES encounters ON DELETE CASCADE CHECK (copy_for IS NULL OR npc),
    original_id INTEGER REFERENCES characters ON DELETE SET NULL,
    used INTEGER NOT NULL DEFAULT 0, -- a member's highest is their active character
    deleted_at INTEGER CHECK (deleted_at IS NULL OR fight_id IS NULL),
    sheet TEXT NOT NULL
);
CREATE UNIQUE INDEX characters_by_name ON characters (guild_id, name_key)
    WHERE deleted_at IS NULL AND copy_for IS NULL;
CREATE INDEX characters_by_owner ON characters (guild_id, owner_id, used);
CREATE INDEX characters_by_fight ON characters (fight_id) WHERE fight_id IS NOT NULL;
CREATE INDEX characters_copied_for ON characters (copy_for) WHERE copy_for IS NOT NULL;
CREATE INDEX characters_by_original ON characters (original_id) WHERE original_id IS NOT NULL;
CREATE INDEX characters_deleted ON characters (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE TABLE parties (
    channel_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    PRIMARY KEY (channel_id, member_id)
) WITHOUT ROWID;
CREATE INDEX parties_by_character ON parties (character_id);

CREATE TABLE rolls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds,
    channel_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL,
    audience TEXT NOT NULL CHECK (audience = 'table' OR audience = 'roller' OR audience = 'gm'),
    created_at INTEGER NOT NULL,
    mentions TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX rolls_by_channel ON rolls (guild_id, channel_id);

CREATE TABLE group_rolls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds,
    created_at INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX group_rolls_by_guild ON group_rolls (guild_id);

-- What waits for a press: a draft, a gift, a challenge or an import.
CREATE TABLE pending (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds,
    member_id INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    mentions TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX pending_by_member ON pending (guild_id, member_id);

CREATE TABLE macros (
    guild_id INTEGER NOT NULL REFERENCES guilds,
    member_id INTEGER NOT NULL,
    name_key TEXT NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 100),
    dice TEXT NOT NULL,
    PRIMARY KEY (guild_id, member_id, name_key)
);

CREATE TABLE skills (
    guild_id INTEGER NOT NULL REFERENCES guilds,
    name_key TEXT NOT NULL,
    system TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guild_id, name_key)
);

CREATE TABLE abilities (
    guild_id INTEGER NOT NULL REFERENCES guilds,
    name_key TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guild_id, name_key)
);

CREATE TABLE templates (
    guild_id INTEGER NOT NULL REFERENCES guilds,
    name_key TEXT NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 100),
    system TEXT NOT NULL,
    gm_only INTEGER NOT NULL CHECK (gm_only IN (0, 1)),
    sheet TEXT NOT NULL,
    PRIMARY KEY (guild_id, name_key)
);
