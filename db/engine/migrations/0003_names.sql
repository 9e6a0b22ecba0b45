-- Every stored sheet, wherever it lies: an UPDATE of this view changes them all.
CREATE TEMP VIEW every_sheet (place, id, path, sheet) AS
SELECT 'characters', id, NULL, sheet FROM characters
UNION ALL SELECT 'templates', rowid, NULL, sheet FROM templates
UNION ALL SELECT 'pending', pending.id, paths.value, json_extract(body, paths.value)
    FROM pending, json_each('["$.chosen", "$.shelved", "$.template.sheet"]') paths
    WHERE json_extract(body, '$.type') = 'draft' AND json_type(body, paths.value) = 'object'
UNION ALL SELECT 'pending', pending.id, '$.reading.characters[' || each.key || '].sheet', json_extract(each.value, '$.sheet')
    FROM pending, json_each(body, '$.reading.characters') each;

CREATE TEMP TRIGGER every_sheet_is_saved INSTEAD OF UPDATE ON every_sheet BEGIN
    UPDATE characters SET sheet = new.sheet WHERE new.place = 'characters' AND id = new.id;
    UPDATE templates SET sheet = new.sheet WHERE new.place = 'templates' AND rowid = new.id;
    UPDATE pending SET body = json_set(body, new.path, json(new.sheet)) WHERE new.place = 'pending' AND id = new.id;
END;

-- Techniques were stored as "weapons", and weapons as "gear". An undo record names them in its paths.
UPDATE every_sheet SET sheet = json_set(json_remove(sheet, '$.weapons'), '$.techniques', json(json_extract(sheet, '$.weapons')))
WHERE json_type(sheet, '$.weapons') = 'object';
UPDATE every_sheet SET sheet = json_set(json_remove(sheet, '$.gear'), '$.weapons', json(json_extract(sheet, '$.gear')))
WHERE json_type(sheet, '$.gear') = 'object';
UPDATE encounter_undo SET body = replace(
    replace(body, '[["sheet","weapons",', '[["sheet","techniques",'), '[["sheet","gear",', '[["sheet","weapons",'
);

-- An import that replaces no character has no fingerprint.
UPDATE pending SET body = json_set(body, '$.fingerprint', '')
WHERE json_extract(body, '$.type') = 'import-request' AND NOT instr(mentions, 'c');

-- A server's own version of the two shipped archery abilities rides on Bow, as they now do.
UPDATE abilities SET body = json_set(body, '$.skill', 'Bow')
WHERE name_key IN ('firearrow', 'rainoffire') AND json_extract(body, '$.requires.Bow') IS NOT NULL;

CREATE TABLE conditions (
    guild_id INTEGER NOT NULL REFERENCES guilds,
    name_key TEXT NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 100),
    body TEXT NOT NULL,
    PRIMARY KEY (guild_id, name_key)
);

-- A squad names its NPC by an id that is never reused, and stays in the plan when that NPC is deleted.
CREATE TABLE plans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds,
    name_key TEXT NOT NULL,
    name TEXT NOT NULL CHECK (length(name) BETWEEN 1 AND 100),
    squads TEXT NOT NULL,
    UNIQUE (guild_id, name_key)
);

-- What a spell that was cast outside an encounter has left open. A caster's next spell takes its place.
CREATE TABLE follow_ups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    created_at INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX follow_ups_by_character ON follow_ups (character_id);
CREATE INDEX follow_ups_by_age ON follow_ups (created_at);

-- The GM who last acted, and the revision at which the newest tracker was posted.
ALTER TABLE encounters ADD COLUMN gm_id INTEGER;
ALTER TABLE encounters ADD COLUMN tracker_revision INTEGER NOT NULL DEFAULT 0;
UPDATE encounters SET tracker_revision = revision;

-- The functions from here on are in format_3.py. A fate point finds its roll among the server's DSA5 checks.
CREATE TEMP VIEW fated_checks (guild_id, id, body) AS
SELECT guild_id, id, json_extract(body, '$.check') FROM rolls WHERE json_extract(body, '$.check.game') = 'dsa5';

INSERT INTO follow_ups
SELECT p.id, c.id, p.created_at, format_3_follow_up(
    json_extract(p.body, '$.offer'), c.sheet,
    (SELECT json_group_object(id, json(body)) FROM fated_checks WHERE guild_id = p.guild_id)
)
FROM pending p JOIN characters c ON c.id = json_extract(p.body, '$.offer.actor')
WHERE json_extract(p.body, '$.type') = 'offer';
DELETE FROM pending WHERE json_extract(body, '$.type') = 'offer';

UPDATE encounter_undo SET body = format_3_change(
    body,
    (SELECT json_group_object(c.id, json(c.sheet)) FROM characters c WHERE c.id IN (
        SELECT CAST(key AS INTEGER) FROM json_each(encounter_undo.body, '$.characters')
        UNION SELECT json_extract(value, '$.actor') FROM json_each(encounter_undo.body, '$.before.offers')
    )),
    iif(instr(body, '"casting"'), (
        SELECT json_group_object(f.id, json(f.body)) FROM encounters e JOIN fated_checks f USING (guild_id)
        WHERE e.id = encounter_id
    ), '{}')
);
UPDATE encounters SET state = format_3_encounter(
    state,
    (SELECT json_group_object(id, json(sheet)) FROM characters WHERE id IN (
        SELECT json_extract(value, '$.actor') FROM json_each(encounters.state, '$.offers')
    )),
    iif(instr(state, '"casting"'), (
        SELECT json_group_object(id, json(body)) FROM fated_checks WHERE guild_id = encounters.guild_id
    ), '{}')
);
UPDATE encounter_log SET events = format_3_events(events);
UPDATE every_sheet SET sheet = format_3_sheet(sheet) WHERE json_type(sheet, '$.routines') = 'object';

DROP VIEW fated_checks;
DROP VIEW every_sheet;
