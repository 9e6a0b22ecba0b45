-- What a waiting import left out is typed. Lines that were stored as text become notes.
UPDATE pending SET body = json_set(body, '$.reading.left_out', json((
    SELECT json_group_array(json_object('reason', 'note', 'text', value)) FROM json_each(body, '$.reading.left_out')
))) WHERE json_extract(body, '$.type') = 'import';
