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
