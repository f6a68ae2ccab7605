### The lobby and the menu in a browser. page.ftl says what a ui- message may hold.

## Inviting

ui-invite = Invite someone
ui-scan = Scan to join, or type the code
ui-scan-locked = Locked: scan to watch, or to get your seat back
ui-qr = QR code of this table’s link
ui-code = Table code: { $what }
ui-copy = Copy the link
ui-copied = Link copied
ui-trouble = Phones cannot get in?
ui-check-wifi = Everyone must be on the same Wi-Fi, and not on a guest network.
ui-check-vpn = Turn off any VPN, on the phone and on the computer.
ui-check-firewall = Let Python through the firewall of the computer that runs Cardshed.
ui-other-addresses = Or try another address
ui-only-here = Only this computer can reach the table. To let phones in, connect it to the Wi-Fi and start Cardshed again in the usual way.

## The lobby

ui-game = Game
ui-your-name = Your name
ui-default-name = Player
ui-players = Players
ui-of-most = { $count } of { $what }
ui-over-most = { $count }, for { $what } seats
ui-nobody-yet = Nobody yet. The first to join is the host.
ui-add-bot = Add a bot
ui-bot = Bot
ui-level-random = Random
ui-level-easy = Easy
ui-level-medium = Medium
ui-level-hard = Hard
ui-need-players = This game needs { $count } players. Invite someone, or add a bot.
ui-offer-too-few = Play with just us
ui-offer-too-many = Make room for more
ui-offer-and-deal = { $what }, and deal
ui-deal = Deal
ui-waiting-for = Waiting for { $name } to start
ui-be-screen = Use this as a shared screen
ui-take-seat = Play on this device
ui-replay-last = Replay the last game
ui-standard-rules = Standard rules
ui-house-rules = House rules
ui-house-rule-count = House rules: { $count }
ui-change-rules = Change rules

## Joining

ui-tap-a-face = Tap a face to join
ui-face-0 = Fox
ui-face-1 = Tiger
ui-face-2 = Panda
ui-face-3 = Frog
ui-face-4 = Owl
ui-face-5 = Peacock
ui-face-6 = Elephant
ui-face-7 = Bee
ui-face-8 = Cat
ui-face-9 = Rabbit
ui-face-10 = Bear
ui-face-11 = Penguin
ui-table-locked = The host has locked this table. You can watch.
ui-table-full = This table is full. You can watch.
ui-all-away = Everyone at this table is away.
ui-host-is-away = The host, { $name }, is away. You can wait, or start a new table.
ui-stand-in-soon = The host, { $name }, is away. Someone will stand in shortly.
ui-no-host = Nobody who can run this table is here. You can wait, or start a new table.
ui-new-table = Start a new table

## Coming back on another device

ui-was-here = I have played here
ui-who-are-you = Who are you?
ui-claim-how = Once the host agrees, you have your name, cards and wins again.
ui-nobody-away = Nobody is away now.
ui-not-listed = If your old device still has the table open, close it there. Your name then appears here.
ui-namesake = { $name } has joined before. Is that you?
ui-someone-else = No, I am someone else
ui-i-am = I am { $name }
ui-claim-waiting = Waiting to come back as { $name }
ui-claim-show = Show this number to { $name }, who can let you back in.
ui-claim-no-host = Nobody can let you in just now. Ask another player to open the table, or use your private link if you saved one.
ui-claim-notice = Someone says they are { $name }. Tap that face, at the top, to answer.
ui-claim-asks = Is this { $name }?
ui-claim-check = Say yes only if { $name }’s screen shows this number.
ui-claim-gets = That device gets { $name }’s name and wins.
ui-claim-gets-cards = That device sees { $name }’s cards, and gets their name and wins.
ui-claim-old-device = { $name }’s old device loses the place.
ui-claim-replaces = “{ $other }” leaves the list, and any wins go to { $name }.
ui-claim-yes = Yes, it is { $name }
ui-no = No

## The host

ui-make-host = Make host
ui-make-host-sure = Make { $name } the host?
ui-make-host-note = The table becomes { $name }’s. Only they can give it back.
ui-make-host-lent = { $name } runs the table until its owner is back.
ui-host-lent = { $name } is the host until the table’s owner is back.
ui-host-lent-you = You are the host until the table’s owner is back.
ui-host-back = { $name } is the host again.
ui-host-back-you = You are the host again.
ui-host-new = { $name } is now the host.
ui-host-new-you = You are now the host.
ui-owner-link = My private link
ui-owner-link-note = It moves your table, cards and wins to whichever device opens it. Keep it in case you lose this one, and give it to nobody.
ui-owner-link-make = Make the link
ui-owner-link-renew = Make a new link, and cancel the old one
ui-owner-link-save = Tap it to copy it, then paste it into a note or a message to yourself.
ui-owner-link-here = The table is already yours on this device.
ui-take-back = Take my table back
ui-take-back-sure = Play as this table’s owner?
ui-take-back-note = Your name, cards and wins move to this device, and you are the host. Any other device loses that place.
ui-take-back-shares = { $name } stays too, and shares this device with you.

