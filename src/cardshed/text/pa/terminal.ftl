### The game in a terminal, and a record told in sentences.

## A record told in sentences

replay-title = { $game }, { $players } ਖਿਡਾਰੀ (ਲਾਈਨ { $line })
replay-ended = ਬਾਜ਼ੀ { $time } UTC ਨੂੰ ਮੁੱਕੀ।
replay-seat = ਸੀਟ { $seat }
replay-hands = ਹੱਥ ਵਿੱਚ { $cards }
replay-pile = ਢੇਰ ਦੇ ਉੱਪਰ: { $card }
replay-empty-draw-pile = ਗੱਡੀ ਮੁੱਕ ਗਈ ਸੀ।
replay-forfeit = ਇੱਥੇ { $name } ਦਾ ਫ਼ਾਊਲ ਹੋਇਆ, ਅਤੇ ਉਸ ਸੀਟ ਉੱਤੇ ਅੱਗੇ medium ਖੇਡਦਾ ਹੈ।
replay-forfeited-win = { $name } ਦੇ ਪੱਤੇ ਸਭ ਤੋਂ ਪਹਿਲਾਂ ਮੁੱਕੇ, ਪਰ ਉਸ ਦਾ ਫ਼ਾਊਲ ਹੋ ਚੁੱਕਾ ਸੀ।
replay-no-winner = ਇਹ ਬਾਜ਼ੀ ਕਿਸੇ ਨੇ ਨਹੀਂ ਜਿੱਤੀ।
replay-chance-is-next = ਬਾਜ਼ੀ ਹਾਲੇ ਮੁੱਕੀ ਨਹੀਂ: ਹੁਣ ਸਲੈਪ ਦਾ ਫ਼ੈਸਲਾ ਹੋਣਾ ਹੈ ਜਾਂ ਢੇਰ ਫੈਂਟਿਆ ਜਾਣਾ ਹੈ।
replay-moves-are-next = ਬਾਜ਼ੀ ਹਾਲੇ ਮੁੱਕੀ ਨਹੀਂ। ਅਗਲੀ ਚਾਲ ਇਹ ਹੋ ਸਕਦੀ ਹੈ: { $moves }
terminal-rule-repeated = ਇੱਕ ਨਿਯਮ ਦਾ ਇੱਕੋ ਮੁੱਲ ਹੁੰਦਾ ਹੈ, ਇਸ ਲਈ { $dropped } ਦੀ ਥਾਂ { $kept } ਚੱਲੇਗਾ।

## Starting and ending

terminal-welcome = { $game } · { $name }
terminal-commands = ਸਲਾਹ, ਨਿਯਮ ਅਤੇ ਬੰਦ ਦੀ ਥਾਂ hint, rules ਅਤੇ quit ਵੀ ਲਿਖ ਸਕਦੇ ਹੋ। ਬੰਦ ਜਾਂ Ctrl-C ਨਾਲ ਬਾਜ਼ੀ ਸਾਂਭੀ ਜਾਂਦੀ ਹੈ।
terminal-you = ਤੁਸੀਂ
# The same person, in the record of their game.
terminal-unnamed = ਖਿਡਾਰੀ
# Ten names, so that there are enough whatever the people are called.
terminal-bot-names = ਅੰਬ, ਲੱਡੂ, ਜਲੇਬੀ, ਪਕੌੜਾ, ਕੁਲਫ਼ੀ, ਸਮੋਸਾ, ਬਰਫ਼ੀ, ਲੱਸੀ, ਚਟਣੀ, ਪਾਪੜ
terminal-bots = ਬੋਟ: { $name }
terminal-house-rules = ਘਰੇਲੂ ਨਿਯਮ:
terminal-hand-over = ਕੀਬੋਰਡ { $name } ਨੂੰ ਦਿਓ। ਬਾਕੀ ਸਾਰੇ ਪਰੇ ਦੇਖੋ। { $name }, Enter ਦਬਾਓ।
terminal-game-over = ਬਾਜ਼ੀ ਮੁੱਕੀ
terminal-kept = ਇਹ ਬਾਜ਼ੀ ਸਾਂਭ ਲਈ ਹੈ। ਇਸ ਨੂੰ ਮੁੜ ਦੇਖਣ ਲਈ ਇਹ ਲਿਖੋ:
terminal-score = ਜਿੱਤੀਆਂ ਬਾਜ਼ੀਆਂ
terminal-rematch = ਇੱਕ ਬਾਜ਼ੀ ਹੋਰ?
terminal-yes = ਹਾਂ
terminal-no = ਨਹੀਂ
terminal-which-game = ਖੇਡ ਦਾ ਨਾਂ ਦਿਓ, ਇਨ੍ਹਾਂ ਵਿੱਚੋਂ ਇੱਕ: { $known }।
terminal-resume-alone = ਸਾਂਭੀ ਹੋਈ ਬਾਜ਼ੀ ਦੇ ਖਿਡਾਰੀ, ਨਿਯਮ ਅਤੇ ਪੱਤੇ ਉਹੀ ਰਹਿੰਦੇ ਹਨ। --resume ਨਾਲ ਸਿਰਫ਼ --bots ਅਤੇ --lang ਬਦਲ ਸਕਦੇ ਹਨ।
terminal-resume-bots = ਇਸ ਬਾਜ਼ੀ ਵਿੱਚ ਤੁਹਾਡਾ ਆਪਣਾ ਬੋਟ ਹੈ, ਅਤੇ ਸਾਂਭੀ ਹੋਈ ਬਾਜ਼ੀ ਉਸ ਨੂੰ ਆਪੇ ਨਹੀਂ ਚਲਾਉਂਦੀ। ਬੋਟਾਂ ਦੇ ਨਾਂ ਮੁੜ ਦਿਓ: { $name }
terminal-bots-for-seats = --bots ਵਿੱਚ { $count } ਬੋਟ ਹਨ, ਪਰ ਬੋਟਾਂ ਲਈ ਥਾਵਾਂ ਦੀ ਗਿਣਤੀ { $players } ਹੈ। ਹਰ ਥਾਂ ਲਈ ਇੱਕ ਬੋਟ ਦਿਓ, ਜਾਂ ਸਾਰੀਆਂ ਲਈ ਇੱਕੋ।
terminal-too-many-names = ਨਾਂ { $people } ਹਨ, ਪਰ ਖਿਡਾਰੀ { $players }। --players ਵਧਾਓ, ਜਾਂ ਇਸ ਨੂੰ ਨਾ ਲਿਖੋ।

