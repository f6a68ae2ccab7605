### The board in a browser. page.ftl says what a ui- message may hold.

## Playing

ui-not-your-turn = { refuse-not-your-turn }
ui-no-draw = ਹਾਲੇ ਪੱਤਾ ਨਹੀਂ ਖਿੱਚਿਆ ਜਾ ਸਕਦਾ।
ui-slap = ਢੇਰ ’ਤੇ ਹੱਥ ਮਾਰੋ (ਸਪੇਸ)
ui-reaction = { $count } ਸਕਿੰਟ
ui-no-slap = ਹੱਥ ਨਹੀਂ ਮਾਰਿਆ
ui-last = ਫਾਡੀ!

## Spoken by a screen reader

ui-suggested = ਸਲਾਹ: { $what }
ui-hand = ਤੁਹਾਡੇ ਹੱਥ ਦੇ ਪੱਤੇ
ui-stack = { $what }, ਇੱਕੋ ਜਿਹੇ { $count } ਪੱਤੇ
ui-mark-wild = ਹਰ ਪੱਤੇ ’ਤੇ ਚੱਲੇ
ui-face-down = ਪੁੱਠਾ ਪੱਤਾ
ui-holds = { $name }, ਹੱਥ ਵਿੱਚ ਪੱਤੇ: { $count }
ui-in-turn = ਵਾਰੀ ਹੈ
ui-winner = ਜੇਤੂ
ui-deck = ਗੱਡੀ, ਪੱਤੇ: { $count }
ui-pile = ਢੇਰ: ਉੱਪਰ { $what }, ਪੱਤੇ: { $count }
ui-pile-empty = ਢੇਰ ਖ਼ਾਲੀ ਹੈ
ui-seconds-left = ਬਾਕੀ ਸਕਿੰਟ: { $count }
