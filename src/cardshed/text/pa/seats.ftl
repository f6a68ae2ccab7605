### What a screen reader says of cards that only partly show. page.ftl says what a ui- message may hold.

ui-face-down-count = ਪੁੱਠੇ ਪੱਤੇ: { $count }
ui-pile-under = ਉਸ ਦੇ ਹੇਠਾਂ: { $what }
