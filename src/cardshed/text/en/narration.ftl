### What has happened and what is wanted. $who is "you" when $name is the reader; $whom is the
### same for $other.

doer =
    { $who ->
        [you] You
       *[other] { $name }
    }
done-to =
    { $whom ->
        [you] you
       *[other] { $other }
    }
has-to = { doer } had to

event-deal = The cards are dealt.
event-draw = Nobody won: the game is a draw.
event-win =
    { $who ->
        [you] You win!
       *[other] { $name } wins!
    }
event-last = { doer } came last.
event-place = { $place }. { $name }
event-places = Places: { $name }.
wait-turn = { $name }’s turn
