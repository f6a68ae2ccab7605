### The lobby's picker of house rules. The page is sent each picker-ui- message when it opens.

picker-ui-presets = Start from
picker-ui-standard = Standard
picker-ui-own-rules = Back to your own rules
picker-ui-ranks = Tap a card to change what it does
picker-ui-normal = normal card
picker-ui-keep-both = Keep it on both
picker-ui-value-auto = Usual
picker-ui-special-cards = Cards with a power
picker-other-rules = Other rules

picker-rank-title = What { $rank } does
picker-rank-normal = The { $rank } is a normal card.
picker-rank-holds = now on the { $rank }
picker-rank-lost = Moved from the { $rank }, which is now a normal card.