## The table

terminal-title-hand = ਹੱਥ
terminal-your-hand = ਤੁਹਾਡੇ ਪੱਤੇ
terminal-pile =
    { $count ->
        [0] ਢੇਰ ਖ਼ਾਲੀ ਹੈ।
       *[other] ਢੇਰ ({ $count }):
    }
terminal-draw-pile = ਗੱਡੀ ਵਿੱਚ { $count } ਬਾਕੀ

## Choosing

terminal-choice-draw = ਪੱਤਾ ਖਿੱਚੋ
terminal-press-enter = Enter ਦਬਾਓ, ਜਾਂ ਲਿਖੋ: ਸਲਾਹ, ਨਿਯਮ, ਬੰਦ।
terminal-how-to-answer = ਨੰਬਰ ਜਾਂ ਚਾਲ ({ $name }) ਲਿਖੋ, ਜਾਂ ਸਲਾਹ, ਨਿਯਮ, ਬੰਦ।
terminal-number-or-card = ਇਕੱਲਾ ਨੰਬਰ ਸੂਚੀ ਵਿੱਚੋਂ ਚੁਣਦਾ ਹੈ; ਪੱਤੇ ਲਈ “{ $example }” ਲਿਖੋ।
terminal-help = ਕਿਸੇ ਚੋਣ ਦਾ ਨੰਬਰ ਲਿਖੋ, ਜਾਂ ਪੱਤੇ ਲਿਖੋ। ਇਕੱਲਾ ਨੰਬਰ ਸੂਚੀ ਵਿੱਚੋਂ ਚੁਣਦਾ ਹੈ, ਇਸ ਲਈ ਪੱਤੇ ਵਾਸਤੇ ਨਾਲ ਰੰਗ ਦਾ ਅੱਖਰ ਲਿਖੋ (4h)। “ਸਲਾਹ” ਚਾਲ ਦੱਸਦੀ ਹੈ, “ਨਿਯਮ” ਨਾਲ ਨਿਯਮ ਦਿਸਦੇ ਹਨ, ਅਤੇ “ਬੰਦ” ਨਾਲ ਬਾਜ਼ੀ ਸਾਂਭ ਕੇ ਬੰਦ ਹੋ ਜਾਂਦੀ ਹੈ।
terminal-hint = ਸਲਾਹ:
terminal-not-understood = “{ $given }” ਨਾ ਕੋਈ ਚੋਣ ਹੈ, ਨਾ ਪੱਤਾ, ਨਾ ਕਮਾਂਡ।
terminal-no-such-choice =
    { $given } ਨੰਬਰ ਦੀ ਕੋਈ ਚੋਣ ਨਹੀਂ। { $count ->
        [1] ਸਿਰਫ਼ 1 ਹੀ ਹੈ।
       *[other] 1 ਤੋਂ { $count } ਤੱਕ ਚੁਣੋ।
    }
terminal-not-held = ਤੁਹਾਡੇ ਕੋਲ { $cards } ਨਹੀਂ।

## The slap

