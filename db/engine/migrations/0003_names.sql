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

DROP VIEW every_sheet;