## What concerns everyone

ui-timer-on = Each turn has { $count } seconds.
ui-timer-off = Turns are no longer timed.
ui-rematch-in_turn = In a rematch, each goes first in turn.
ui-rematch-loser = In a rematch, the last game’s loser goes first.
ui-now-locked = The table is locked to new players.
ui-now-open = The table is open to new players.
ui-unlock = Unlock the table
ui-came = { $name } has joined, and is watching.
ui-went = { $name } has gone, so a bot plays their cards.
ui-by-lot = A device is shared, so slaps are settled by lot.
ui-by-lot-brief = Slaps by lot
ui-races-return = Slaps are races again.

## People

ui-you = you
ui-host = host
ui-stand-in = host for now
ui-away = away
ui-minded = a bot is playing
ui-watching = plays next game
ui-sits-out = sits out next game
ui-sitting-out = Sitting out the next game: { $name }
ui-many-sitting-out = { $count } players with this sign sit out the next game.
ui-is-first = goes first
ui-first = { $name } goes first.
ui-first-loser = { $name } lost, so goes first.
ui-on-this-device = this device
ui-is-youngest = youngest
ui-is-dealer = deals
ui-make-youngest = Is the youngest, and goes first
ui-make-youngest-only = Is the youngest
ui-make-dealer = Deals the next game
ui-options-for = Options for { $name }
ui-wins = Wins: { $count }
ui-rename = Change name
ui-change-face = Change face
ui-name-and-face = Name and face
ui-leave = Leave the table
ui-leave-sure-you = Leave this table?
ui-leave-sure = Give up { $name }’s place?
ui-leave-note = To come back, open this table again on this device.
ui-leave-note-owner = The table stays yours. To come back, choose “Take my table back” on this device.
ui-leave-note-last = You are the last player, so any game under way is cleared. Finished games and wins come back when one of you opens this table again.
ui-remove = Remove
ui-remove-sure = Remove { $name } from the table?
ui-remove-note = { $name }’s wins are lost. This cannot be undone.
ui-remove-seated = A bot plays { $name }’s cards, and their wins are lost. This cannot be undone.
ui-return-how = On a new device, { $name } can open this table and choose “I have played here”.
ui-mind = Let a bot play until they are back

## One device passed round

ui-add-sharer = Add a player on this device
ui-sharer-note = You pass this device round, and the cards are covered between turns. Slaps are settled by lot.
ui-their-name = Their name
ui-pass-to = Pass to { $name }
ui-uncover = I am { $name }: show my cards
ui-covered = All hands are covered
ui-sharer-gone = { $name } is no longer at this table.
ui-a-sharer-gone = Someone who shared this device no longer plays on it.

## The menu and settings

ui-menu = Menu
ui-language = Language
ui-sound = Sound and vibration
ui-sound-on = On
ui-sound-off = Off
ui-log = The game so far
ui-newest-first = Newest first
ui-abandon = Abandon this game
ui-abandon-sure = Stop this game for everyone?
ui-settings = Table settings
ui-seconds = { $count } s
ui-goes-first = Who goes first in a rematch
ui-goes-first-youngest = Youngest
ui-goes-first-in_turn = Each in turn
ui-goes-first-loser = Loser
ui-turn-seconds = Time for a turn
ui-turn-seconds-0 = None
ui-slap-seconds = Time to slap
ui-pace = Bots’ pace
ui-pace-slow = Slow
ui-pace-normal = Normal
ui-pace-quick = Quick
ui-hints = Hints
ui-hints-true = On
ui-hints-false = Off
ui-reactions = Reactions
ui-reactions-true = On
ui-reactions-false = Off
ui-locked = New players
ui-locked-false = Welcome
ui-locked-true = Locked out

## Beside the board

ui-hint = Hint
ui-thinking = Let me think…
ui-latecomer = You are watching this game. You get a seat in the next one.
ui-latecomer-waits = You are watching. The next game is full too, but everyone takes turns to play.
ui-only-bots = Only bots are still playing.
ui-skip-to-end = Skip to the end
ui-came-in = Place { $count }
ui-came-last = Last, and the loser: { $name }
ui-scores = Wins at this table
ui-rematch = Play again
ui-rematch-with-bots = Play again, with bots in the empty seats
ui-replay = See every card
ui-to-lobby = Change game
