## Names

game-shiesta = Shiesta
shiesta-set =
    { $count ->
        [1] { $rank }
        [2] two { $ranks }
        [3] three { $ranks }
        [4] four { $ranks }
        [5] five { $ranks }
        [6] six { $ranks }
        [7] seven { $ranks }
        [8] eight { $ranks }
       *[other] { $count } { $ranks }
    }

## House rules: a title for each, and for each of its values a sentence that makes sense alone

rule-shiesta-equal = Equal cards
rule-shiesta-equal-false = You must go higher: an equal card will not do.
rule-shiesta-equal-true = An equal card will do: a 9 can go on a 9.

rule-shiesta-seven_reverses = 7s and the direction
rule-shiesta-seven_reverses-true = A 7 changes the direction of play.
rule-shiesta-seven_reverses-false = A 7 does not change the direction.

rule-shiesta-ten_on_seven = A 10 after “go lower”
rule-shiesta-ten_on_seven-true =
    { $lower ->
        [none] A 10 can go on a 7.
       *[other] A 10 can go on a “go lower” card.
    }
rule-shiesta-ten_on_seven-false =
    { $lower ->
        [none] A 10 cannot go on a 7.
       *[other] A 10 cannot go on a “go lower” card.
    }

rule-shiesta-plain_start = Starting a pile
rule-shiesta-plain_start-first = The first pile starts with your lowest normal card.
rule-shiesta-plain_start-every = Every pile starts with a normal card, if you have one.
rule-shiesta-plain_start-never = Any card can start any pile, even the first.

rule-shiesta-three = What a 3 does
rule-shiesta-three-pickup = A 3 makes the next player pick up the pile.
rule-shiesta-three-mirror = A 3 is see-through: beat the card under it.
rule-shiesta-three-normal =
    { $mirror ->
        [3] { shiesta-three-has-another-power }
       *[other] { $lower ->
            [3] { shiesta-three-has-another-power }
           *[other] A 3 is a normal card, the lowest.
        }
    }
shiesta-three-has-another-power = A 3 does not make anyone pick up.

rule-shiesta-seven = What a 7 does
rule-shiesta-seven-lower = After a 7, the next player must go lower.
rule-shiesta-seven-normal =
    { $mirror ->
        [7] { shiesta-seven-has-another-power }
       *[other] { $lower ->
            [7] { shiesta-seven-has-another-power }
           *[other] A 7 is a normal card.
        }
    }
shiesta-seven-has-another-power = A 7 does not change the direction.

rule-shiesta-eight_skips = What an 8 does
rule-shiesta-eight_skips-false = An 8 makes nobody miss a turn.
rule-shiesta-eight_skips-true = Each 8 makes one player miss a turn.

rule-shiesta-four_burns = Four of a kind
rule-shiesta-four_burns-false = Four of a kind does nothing special.
rule-shiesta-four_burns-true = Four of a kind in a row clears the pile.

rule-shiesta-burn_replays = After clearing the pile
rule-shiesta-burn_replays-false = When the pile is cleared, the next player starts.
rule-shiesta-burn_replays-true = Whoever clears the pile plays again.

rule-shiesta-may_pick_up = Picking up
rule-shiesta-may_pick_up-false = If you can play, you must.
rule-shiesta-may_pick_up-true = You may pick up the pile even if you could play.

rule-shiesta-hand = Cards in hand
rule-shiesta-hand-auto = Hold 5 cards, or 4 when five share one deck.
rule-shiesta-hand-number = Hold { $number } cards.

rule-shiesta-decks = Decks
rule-shiesta-decks-number =
    { $number ->
        [1] One deck.
       *[other] Two decks, for up to eight players.
    }

rule-shiesta-heads_up = Two players
rule-shiesta-heads_up-false = It takes at least three to play.
rule-shiesta-heads_up-true = Two players are enough.

rule-shiesta-play_on = When the game ends
rule-shiesta-play_on-false = The game ends as soon as someone wins.
rule-shiesta-play_on-true = Play goes on until only one player has cards.

rule-shiesta-mirror = A see-through card
rule-shiesta-mirror-none = No other card is see-through.
rule-shiesta-mirror-rank = { $rank } is see-through: beat the card under it.

rule-shiesta-lower = A “go lower” card
rule-shiesta-lower-none = No other card makes the next player go lower.
rule-shiesta-lower-rank = After { $rank }, the next player must play { $rank } or lower.

