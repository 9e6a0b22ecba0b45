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
