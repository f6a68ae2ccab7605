### What the table and its server say.

bot-name = Bot { $number }
wait-deal = Waiting for the deal
race-nobody = Nobody slapped in time.

## $other is a time in seconds; in race-times, $name is a list of race-time.

race-time = { $name } { $other } s
race-times = Slaps: { $name }.

## What the command prints

serve-guests = On the same Wi-Fi, scan the code or open { $url }
serve-other-addresses = If that does not open, try: { $urls }
serve-own = On this computer: { $url }
serve-own-only = Cardshed is at { $url } (other devices cannot reach this address)
serve-stop = Ctrl-C stops it. Every game is kept.

## Errors, by their code in the protocol

error-bad-message = That message cannot be read: { $detail }.
error-too-large = That message is too large: the most is { $most } bytes.
error-too-fast = Too many tries at once. Wait a moment and try again.
error-too-many =
    { $what ->
        [tables] This server has no room for another table just now.
       *[sockets] Too many devices are connected just now.
    }
error-bad-method = This address does not take { $method }.
error-other-site = That request came from another site’s page.
error-no-table = There is no table with the code { $given }.
error-no-record = No game has been finished at this table yet.
error-damaged-table = This table’s saved game is damaged. Please start a new table.
error-not-stored = The game cannot be saved just now: the disk may be full, or the database busy. Nothing is lost. Try again in a moment.
error-bad-name = Type a name of 1 to { $most } characters.
error-bad-token = That place at the table is no longer yours. Join again by name.
error-bad-level = There is no bot called “{ $given }”. The bots are: { $known }.
error-not-joined = Join the table first.
error-already-joined = You have joined already.
error-not-host = Only the host can do that.
error-not-seated = You are watching this game. You get a seat in the next one.
error-no-game = The cards have not been dealt yet.
error-game-on = Finish or abandon this game first.
error-table-full = This table is full: it has room for { $most }.
error-table-locked = The host has locked this table.
error-no-such-person = That player is not at this table.
error-not-away = A bot can play only for someone who is away.
error-cannot-hand-seat = A person’s seat can go only to someone who has joined and has no seat.
error-removed = You are no longer at this table.
error-stale = The game has moved on. Look again.
error-no-hint =
    { $why ->
        [off] The host has turned hints off.
        [busy] The coach is busy. Try again in a moment.
       *[turn] Ask for a hint when it is your turn.
    }
error-slap-early = Too soon! Wait for a Slap card.
error-slap-locked = You slapped too soon, so wait a second.
error-slap-late = That race is over.
error-not-racing = You played the Slap, so only the others race.
