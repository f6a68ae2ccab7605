"""What can go wrong with a store."""


class Unavailable(Exception):
    """The database cannot be used just now: it is full, locked or out of reach."""


class Damaged(Unavailable):
    """One table's rows cannot be read. The other tables are not affected."""


class Behind(Exception):
    """That version does not follow the table's latest, or the table has been deleted."""


class UnusableDatabase(Exception):
    """The database cannot be opened, and was left untouched. The message names it and the cause."""


class InUse(UnusableDatabase):
    """Another server has the database open."""