rule-shiesta-skip = A card that skips
rule-shiesta-skip-none = No other card makes a player miss a turn.
rule-shiesta-skip-rank = { $rank } makes one player miss a turn.

rule-shiesta-reverse = A card that reverses
rule-shiesta-reverse-none = No other card changes the direction.
rule-shiesta-reverse-rank = { $rank } changes the direction of play.

rule-shiesta-two_replays = After a 2
rule-shiesta-two_replays-false = After a 2, it is the next player’s turn.
rule-shiesta-two_replays-true = Whoever plays a 2 plays again.

rule-shiesta-take_up = When no face-up card fits
rule-shiesta-take_up-false = If no face-up card fits, pick up only the pile.
rule-shiesta-take_up-true = If no face-up card fits, pick one up with the pile.

rule-shiesta-opener = Who opens
rule-shiesta-opener-youngest = The youngest player goes first.
rule-shiesta-opener-lowest = Whoever holds the lowest normal card goes first.

preset-shiesta-palace = Palace
preset-shiesta-palace-text = Shiesta’s well-known cousin, also called Shed or Karma. Equal cards count, four of a kind clears the pile, and 3s and 7s are normal.
preset-shiesta-palace-plus = Palace Plus
preset-shiesta-palace-plus-text = Palace with its commonest extras. 3s are see-through, 7s mean “go lower”, 8s skip, and the lowest card goes first.

## The rules page. A sentence may select on any house rule

rules-title-opening = The first card
rules-title-special = Special cards
rules-title-rows = Hand, face up, face down
rules-shiesta-aim = Be the first to get rid of all your cards.
rules-shiesta-players =
    { $fewest } to { $most } can play, with { $decks ->
        [1] one ordinary deck
       *[other] two ordinary decks
    }. Suits never matter.
rules-shiesta-normal = The normal cards, from low to high, are { $ranks } and { $last }.
rules-shiesta-special = The special cards are { $ranks } and { $last }.
rules-shiesta-hand-size =
    { $hand ->
        [auto] 5
       *[other] { $hand }
    }
rules-shiesta-deal = You get three face-down cards that nobody may look at, three face-up cards on top of them, and { rules-shiesta-hand-size } cards in your hand. The rest make the draw pile.
rules-shiesta-five-players = One deck is too small to give five players that many, so they hold 4 in hand, both at the deal and when drawing.
rules-shiesta-exchange = Before play, you may exchange cards in your hand for your own face-up cards, one for one. Everyone does this at once, then says “ready”.
rules-shiesta-exchange-limit = You may exchange at most 50 times.

rules-shiesta-open = The youngest player starts the pile with the lowest normal card in their hand. A special card cannot open the game.
rules-shiesta-open-freely = The youngest player starts the pile, with any card.
rules-shiesta-lowest-opens =
    Whoever holds the lowest normal card in their hand goes first, and { $plain_start ->
        [never] may start the pile with any card.
       *[other] starts the pile with it.
    } If several hold it, count to the left from the youngest: the first of them starts. If nobody holds a normal card, the youngest starts with any card.
rules-shiesta-rematch =
    At this table, { $goes_first ->
        [loser] the last game’s loser takes the youngest’s place
       *[in_turn] each player in turn takes the youngest’s place
    } in a rematch.
rules-shiesta-open-set = With several cards of that rank, they may play one or more.
rules-shiesta-open-passed-over = If they hold no normal card, the next player to the left who has one starts, and nobody is punished. If nobody has one, the youngest starts with any card.
rules-shiesta-later-piles = This is only for the first pile. Later piles can start with any card.
rules-shiesta-later-piles-plain = Later piles start with a normal card too, whichever you like, unless you have none to play or are turning over a face-down card.

rules-shiesta-play = Play one card on the pile, or several of the same rank.
rules-shiesta-higher =
    { $equal ->
        [true] A normal card must match or beat the top card: { $rank } can go on { $rank }.
       *[false] A normal card must be higher than the top card: { $second } goes on { $rank }, but { $rank } does not.
    }
