"""The limits that docs/hosting.md states. Other time-outs stand beside the code that uses them."""

MESSAGE_BYTES = 4096
LARGEST_READ_BYTES = 65_536  # a smaller excess gets an error message, not a close
HEADER_BYTES = 65_536
NAME_CHARACTERS = 32
PEOPLE_PER_TABLE = 12
SOCKETS_PER_TABLE = 100
SOCKETS = 20_000
TABLES_IN_MEMORY = 20_000
QUEUED_PER_TABLE = 500
UNSENT_BYTES = 1_000_000

MESSAGES_PER_SECOND = 100  # for each socket, after a burst of three times as many
IGNORED_MESSAGES = 1000  # over that rate; then the socket is closed

# For each address. `--address-limits` multiplies these.
SOCKETS_PER_ADDRESS = 1000
TABLES_PER_MINUTE = 300
WRONG_CODES_PER_MINUTE = 60

REQUEST_SECONDS = 60  # to send an HTTP request and take its answer
PING_SECONDS = 4
SILENT_SECONDS = 20  # then a socket is closed
CLOSING_SECONDS = 2  # for a socket that is being closed to take what is left
GRACE_SECONDS = 30  # then a bot plays for them, and the host's role passes on
IN_MEMORY_SECONDS = 60  # after the last socket closes
KEPT_DAYS = 30  # after the last change
