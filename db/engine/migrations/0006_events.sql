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