rules-shiesta-draw = Then draw until you hold { rules-shiesta-hand-size } cards again, while the draw pile lasts.
rules-shiesta-pick-up = If you cannot play, pick up the whole pile.
rules-shiesta-new-pile = The next player then starts a new pile.
rules-shiesta-must-play = If you can play, you must.
rules-shiesta-may-pick-up = You may also choose to pick up the pile instead of playing or turning over a card.
rules-shiesta-four =
    { $four_burns ->
        [true] Four or more of one rank in a row on top of the pile clear it away, whoever played them, and do nothing else. { rules-shiesta-after-clearing }
       *[false] Four of a kind does nothing special.
    }
rules-shiesta-after-clearing =
    { $burn_replays ->
        [true] Whoever cleared the pile plays again, if they still have cards.
       *[false] The next player starts a new pile.
    }

rules-shiesta-two = A 2 is wild: it goes on any card.
rules-shiesta-after-two = Any card can go on a 2.
rules-shiesta-two-replays = Whoever plays a 2 plays again, if they still have cards.
rules-shiesta-three = A 3 goes on any card, and makes the next player pick up the pile. The 3 itself leaves the game.
rules-shiesta-after-three = Picking up uses that player’s turn. If there is no pile, they pick up nothing and keep their turn.
rules-shiesta-mirror = { $rank } goes on any card, and is see-through: the card under it is still the one to beat, but does not act again.
rules-shiesta-lower-goes-on =
    { $rank } goes only on { $rank } or lower{ $twin ->
        [higher] , or on { $second }.
        [lower] , and not on { $second }.
       *[none] .
    }
rules-shiesta-seven = { rules-shiesta-lower-goes-on } The next player must play lower than 7, and the order of play is reversed.
rules-shiesta-seven-both = “Reversed” could mean the way round the table, or just high and low. Here a 7 does both.
rules-shiesta-lower = { rules-shiesta-lower-goes-on } The next player must play { $rank } or lower. The direction of play stays the same.
rules-shiesta-after-lower = These special cards can follow { $rank }: { $ranks } and { $last }.
rules-shiesta-no-ten-on-seven = A 10 cannot follow { $rank }.
rules-shiesta-skip = { $rank } is still a normal card, but each one makes a player miss a turn. Several skip several players, up to all the others.
rules-shiesta-reverse = { $rank } is still a normal card, but it changes the direction of play. Several played together change it once.
rules-shiesta-ten =
    A 10 goes on any card{ $barred ->
        [0] { "" }
        [1] { " " }but { $rank }
       *[2] { " " }but { $rank } or { $second }
    }, and clears the pile: the pile and the 10 leave the game. { rules-shiesta-after-clearing }
rules-shiesta-acts-once = Special cards played together act once, however many there are.

rules-shiesta-rows = Play from your hand first. When it is empty, play your face-up cards. When those are gone, play your face-down cards.
rules-shiesta-one-place = You may play several face-up cards of one rank together, but never cards from two places at once.
rules-shiesta-face-up =
    { $take_up ->
        [true] If none of your face-up cards fits, you must choose one, or several of one rank, and take them into your hand with the pile. They do nothing else. The rest stay where they are until your hand is empty again.
       *[false] If none of your face-up cards fits, pick up the pile. They stay where they are until your hand is empty again.
    }
rules-shiesta-face-down = Choose a face-down card without looking, and turn it over for all to see. If it fits, it is played as usual. If not, pick it up with the pile.

rules-shiesta-end =
    { $play_on ->
        [true] The first player with no cards wins. The others play on until only one has cards left.
       *[false] The first player with no cards wins, and the game ends.
    }
rules-shiesta-last-card = Your last card wins at once. Even a special card then does nothing: it just stays on the pile.
rules-shiesta-last-card-acts = A player’s last card acts as usual, unless it ends the game.
rules-shiesta-move-limit = { rules-move-limit }

## What has happened, and what is wanted

doer-is =
    { $who ->
        [you] You are
       *[other] { $name } is
    }
card-count =
    { $count ->
        [one] one card
       *[other] { $count } cards
    }

shiesta-exchange = { doer } put { $card } face up and took { $took }.
shiesta-ready = { doer-is } ready.
shiesta-open =
    { $who ->
        [you] You go first.
       *[other] { $name } goes first.
    }
shiesta-open-lowest =
    { $who ->
        [you] You go first: nobody holds a lower normal card.
       *[other] { $name } goes first: nobody holds a lower normal card.
    }
