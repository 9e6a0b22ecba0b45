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

UPDATE characters SET sheet = (
    SELECT json_set(
        characters.sheet,
        '$.gear', json_object('Weapon', json_object(
            'skill', coalesce(json_extract(combatant, '$.attack_skill'), ''),
            'damage', json_extract(combatant, '$.damage_dice')
        )),
        '$.readied', 'Weapon'
    ) FROM fighting f WHERE f.id = characters.id
) WHERE id IN (SELECT id FROM fighting WHERE json_extract(combatant, '$.damage_dice') IS NOT NULL);
DROP TABLE fighting;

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
