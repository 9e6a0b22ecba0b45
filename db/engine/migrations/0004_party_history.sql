-- Who has played in which party, the latest with the highest id, so that a seat can go back to an earlier character.
CREATE TABLE party_history (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    UNIQUE (character_id, channel_id)
);
INSERT INTO party_history (character_id, channel_id) SELECT character_id, channel_id FROM parties;
