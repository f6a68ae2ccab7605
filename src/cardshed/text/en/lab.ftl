### The results of a simulation.

lab-standard-rules = standard rules
lab-run =
    { $n ->
        [one] { $games } game
       *[other] { $games } games
    } of { $players } players, seed { $seed }
lab-bot = Bot
lab-seat = Seat
lab-wins = Wins
lab-share = Share
lab-interval = 95% interval
lab-draws = (draws)
lab-length = A game takes { $mean } ± { $margin } moves on average, and half are over within { $median }.
lab-speed = { $moves } moves in { $seconds } s
lab-fixed-neighbours = Each bot keeps the same neighbours here, which can favour one over its equals. To rank bots, use “cardshed tournament”.

## What the games show. When two sets of rules are compared, they are A and B.

lab-seat-name =
    { $role ->
        [youngest] Seat { $seat } (youngest)
        [dealer] Seat { $seat } (dealer)
       *[none] Seat { $seat }
    }
lab-seats-even = No seat has a clear edge in these games.
lab-seats-uneven = { $best } wins most, { $most } of games. { $worst } wins least, { $least }.
lab-drawn =
    { $n ->
        [0] Every game had a winner.
        [one] { $count } game in { $games } was a draw.
       *[other] { $count } games in { $games } were draws.
    }
lab-compare-length =
    { $way ->
        [longer] B makes games { $change } longer: { $b } moves on average, against { $a } with A.
        [shorter] B makes games { $change } shorter: { $b } moves on average, against { $a } with A.
       *[same] B makes games neither clearly longer nor shorter: { $b } moves on average, against { $a } with A.
    }
lab-compare-seats-same = B does not clearly change any seat’s chances.
lab-compare-seats = B changes the seats’ chances. { $seat } wins { $b } of games, against { $a } with A.
lab-compare-gap = In every 100 games the best seat wins { $b } more than the worst with B, and { $a } more with A. Fewer is fairer.
lab-compare-draws = With B, { $b } of games are draws, against { $a } with A.

## The report

lab-report-title =
    { $sets ->
        [2] { $game }: two sets of rules compared
       *[other] { $game } put to the test
    }
lab-report-bots = bots: { $bots }
lab-report-in-short = In short
lab-report-rules = The rules
lab-report-house-rules = House rules
lab-report-standard-rules = Standard rules
lab-report-no-house-rules = The game as it is written, with no house rules.
lab-report-seats = Is it fair?
lab-report-seats-key = Wins by seat. The dashed line is an even share. The bracket on each bar shows how far luck may have moved it (a 95% interval).
lab-report-length = How long is a game?
lab-report-length-key = The taller a column, the more games were that long. The dashed line is the average.
lab-report-moves = Moves in a game
lab-report-beyond = (longer games, not shown: { $games })
lab-report-column = Games of { $first } to { $last } moves: { $games }
lab-report-by-bot = Which bot wins?
lab-report-by-bot-key = Wins by player. Everyone takes turns in every seat.
lab-report-ending = Does it always end?
lab-report-ending-key = A game that goes round in circles is stopped, and is a draw.
lab-report-draws = Draws
lab-report-caution = Bots played these games in Cardshed. People play differently, so take the figures as a guide.

## A tournament

lab-tournament-title = { $game } tournament
lab-tournament-run =
    { $entrants } bots, { $n ->
        [one] { $games } game
       *[other] { $games } games
    } of { $players } players, seed { $seed }
lab-tournament-leader =
    { $close ->
        [0] { $name } leads clearly, and wins { $share } of its games.
        [one] { $name } comes first with { $share }, but one other bot is too close to call.
       *[other] { $name } comes first with { $share }, but { $close } other bots are too close to call.
    }
lab-tournament-failed =
    { $n ->
        [one] One bot forfeited games.
       *[other] { $n } bots forfeited games.
    }
lab-tournament-no-winner =
    { $n ->
        [one] One game had no winner.
       *[other] { $count } games had no winner.
    }
lab-tournament-part-deal = The last deal was cut short: with a multiple of { $entrants } games, every bot plays every seat of every deal.
lab-games = Games
lab-standings = Standings
lab-standings-key = The share of its own games that each bot won. The dashed line is an even share. The bracket on each bar shows how far luck may have moved it (a 95% interval).
lab-standing = won { $wins } of { $games }
lab-head-to-head = Head to head
lab-head-to-head-key = Of the games that two bots played together and one of them won, the percentage that the row’s bot won. A column’s number is a place in the standings.
lab-head-to-head-counts = Under it are the wins of each.
lab-head-to-head-more = These are the first { $shown } columns. --report and --json have them all.
lab-forfeits = Forfeits
lab-forfeits-key = A bot that forfeits cannot win that game, and medium plays the rest of it in that seat. If that seat then wins, the game may have no winner. Games are counted from 0.
lab-forfeit =
    { $cause ->
        [illegal] Chose a move that is not allowed.
        [timeout] Took more than { $seconds } s over a move.
        [exited] Ended its process.
        [withdrawn] Was withdrawn, as it hung or ended its process in most of its games.
       *[raised] Raised an error.
    } Games: { $count }. The first: game { $first }.
