"""What training games leave to learn from. learn_policy.py compiles this with the engine."""


class Experience:
    """Rows of different lengths, each kind laid end to end, with where each row ends."""

    def __init__(self) -> None:
        self.features: list[int] = []
        self.position_ends = [0]
        self.chances: list[float] = []  # what the critic should have said of each position
        # The rest is for a policy that has tables of its own.
        self.cells: list[int] = []
        self.plan_ends = [0]
        self.values: list[int] = []  # the critic's word on each plan, a round later
        self.decision_ends = [0]

    def add_position(self, features: list[int]) -> None:
        self.features.extend(features)
        self.position_ends.append(len(self.features))