shiesta-play = { doer } played { shiesta-set }.
shiesta-take-up = { doer } could not play, and took { shiesta-set } with the pile.
shiesta-flip =
    { $fits ->
        [yes] { doer } turned over { $card }. It fits!
       *[no] { doer } turned over { $card }. It does not fit.
    }
shiesta-pickup =
    { $cause ->
        [three] { has-to } pick up { card-count }.
       *[other] { doer } picked up { card-count }.
    }
shiesta-burn =
    { $cause ->
        [four] Four of a kind cleared the pile.
        [card] That card cleared the pile.
       *[ten] The 10 cleared the pile.
    }
shiesta-reverse = The direction changed.
shiesta-skip = { doer } missed a turn.
shiesta-again =
    { $who ->
        [you] You play again.
       *[other] { $name } plays again.
    }
shiesta-out =
    { doer-is } out of cards, in { $place ->
        [1] first
        [2] second
        [3] third
       *[other] { $place }th
    } place!

shiesta-ask-exchange = Put your best cards face up
shiesta-ask-ready = Say that you are ready
shiesta-wait-exchange = Waiting for everyone to be ready
shiesta-ask-open = Your turn: open with { $rank }
shiesta-ask-any = Your turn: play any card
shiesta-ask-normal = Your turn: start a new pile
shiesta-ask-higher = Your turn: beat { $top }
shiesta-ask-equal = Your turn: match or beat { $top }
shiesta-ask-lower = Your turn: go lower than 7
shiesta-ask-at-most = Your turn: play { $top } or lower
shiesta-ask-special = Your turn: play a special card
shiesta-ask-flip = Your turn: turn over a card
shiesta-ask-pickup = Nothing fits: pick up the pile
shiesta-ask-take_up = Pick up a card with the pile

## Why a move, a house rule or a position is refused

refuse-shiesta-needs-heads-up = Shiesta needs at least 3 players. Add one, or let two play.
refuse-shiesta-needs-heads-up-flags = Shiesta needs at least 3 players. Add one, or let two play (the house rule heads_up).
refuse-shiesta-needs-two-decks = One deck has not enough cards for { $players } players. Use two decks.
refuse-shiesta-needs-two-decks-flags = One deck has not enough cards for { $players } players: it seats 5. Use two decks (the house rule decks=2).
refuse-shiesta-not-enough-cards = One deck has not enough cards for five players to hold five. Hold four, or use two decks.
refuse-shiesta-not-enough-cards-flags = Not enough cards: five players with hands of five need { $needed }, and a deck has { $deck }. Hold four (hand=4), or use two decks (decks=2).
refuse-shiesta-two-powers = The house rules { $first } and { $second } both give { $rank } a power, and a card can have only one. Change one of them: { $freed } takes the first power away.
refuse-shiesta-always-special = The house rule { $rule } cannot be { $given }: a { $given } is already special, and a card can have only one power. It can be: { $known }.

refuse-shiesta-still-exchanging = Play starts when everyone is ready.
refuse-shiesta-exchange-over = The exchange is over: play has begun.
refuse-shiesta-already-ready = You have already said that you are ready.
refuse-shiesta-too-many-exchanges = You have made all { $most } exchanges. Say that you are ready.
refuse-shiesta-not-in-hand = You do not hold { $name } in your hand.
refuse-shiesta-not-face-up = You do not have { $name } face up.
refuse-shiesta-named-too-often = The move names { $name } more often than you have it.
refuse-shiesta-hand-first = Play the cards in your hand first.
refuse-shiesta-face-up-first = Play your face-up cards first.
refuse-shiesta-must-flip = Only face-down cards are left: turn one over.
refuse-shiesta-no-such-flip = There is no face-down card in that place. They count from 0.
refuse-shiesta-mixed-ranks = Cards played together must all be of one rank.
refuse-shiesta-set-too-large = There are not that many cards of one rank.
refuse-shiesta-nothing-to-pick-up = There is no pile to pick up.
refuse-shiesta-open-with-lowest = Open with your lowest normal card: { $rank }.
refuse-shiesta-start-with-normal = { $rank } cannot start a pile while you have a normal card.
refuse-shiesta-does-not-beat = { $rank } does not beat { $top }.
refuse-shiesta-must-go-lower = After { $top } you must go lower, and { $rank } is higher.
refuse-shiesta-seven-too-low = { $rank } is special, but it is too low to go on { $top }.
refuse-shiesta-no-ten-on-seven = By the house rules, a 10 cannot follow { $top }.
refuse-shiesta-must-take-up = By the house rules, you pick up a face-up card with the pile. Choose which.
refuse-shiesta-must-take-up-flags = By the house rule take_up, you pick up a face-up card with the pile. Play the one that you choose.

