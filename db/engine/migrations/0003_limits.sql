-- Finds a member's oldest rolls, which make room once they have too many.
CREATE INDEX rolls_by_member ON rolls (guild_id, member_id);
