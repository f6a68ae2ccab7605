"""The limits that docs/hosting.md states. Other time-outs stand beside the code that uses them."""

MESSAGE_BYTES = 4096
LARGEST_READ_BYTES = 65_536  # a smaller excess gets an error message, not a close
HEADER_BYTES = 65_536
NAME_CHARACTERS = 32
PEOPLE_PER_TABLE = 12
GAMES_A_PAGE = 25
EARLIER_ROOMS_KEPT = 4  # of people who all left a table: the first, and the latest
LEAVERS_KEPT = 24  # for their return; then the one with the fewest wins is forgotten
WATCHERS_PER_TABLE = 100  # and as many sockets again that have not yet said who they are
SOCKETS_PER_PERSON = 20
SOCKETS = 20_000
TABLES_IN_MEMORY = 20_000
QUEUED_PER_TABLE = 500
UNSENT_BYTES = 1_000_000

MESSAGES_PER_SECOND = 100  # for each socket, after a burst of three times as many
IGNORED_MESSAGES = 1000  # over that rate; then the socket is closed
MOVES_RETOLD_PER_SECOND = 2000  # in the logs of each seat, and of all who have none
REACTIONS_AT_ONCE = 3
SECONDS_PER_REACTION = 2

# For each address. `--address-limits` multiplies these.
SOCKETS_PER_ADDRESS = 1000
TABLES_PER_MINUTE = 300
WRONG_CODES_PER_MINUTE = 60

REQUEST_SECONDS = 60  # to send an HTTP request and take its answer
PING_SECONDS = 4
SILENT_SECONDS = 20  # then a socket is closed
CLOSING_SECONDS = 2  # for a socket that is being closed to take what is left
GRACE_SECONDS = 30  # then a bot plays for them, and the host's role is lent
COVERED_SECONDS = 30  # for which a cover stops a decision's clock
IN_MEMORY_SECONDS = 60  # after the last socket closes
GUEST_MOVE_SECONDS = 2  # for a bot of `serve --bot` to choose
GUEST_WAIT_SECONDS = 5  # with its wait for a worker, and its loading
KEPT_DAYS = 30  # after the last change, unless --keep-days says otherwise