refuse-shiesta-uneven-seats = The lists hands, up and down must each have one entry for every seat.
refuse-shiesta-row-too-long = A face-up or face-down row holds at most { $most } cards.
refuse-shiesta-unknown-phase = “{ $given }” is not a phase. The phases are exchange, opening and play.
refuse-shiesta-pile-too-early = There is no pile before the first card is played.
refuse-shiesta-never-stays = { $rank } never stays on the pile.
refuse-shiesta-four-never-stay = By the house rules, four of a rank never stay on top of the pile.

## The coach. Each sentence is said only where it is true

advice-flip = Nobody knows the face-down cards, so one is as good as another.
advice-nothing-fits = Nothing you can play goes on the pile, so you must pick it up.
advice-take-up-weakest = Nothing fits. This takes your weakest face-up card with the pile, and leaves the stronger ones for the end.
advice-take-up = Nothing fits, so you must pick up the pile, and { shiesta-set } with it.
advice-best-are-up = Your strongest cards are already face up, ready for the end.
advice-stronger-up = This puts a stronger card, { $rank }, face up for the end of the game.
advice-set-up = This puts { $ranks } together face up, so you can play them in one turn.
advice-set-in-hand = This brings { $ranks } together in your hand, so you can play them in one turn.
advice-last-cards = Play this and you have no cards left!
advice-pickup =
    { $count ->
        [1] The next player will have to pick up the card on the pile.
       *[other] The next player will have to pick up { $count } cards.
    }
advice-burn =
    { $count ->
        [1] This card leaves the game, so you can never pick it up again.
       *[other] This takes { $count } cards out of the game, so you can never pick them up.
    }
advice-blocks-hand = From what has been played and picked up, the next player holds nothing that goes on this.
advice-blocks-row = None of the next player’s face-up cards goes on this.
advice-sheds-set = This gets rid of { $count } cards in one turn.
advice-plays-again = After this you play again.
advice-only-rank = All you can play now is { $rank }.
advice-weakest = It is the weakest card you can play, so you keep the stronger ones.

## Why one choice is better than another, and a review's names for them

advice-flip-may-fit = A face-down card might go on the pile, and then you would not have to pick it up.
advice-leaves-pile =
    { $count ->
        [1] With this you get rid of a card instead of picking one up.
       *[other] With this you do not have to pick up { $count } cards.
    }
advice-takes-special = The pile has a special card in it, { $rank }, and this makes it yours.
advice-keeps-card = This leaves you { $rank } for later.
advice-sheds-more = This gets rid of { $count } cards instead of { $fewer }.
advice-spends-weaker = This uses { $rank } and saves a stronger card, { $kept }, for later.
advice-saves-special = This uses { $rank } and saves a special card, { $kept }, for when you need it.
advice-keeps-set = This keeps your { $ranks } together, so you can play them in one turn.
advice-turns-round = This turns the play round, so a different player goes next.
advice-harder-to-follow = Fewer cards go on this than on { $rank }, so it is harder for the next player.
advice-leaves-stronger-up = This takes { $rank } with the pile, and leaves a stronger card, { $kept }, face up.
advice-leaves-fewer-up = This leaves fewer face-up cards that could get you stuck again.
plan-shiesta-row = Put these face up
plan-shiesta-play = Play { shiesta-set }
plan-shiesta-take-up = Pick up { shiesta-set } with the pile
plan-shiesta-flip = Turn over a face-down card

## The lesson, in short sentences for a child of seven

lesson-shiesta-higher-title = Go higher
lesson-shiesta-higher = Get rid of all your cards to win. Tap a card that is higher than the 8.
lesson-shiesta-higher-done = Yes! Above the numbers come jack (J), queen (Q), king (K) and, highest of all, ace (A).

lesson-shiesta-set-title = Twins
lesson-shiesta-set = Cards with the same number can go together. Play both 9s.
lesson-shiesta-set-done = Two cards gone in one turn! You drew two more, to hold five again.

