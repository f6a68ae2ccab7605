### Why the engine refuses a move, a house rule or a record.

## Moves in any game

refuse-unreadable-move = “{ $given }” ਕੋਈ ਚਾਲ ਨਹੀਂ ਹੈ। ਚਾਲਾਂ ਇਸ ਤਰ੍ਹਾਂ ਲਿਖੀਆਂ ਜਾਂਦੀਆਂ ਹਨ: { $examples }।
refuse-unknown-card = “{ $given }” ਇਸ ਖੇਡ ਦਾ ਪੱਤਾ ਨਹੀਂ ਹੈ। ਪੱਤੇ ਇਸ ਤਰ੍ਹਾਂ ਲਿਖੇ ਜਾਂਦੇ ਹਨ: { $example }।
refuse-no-seat-named = “{ $given }” ਦੇ ਸ਼ੁਰੂ ਵਿੱਚ ਸੀਟ ਦਾ ਨੰਬਰ, ਜਾਂ ਕਿਸਮਤ ਲਈ *, ਨਹੀਂ ਹੈ।
refuse-no-such-seat = ਸੀਟ { $given } ਹੈ ਹੀ ਨਹੀਂ: ਸੀਟਾਂ 0 ਤੋਂ { $last } ਤੱਕ ਹਨ।
refuse-game-over = ਬਾਜ਼ੀ ਮੁੱਕ ਚੁੱਕੀ ਹੈ।
refuse-not-your-turn = ਹਾਲੇ ਤੁਹਾਡੀ ਵਾਰੀ ਨਹੀਂ ਹੈ।
refuse-no-chance-due = ਇੱਥੇ ਕੁਝ ਵੀ ਕਿਸਮਤ ’ਤੇ ਨਹੀਂ: ਕਿਸੇ ਖਿਡਾਰੀ ਨੇ ਚਾਲ ਚੱਲਣੀ ਹੈ।
refuse-must-play = ਤੁਹਾਡੇ ਕੋਲ ਚੱਲਣ ਵਾਲਾ ਪੱਤਾ ਹੈ, ਇਸ ਲਈ ਖੇਡਣਾ ਪਵੇਗਾ।

## Games, house rules, players and bots

refuse-unknown-game = “{ $given }” ਨਾਂ ਦੀ ਕੋਈ ਖੇਡ ਨਹੀਂ। ਖੇਡਾਂ ਇਹ ਹਨ: { $known }।
refuse-unknown-rule =
    “{ $given }” ਨਾਂ ਦਾ ਕੋਈ ਘਰੇਲੂ ਨਿਯਮ ਨਹੀਂ। { $near ->
        [yes] ਕੀ ਤੁਹਾਡਾ ਮਤਲਬ { $nearest } ਸੀ?
       *[no] ਘਰੇਲੂ ਨਿਯਮ ਇਹ ਹਨ: { $known }।
    }
refuse-rule-of-other-game = ਘਰੇਲੂ ਨਿਯਮ { $rule } ਇਸ ਖੇਡ ਦਾ ਨਹੀਂ, { $owner } ਦਾ ਹੈ। ਇਸ ਖੇਡ ਦੇ ਨਿਯਮ ਇਹ ਹਨ: { $known }।
refuse-bad-rule-value =
    ਘਰੇਲੂ ਨਿਯਮ { $rule } “{ $given }” ਨਹੀਂ ਹੋ ਸਕਦਾ। ਇਹ ਹੋ ਸਕਦਾ ਹੈ: { $known }।{ $near ->
        [yes] { " " }ਕੀ ਤੁਹਾਡਾ ਮਤਲਬ { $nearest } ਸੀ?
       *[no] { "" }
    }
refuse-unknown-preset =
    “{ $given }” ਨਾਂ ਦਾ ਨਿਯਮਾਂ ਦਾ ਕੋਈ ਸੈੱਟ ਨਹੀਂ। { $near ->
        [yes] ਕੀ ਤੁਹਾਡਾ ਮਤਲਬ { $nearest } ਸੀ?
       *[no] ਸੈੱਟ ਇਹ ਹਨ: { $known }।
    }
refuse-no-jokers = Cardshed ਵਿੱਚ ਜੋਕਰ ਨਹੀਂ ਰੱਖੇ ਗਏ: ਕੋਈ ਘਰੇਲੂ ਨਿਯਮ ਉਨ੍ਹਾਂ ਨੂੰ ਨਹੀਂ ਜੋੜਦਾ।
refuse-no-play-out-of-turn = Cardshed ਵਿੱਚ ਵਾਰੀ ਤੋਂ ਬਿਨਾਂ ਖੇਡਣਾ ਨਹੀਂ ਰੱਖਿਆ ਗਿਆ: ਕੋਈ ਘਰੇਲੂ ਨਿਯਮ ਇਸ ਦੀ ਛੋਟ ਨਹੀਂ ਦਿੰਦਾ।
refuse-no-house-rules = { $game } ਦਾ ਕੋਈ ਘਰੇਲੂ ਨਿਯਮ ਨਹੀਂ ਹੈ।
refuse-no-presets = { $game } ਲਈ ਨਿਯਮਾਂ ਦਾ ਕੋਈ ਤਿਆਰ ਸੈੱਟ ਨਹੀਂ। ਘਰੇਲੂ ਨਿਯਮ ਇੱਕ-ਇੱਕ ਕਰਕੇ ਚੁਣੋ।
refuse-too-few-players = { $game } ਲਈ ਘੱਟੋ-ਘੱਟ { $fewest } ਖਿਡਾਰੀ ਚਾਹੀਦੇ ਹਨ।
refuse-too-many-players = ਇਨ੍ਹਾਂ ਨਿਯਮਾਂ ਨਾਲ { $game } ਵਿੱਚ ਵੱਧ ਤੋਂ ਵੱਧ { $most } ਖਿਡਾਰੀ ਬੈਠ ਸਕਦੇ ਹਨ।

## Records and their start positions

refuse-malformed-record = ਇਹ ਰਿਕਾਰਡ ਨਹੀਂ ਹੈ: { $detail }।
refuse-other-format = ਇਹ ਰਿਕਾਰਡ ਫਾਰਮੈਟ { $given } ਵਿੱਚ ਹੈ, ਪਰ Cardshed ਦਾ ਇਹ ਵਰਜਨ ਫਾਰਮੈਟ { $known } ਪੜ੍ਹਦਾ ਹੈ।
refuse-malformed-position = ਸ਼ੁਰੂਆਤੀ ਹਾਲਤ ਪੜ੍ਹੀ ਨਹੀਂ ਜਾ ਸਕਦੀ: { $detail }।
refuse-too-many-copies = ਇੱਥੇ ਪੱਤਾ “{ $name }” { $n } ਵਾਰ ਹੈ, ਪਰ ਤਾਸ਼ ਵਿੱਚ ਸਿਰਫ਼ { $most } ਵਾਰ ਹੁੰਦਾ ਹੈ।
refuse-empty-seat = ਸੀਟ { $seat } ਕੋਲ ਕੋਈ ਪੱਤਾ ਨਹੀਂ।
