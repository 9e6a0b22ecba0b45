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

-- Finds a member's oldest rolls, which make room once they have too many.
CREATE INDEX rolls_by_member ON rolls (guild_id, member_id);

-- Who has played in which party, the latest with the highest id, so that a seat can go back to an earlier character.
CREATE TABLE party_history (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    UNIQUE (character_id, channel_id)
);
INSERT INTO party_history (character_id, channel_id) SELECT character_id, channel_id FROM parties;

-- Display names, to stand beside mentions in the party and the history.
CREATE TABLE members (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, id)
) WITHOUT ROWID;

ALTER TABLE rolls ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;

-- The log holds events. Lines that were stored as text become notes, with the GM's version as the detail.
CREATE TABLE encounter_steps (
    encounter_id INTEGER NOT NULL REFERENCES encounters ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    mentions TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    events TEXT NOT NULL,
    PRIMARY KEY (encounter_id, revision)
);
INSERT INTO encounter_steps (encounter_id, revision, mentions, events)
SELECT encounter_id, revision, mentions,
    json_array(json_object('type', 'Note', 'text', rtrim(for_players, char(10)), 'detail', rtrim(for_gm, char(10))))
FROM encounter_log;
DROP TABLE encounter_log;
ALTER TABLE encounter_steps RENAME TO encounter_log;

-- An undo step reverses any value of a character, where it knew only wounds.
UPDATE encounter_undo SET body = json_object(
    'before', json_extract(body, '$.before'),
    'summary', json_object(
        'type', 'Note',
        'text', json_extract(body, '$.summary.text'),
        'about', json_extract(body, '$.summary.about'),
        'gm_only', json(iif(json_extract(body, '$.summary.gm_only'), 'true', 'false'))
    ),
    'characters', json((
        SELECT json_group_object(key, json_array(json_array(json_array('damage'), NULL, value)))
        FROM json_each(body, '$.wounds') WHERE value
    ))
);

-- A check names its game.
UPDATE rolls SET body = json_set(body, '$.check.game', coalesce(json_extract(body, '$.check.test.edition'), 'bms'))
WHERE json_extract(body, '$.type') = 'check';
UPDATE rolls SET body = json_set(
    body,
    '$.first.check.game', coalesce(json_extract(body, '$.first.check.test.edition'), 'bms'),
    '$.second.check.game', coalesce(json_extract(body, '$.second.check.test.edition'), 'bms')
) WHERE json_extract(body, '$.type') = 'contest';
UPDATE group_rolls SET body = json_set(
    body, '$.against.check.game', coalesce(json_extract(body, '$.against.check.test.edition'), 'bms')
) WHERE json_extract(body, '$.against') IS NOT NULL;

-- A free roll's working was finished text, and becomes a note. Its chance was text too, and becomes a share of 4000.
UPDATE rolls SET body = json_set(body, '$.results', json((
    SELECT json_group_array(json_set(
        json_remove(value, '$.working'),
        '$.pieces', json_array(json_array('note', json_extract(value, '$.working'))),
        '$.chance', json(CASE json_extract(value, '$.chance')
            WHEN '' THEN 'null'
            WHEN '<0.1%' THEN '{"ways":1,"total":4000}'
            WHEN '>99.9%' THEN '{"ways":3999,"total":4000}'
            ELSE json_object(
                'ways', CAST(round(40 * rtrim(json_extract(value, '$.chance'), '%')) AS INTEGER), 'total', 4000
            )
        END)
    ))
    FROM json_each(body, '$.results')
))) WHERE json_extract(body, '$.type') = 'free';

-- A group roll's entries become notes, by a tag in front. Why someone was skipped becomes a key.
UPDATE group_rolls SET body = json_set(
    body,
    '$.entries', json((SELECT json_group_array(json('["note",' || substr(value, 2))) FROM json_each(body, '$.entries'))),
    '$.skipped', json((
        SELECT json_group_array(
            json_set(value, '$[1]', iif(json_extract(value, '$[1]') = 'another system', 'system', 'skill'))
        )
        FROM json_each(body, '$.skipped')
    ))
);

-- A rating was packed as "3 CO/AG/ST physical", and is now [3, ["CO", "AG", "ST"], "physical"].
UPDATE characters SET sheet = json_set(sheet, '$.skills', json((
    SELECT json_group_object(name, json_array(
        value,
        json('["' || replace(substr(rest, 1, instr(rest, ' ') - 1), '/', '","') || '"]'),
        rtrim(substr(rest, instr(rest, ' ') + 1))
    ))
    FROM (
        SELECT key AS name, CAST(atom AS INTEGER) AS value, substr(atom, instr(atom, ' ') + 1) || ' ' AS rest
        FROM json_each(characters.sheet, '$.skills')
    )
))) WHERE json_type(sheet, '$.skills') = 'object';

UPDATE templates SET sheet = json_set(sheet, '$.skills', json((
    SELECT json_group_object(name, json_array(
        value,
        json('["' || replace(substr(rest, 1, instr(rest, ' ') - 1), '/', '","') || '"]'),
        rtrim(substr(rest, instr(rest, ' ') + 1))
    ))
    FROM (
        SELECT key AS name, CAST(atom AS INTEGER) AS value, substr(atom, instr(atom, ' ') + 1) || ' ' AS rest
        FROM json_each(templates.sheet, '$.skills')
    )
))) WHERE json_type(sheet, '$.skills') = 'object';

-- What a waiting import left out is typed. Lines that were stored as text become notes.
UPDATE pending SET body = json_set(body, '$.reading.left_out', json((
    SELECT json_group_array(json_object('reason', 'note', 'text', value)) FROM json_each(body, '$.reading.left_out')
))) WHERE json_extract(body, '$.type') = 'import';

