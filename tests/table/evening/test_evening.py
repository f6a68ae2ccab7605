"""A whole evening at one table, with everything happening in any order.

`evening.py` has what can happen, and `promises/` what must hold. A failure prints the shortest
evening that shows it. `CARDSHED_EVENINGS=2500` runs that many, longer and from a new seed.
"""

import os

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.table.evening.evening import Evening

LONG_RUN = int(os.environ.get("CARDSHED_EVENINGS", "0"))


@pytest.mark.timeout(0 if LONG_RUN else 600)  # shrinking a failure takes up to five minutes
def test_every_promise_is_kept_all_evening():
    run_state_machine_as_test(
        Evening,
        settings=settings(
            max_examples=LONG_RUN or 110,
            stateful_step_count=80 if LONG_RUN else 50,
            derandomize=not LONG_RUN,
            database=None,
            deadline=None,
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        ),
    )
