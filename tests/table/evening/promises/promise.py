from tests.table.evening.house import Witness


class Promise(Witness):
    """Something that a player would say of the table. It raises AssertionError when broken."""

    def __init__(self, family):
        self.family = family
        self.house = family.house

    def step_ended(self):
        """For checks that cost too much to make after every message."""
