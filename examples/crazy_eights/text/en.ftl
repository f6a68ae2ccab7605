### Every game shares one catalogue, so each id here has the game's name in it.

game-crazy_eights = Crazy Eights
page-about-crazy_eights = Match the suit or the rank. 8s are wild. For 5.

## The rules page, in this order

rules-crazy_eights-aim = Be the first to get rid of all your cards.
rules-crazy_eights-deal = Five play, with one deck, and everyone gets five cards. The rest make the draw pile, and its top card is turned up to start the pile. An 8 is shuffled back, and another card turned up.
rules-crazy_eights-start = The player on the dealer’s left goes first, and play goes clockwise.
rules-crazy_eights-play = Play one card with the same suit or the same rank as the top of the pile.
rules-crazy_eights-eight = An 8 is wild: it goes on any card, and you then choose the suit that the next player must follow.
rules-crazy_eights-draw = Before you play, you may draw up to five cards, one at a time, even if you hold a card that fits.
rules-crazy_eights-pass = Once you have drawn five, or the draw pile is empty, you may pass instead of playing. The pile is never shuffled to make a new draw pile.
rules-crazy_eights-end = The first player with no cards wins. If the draw pile is empty and there are six passes in a row, the game is a draw.

## What has happened, and what is wanted

crazy_eights-play = { doer } played the { $card }.
crazy_eights-draw = { doer } drew the { $card }.
crazy_eights-draw-unseen = { doer } drew a card.
crazy_eights-pass = { doer } passed.
crazy_eights-suit = { doer } chose { $suit }.

crazy_eights-otherwise =
    { $otherwise ->
       *[draw] draw a card
        [pass] pass
    }
crazy_eights-ask-play = Your turn: play { $suit } or { $rank }, or { crazy_eights-otherwise }
crazy_eights-ask-stuck = Your turn: nothing fits, so { crazy_eights-otherwise }
crazy_eights-ask-suit = Choose a suit

## In the browser

ui-crazy_eights-draw = Draw a card
ui-crazy_eights-pass = Pass

## Refusals

refuse-crazy_eights-name-a-suit = You played an 8, so choose a suit.
refuse-crazy_eights-no-suit-to-name = You choose a suit only after you play an 8.
refuse-crazy_eights-not-held = You do not have that card.
refuse-crazy_eights-no-match = Only { $suit } or { $rank } can go now, unless the card is wild.
refuse-crazy_eights-nothing-to-draw = The draw pile is empty. Play a card or pass.
refuse-crazy_eights-drawn-enough = You have drawn { $most } cards this turn. Play a card or pass.
refuse-crazy_eights-too-soon-to-pass = You may pass only after drawing { $most } cards, or when the draw pile is empty.
refuse-crazy_eights-wrong-suit = With { $top } on top of the pile, the suit must be that card’s own.