lesson-shiesta-stuck-title = Stuck
lesson-shiesta-stuck = Oh no! Nothing beats that king. Pick up the pile.
lesson-shiesta-stuck-done = Those cards are yours now. Next, meet four special cards that can save you.

lesson-shiesta-two-title = The wild 2
lesson-shiesta-two = A 2 goes on anything, even an ace. Try it!
lesson-shiesta-two-done = And anything goes on a 2, even a little 4.

lesson-shiesta-three-title = The cheeky 3
lesson-shiesta-three = A 3 goes on anything too. Play it, and watch { $name }.
lesson-shiesta-three-done = A 3 makes the next player pick up the whole pile!

lesson-shiesta-seven-title = The backwards 7
lesson-shiesta-seven = A 7 goes on a 7 or lower. Play yours on the 6.
lesson-shiesta-seven-done = The turns go the other way now, and { $other } had to play lower than 7.

lesson-shiesta-ten-title = The mighty 10
lesson-shiesta-ten = What a big pile! Play your 10 on it.
lesson-shiesta-ten-done = Poof! A 10 goes on anything, and clears the pile away.

lesson-shiesta-exchange-title = Getting ready
lesson-shiesta-exchange = Before a game, put good cards face up. Tap your ace, then the 4.
lesson-shiesta-ready = Your ace is saved for the end. Now say that you are ready.
lesson-shiesta-open = The youngest starts, with their lowest normal card. Play your 4.
lesson-shiesta-exchange-done = That is how every game begins. Now see how one ends.

lesson-shiesta-rows-title = Three rows
lesson-shiesta-hand = The cards in your hand go first. Play your 6.
lesson-shiesta-up = Your hand is empty! Face-up cards go next. Play your jack.
lesson-shiesta-down = Face-down cards go last. If it does not fit, you pick up. Turn it over!
lesson-shiesta-rows-done = An ace! You have no cards left, so you win!

## In the browser

page-about-shiesta = Beat the last card, or pick up the pile. For 3 to 5.
ui-shiesta-ready = Ready
ui-shiesta-pickup = Pick up the pile
ui-shiesta-tip = To exchange, tap one in your hand, then one above.
ui-shiesta-row = Your cards on the table
ui-shiesta-play-1-of-2 = Play one
ui-shiesta-play-2-of-2 = Play both
ui-shiesta-play = Play { $count }
ui-shiesta-all = All { $count }
ui-shiesta-take-up-tip = Nothing fits. Tap a card: it goes into your hand too.
ui-shiesta-take-up = Pick up { $count }
ui-shiesta-is-ready = ready
ui-shiesta-place = out, in place { $count }
ui-shiesta-last = last
ui-shiesta-clockwise = Play goes to the left
ui-shiesta-anticlockwise = Play goes to the right
ui-mark-pickup = next player picks up
ui-mark-mirror = see-through
ui-mark-lower = go lower
ui-mark-skip = skips a player
ui-mark-reverse = changes the direction
ui-mark-burn = clears the pile

## In the replay

ui-shiesta-up = Face up
ui-shiesta-down = Face down

## In the terminal

replay-up = face up { $cards }
replay-down = face down { $cards }
terminal-title-up = face up
terminal-title-down = face down
terminal-card-that-counts = The card that counts:
terminal-way-down = play goes ↓
terminal-way-up = play goes ↑
terminal-out = out, in place { $place }

terminal-choice-ready = Ready
terminal-choice-pickup = Pick up the pile
terminal-choice-take-up = Pick up the pile and
terminal-choice-flip =
    { $place ->
        [0] The first card
        [1] The second card
       *[2] The third card
    }
terminal-two-to-exchange = To exchange, name a card in your hand and one of your face-up cards. To start playing, type “ready”.

terminal-word-ready = ready, done
terminal-word-exchange = exchange
terminal-word-pickup = pick up, pick up the pile, pick
terminal-word-flip = flip

## The lobby's picker of house rules

picker-shiesta-rank-2 = A 2 goes on any card, and any card can follow it.
picker-shiesta-rank-10 = A 10 clears the pile.
picker-shiesta-playing = Playing on the pile
picker-shiesta-picking-up = Picking up
picker-shiesta-start-and-end = Starting and finishing
picker-shiesta-dealing = Players and the deal
