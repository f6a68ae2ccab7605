### What a screen reader says of cards that only partly show. page.ftl says what a ui- message may hold.

ui-face-down-count = Face-down cards: { $count }
ui-pile-under = Under it: { $what }