-- A character's spent counters and conditions.
ALTER TABLE characters ADD COLUMN status TEXT NOT NULL DEFAULT '{}';

-- An encounter's effects become its characters' conditions, and the damage dice that it remembered go onto their sheets.
CREATE TEMP TABLE fighting AS
SELECT json_extract(c.value, '$.id') AS id, c.value AS combatant
FROM encounters e, json_each(e.state, '$.combatants') c WHERE NOT e.ended;
CREATE INDEX temp.fighting_by_id ON fighting (id);

UPDATE characters SET status = json_object('conditions', json((
    SELECT json_group_object(key, json_object('rounds', value, 'public', json(iif(characters.hidden, 'false', 'true'))))
    FROM fighting f, json_each(f.combatant, '$.effects') WHERE f.id = characters.id
))) WHERE id IN (SELECT id FROM fighting);

-- Format 1 remembered whatever was typed last. It is a weapon's damage only if an NPC was added with it, or if it is
-- dice and the log shows that its owner has cast no spell at anyone and has attacked with one skill alone.
CREATE TEMP TABLE armed AS
WITH remembered AS (
    SELECT c.id, c.fight_id, char(10) || c.name AS line_start, json_extract(combatant, '$.damage_dice') AS dice,
        coalesce(json_extract(combatant, '$.attack_skill'), '') AS skill
    FROM fighting JOIN characters c USING (id)
), logged AS (
    SELECT encounter_id, char(10) || json_extract(events, '$[0].detail') AS lines FROM encounter_log
)
SELECT id FROM remembered WHERE dice IS NOT NULL AND (
    NOT EXISTS (SELECT 1 FROM logged WHERE encounter_id = fight_id AND instr(lines, line_start || ' deals '))
    OR lower(dice) GLOB '*[dw][0-9%]*' AND skill != 'Elementary Magic' AND NOT EXISTS (
        SELECT 1 FROM logged WHERE encounter_id = fight_id AND (
            instr(lines, line_start || ' casts at ')
            OR instr(lines, line_start || ' attacks ') AND NOT instr(lines, ' · ' || skill || ' · ')
        )
    )
);

UPDATE characters SET sheet = (
    SELECT json_set(
        characters.sheet,
        '$.gear', json_object('Weapon', json_object(
            'skill', coalesce(json_extract(combatant, '$.attack_skill'), ''),
            'damage', json_extract(combatant, '$.damage_dice')
        )),
        '$.readied', 'Weapon'
    ) FROM fighting f WHERE f.id = characters.id
) WHERE id IN armed;
DROP TABLE armed;
DROP TABLE fighting;

-- An attack that is waiting still asks for its damage, and offers those dice.
UPDATE encounters SET state = json_set(state, '$.attacks', json((
    SELECT json_group_array(json_set(value, '$.weapon', 'Weapon', '$.by_hand', json('true')))
    FROM json_each(state, '$.attacks')
))) WHERE json_extract(state, '$.attacks') IS NOT NULL;

-- Undoing a step puts back everyone's conditions as they were before it.
UPDATE encounter_undo SET body = json_set(body, '$.characters', json((
    SELECT json_group_object(json_extract(c.value, '$.id'), json_insert(
        coalesce(json_extract(body, '$.characters."' || json_extract(c.value, '$.id') || '"'), '[]'),
        '$[#]',
        json_array(json_array('status', 'conditions'), json((
            SELECT json_group_object(effect.key, json_object(
                'rounds', effect.value, 'public', json(iif(json_extract(c.value, '$.hidden'), 'false', 'true'))
            )) FROM json_each(c.value, '$.effects') effect
        )), 0)
    )) FROM json_each(body, '$.before.combatants') c
)));

-- A shipped ability of which a GM changed an option was stored whole. It gets the effect that the shipped one now has,
-- where its roll allows that, and the new description unless the GM wrote their own.
CREATE TEMP TABLE shipped (name, rolls, effect, old_description, description);
INSERT INTO shipped VALUES (
    'Fire Arrow', 'any attack', '{"damage":"margin"}',
    'The arrow catches fire in flight. Add the margin to its damage.',
    'The arrow catches fire in flight, and adds the margin to its damage.'
), (
    'Rain of Fire', 'any attack', '{"damage":"margin","spreads":true}',
    'One burning arrow becomes many. Everyone beside the target takes the margin as damage.',
    'One burning arrow becomes many. It adds the margin to its damage, and deals as much to others that you pick.'
), (
    'Iron Guard', 'any attack defence initiative', '{"penalty":-2}',
    'You set your feet. While it lasts, nothing pushes you back or knocks you down.',
    'You set your feet. For the margin''s rounds, your rolls are 2 easier.'
), (
    'First Strike', 'any attack defence initiative', '{"penalty":-3}',
    'You saw it coming. Your first attack of the fight deals double damage.',
    'You saw it coming. Until your first turn ends, your rolls are 3 easier.'
), (
    'Feint', 'any attack defence', '{"condition":"Off balance","penalty":2}',
    'A false opening. You swap places with your foe, whether or not the blow lands.',
    'A false opening. Your foe''s rolls are 2 harder, from this defence until their next turn ends.'
), (
    'Battle Cry', 'any attack defence initiative', '{"penalty":-1}',
    'Your shout steadies your friends. While it lasts, they fear nothing.',
    'Your shout steadies you. For the margin''s rounds, your rolls are 1 easier.'
);
UPDATE abilities SET body = json_patch(
    iif(json_extract(body, '$.description') = old_description, json_set(body, '$.description', description), body),
    effect
) FROM shipped
WHERE name = json_extract(body, '$.name') AND instr(rolls, coalesce(json_extract(body, '$.roll'), 'any'));
DROP TABLE shipped;