terminal-slap-warning = ਜਦੋਂ ਕੋਈ ਹੋਰ ਸਲੈਪ ਖੇਡੇ, ਝੱਟ ਕੋਈ ਵੀ ਬਟਨ ਦਬਾਓ। ਵੇਲੇ ਤੋਂ ਪਹਿਲਾਂ ਦਬਾਇਆ ਤਾਂ ਬਟਨ ਇੱਕ ਸਕਿੰਟ ਲਈ ਬੰਦ ਹੋ ਜਾਵੇਗਾ।
terminal-slap-key = { $name } ਦਾ ਬਟਨ { $key } ਹੈ।
terminal-slap-any-key = { $name } ਲਈ ਕੋਈ ਵੀ ਬਟਨ ਚੱਲੇਗਾ।
terminal-slap-get-ready = ਉਂਗਲਾਂ ਤਿਆਰ ਰੱਖੋ! Enter ਦਬਾਓ, ਫਿਰ ਇਸ਼ਾਰਾ ਉਡੀਕੋ।
terminal-slap-now = ਸਲੈਪ! ਹੱਥ ਮਾਰੋ!
terminal-slap-now-any-key = ਸਲੈਪ! ਕੋਈ ਵੀ ਬਟਨ ਦਬਾਓ!
terminal-slap-early = { $name }: ਬਟਨ ਵੇਲੇ ਤੋਂ ਪਹਿਲਾਂ ਦੱਬਿਆ ਗਿਆ, ਇਸ ਲਈ ਇੱਕ ਸਕਿੰਟ ਬੰਦ ਰਿਹਾ।
terminal-slap-time = { $name }: { $seconds } ਸਕਿੰਟ
terminal-slap-missed = { $name } ਨੇ ਹੱਥ ਨਹੀਂ ਮਾਰਿਆ
terminal-slap-by-lot = ਟਰਮੀਨਲ ਨਹੀਂ ਹੈ, ਇਸ ਲਈ ਸਲੈਪ ਦਾ ਫ਼ੈਸਲਾ ਪਰਚੀ ਨਾਲ ਹੋਵੇਗਾ।

## Saved games

terminal-saved = ਬਾਜ਼ੀ ਇੱਥੇ ਸਾਂਭ ਲਈ ਹੈ:
terminal-resume-with = ਅੱਗੇ ਖੇਡਣ ਲਈ ਇਹ ਲਿਖੋ:
terminal-also-saved = ਤੁਹਾਡੀ ਇੱਕ ਸਾਂਭੀ ਹੋਈ ਬਾਜ਼ੀ ਵੀ ਹੈ। ਉਸ ਨੂੰ ਅੱਗੇ ਖੇਡਣ ਲਈ:
terminal-not-saved = ਬਾਜ਼ੀ ਸਾਂਭੀ ਨਹੀਂ ਜਾ ਸਕੀ: { $detail }। ਇਸ ਨੂੰ ਰੱਖਣ ਲਈ ਹੇਠਲੀ ਆਖ਼ਰੀ ਲਾਈਨ { $file } ਨਾਂ ਦੀ ਫ਼ਾਈਲ ਵਿੱਚ ਪਾ ਕੇ ਇਸ ਫੋਲਡਰ ਵਿੱਚ ਰੱਖੋ:
terminal-nothing-saved = { $name } ਵਿੱਚ ਅੱਗੇ ਖੇਡਣ ਲਈ ਕੋਈ ਸਾਂਭੀ ਹੋਈ ਬਾਜ਼ੀ ਨਹੀਂ ਹੈ।
terminal-save-damaged = ਇਹ ਸਾਂਭੀ ਹੋਈ ਬਾਜ਼ੀ ਖੁੱਲ੍ਹ ਨਹੀਂ ਸਕਦੀ, ਅਤੇ ਜਿਉਂ ਦੀ ਤਿਉਂ ਛੱਡ ਦਿੱਤੀ ਹੈ। { $cause }
terminal-which-save = ਕਿਹੜੀ ਬਾਜ਼ੀ? ਨੰਬਰ ਲਿਖੋ; ਸਭ ਤੋਂ ਨਵੀਂ ਪਹਿਲੀ ਹੈ।
terminal-save = { $time }, { $game }, ਚਾਲ { $moves }: { $name }

## Every language's words are understood, whichever is on the screen.

terminal-word-hint = ਸਲਾਹ
terminal-word-rules = ਨਿਯਮ
terminal-word-quit = ਬੰਦ, ਬੰਦ ਕਰੋ
terminal-word-yes = ਹਾਂ, ਹਾਂਜੀ, ਹਾਂ ਜੀ
terminal-word-no = ਨਹੀਂ, ਨਾ
terminal-word-help = ਮਦਦ
terminal-word-play = ਖੇਡੋ
terminal-word-draw = ਖਿੱਚੋ, ਪੱਤਾ ਖਿੱਚੋ
terminal-word-card = ਪੱਤਾ
terminal-word-j = ਗੋਲਾ
terminal-word-q = ਬੇਗੀ
terminal-word-k = ਬਾਦਸ਼ਾਹ
terminal-word-a = ਯੱਕਾ
