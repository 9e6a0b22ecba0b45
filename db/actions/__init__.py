"""One use case each: load, apply a rule, save. Each runs whole in one transaction, and holds no SQL."""
