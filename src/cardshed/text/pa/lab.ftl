### The results of a simulation.

lab-standard-rules = ਆਮ ਨਿਯਮ
lab-run =
    { $players } ਖਿਡਾਰੀ, { $n ->
        [1] { $games } ਬਾਜ਼ੀ
       *[other] { $games } ਬਾਜ਼ੀਆਂ
    }, ਸੀਡ { $seed }
lab-bot = ਬੋਟ
lab-seat = ਸੀਟ
lab-wins = ਜਿੱਤਾਂ
lab-share = ਹਿੱਸਾ
lab-interval = 95% ਦਾਇਰਾ
lab-draws = (ਬਰਾਬਰ)
lab-length = ਇੱਕ ਬਾਜ਼ੀ ਵਿੱਚ ਔਸਤਨ { $mean } ± { $margin } ਚਾਲਾਂ ਲੱਗਦੀਆਂ ਹਨ, ਅਤੇ ਅੱਧੀਆਂ ਬਾਜ਼ੀਆਂ { $median } ਚਾਲਾਂ ਤੱਕ ਮੁੱਕ ਜਾਂਦੀਆਂ ਹਨ।
lab-speed = { $seconds } ਸਕਿੰਟਾਂ ਵਿੱਚ { $moves } ਚਾਲਾਂ
lab-fixed-neighbours = ਇੱਥੇ ਹਰ ਬੋਟ ਦੇ ਗੁਆਂਢੀ ਉਹੀ ਰਹਿੰਦੇ ਹਨ, ਜਿਸ ਨਾਲ ਬਰਾਬਰ ਦੇ ਬੋਟਾਂ ਵਿੱਚੋਂ ਕਿਸੇ ਇੱਕ ਨੂੰ ਫ਼ਾਇਦਾ ਹੋ ਸਕਦਾ ਹੈ। ਬੋਟਾਂ ਦੀ ਦਰਜਾਬੰਦੀ ਲਈ “cardshed tournament” ਵਰਤੋ।

## What the games show. When two sets of rules are compared, they are A and B.

lab-seat-name =
    { $role ->
        [youngest] ਸੀਟ { $seat } (ਸਭ ਤੋਂ ਘੱਟ ਉਮਰ)
        [dealer] ਸੀਟ { $seat } (ਵੰਡਣ ਦੀ ਵਾਰੀ)
       *[none] ਸੀਟ { $seat }
    }
lab-seats-even = ਇਨ੍ਹਾਂ ਬਾਜ਼ੀਆਂ ਵਿੱਚ ਕਿਸੇ ਸੀਟ ਨੂੰ ਸਾਫ਼ ਫ਼ਾਇਦਾ ਨਹੀਂ ਦਿਸਦਾ।
lab-seats-uneven = { $best } ਸਭ ਤੋਂ ਵੱਧ ਜਿੱਤਦੀ ਹੈ, { $most } ਬਾਜ਼ੀਆਂ। { $worst } ਸਭ ਤੋਂ ਘੱਟ, { $least }।
lab-drawn =
    { $n ->
        [0] ਹਰ ਬਾਜ਼ੀ ਵਿੱਚ ਕਿਸੇ ਦੀ ਜਿੱਤ ਹੋਈ।
        [1] { $games } ਵਿੱਚੋਂ { $count } ਬਾਜ਼ੀ ਬਰਾਬਰ ਰਹੀ।
       *[other] { $games } ਵਿੱਚੋਂ { $count } ਬਾਜ਼ੀਆਂ ਬਰਾਬਰ ਰਹੀਆਂ।
    }
lab-compare-length =
    { $way ->
        [longer] B ਨਾਲ ਬਾਜ਼ੀ { $change } ਲੰਮੀ ਹੁੰਦੀ ਹੈ: ਔਸਤਨ { $b } ਚਾਲਾਂ, ਜਦਕਿ A ਨਾਲ { $a }।
        [shorter] B ਨਾਲ ਬਾਜ਼ੀ { $change } ਛੋਟੀ ਹੁੰਦੀ ਹੈ: ਔਸਤਨ { $b } ਚਾਲਾਂ, ਜਦਕਿ A ਨਾਲ { $a }।
       *[same] B ਨਾਲ ਬਾਜ਼ੀ ਦੀ ਲੰਬਾਈ ਵਿੱਚ ਸਾਫ਼ ਫ਼ਰਕ ਨਹੀਂ ਪੈਂਦਾ: ਔਸਤਨ { $b } ਚਾਲਾਂ, ਅਤੇ A ਨਾਲ { $a }।
    }
lab-compare-seats-same = B ਨਾਲ ਕਿਸੇ ਸੀਟ ਦੇ ਜਿੱਤਣ ਦੀ ਸੰਭਾਵਨਾ ਵਿੱਚ ਸਾਫ਼ ਫ਼ਰਕ ਨਹੀਂ ਪੈਂਦਾ।
lab-compare-seats = B ਨਾਲ ਸੀਟਾਂ ਦੇ ਜਿੱਤਣ ਦੀ ਸੰਭਾਵਨਾ ਬਦਲ ਜਾਂਦੀ ਹੈ। { $seat } ਹੁਣ { $b } ਬਾਜ਼ੀਆਂ ਜਿੱਤਦੀ ਹੈ, ਜਦਕਿ A ਨਾਲ { $a }।
lab-compare-gap = ਹਰ 100 ਬਾਜ਼ੀਆਂ ਪਿੱਛੇ ਸਭ ਤੋਂ ਚੰਗੀ ਅਤੇ ਸਭ ਤੋਂ ਮਾੜੀ ਸੀਟ ਦੀਆਂ ਜਿੱਤਾਂ ਦਾ ਫ਼ਰਕ B ਨਾਲ { $b } ਹੈ, ਅਤੇ A ਨਾਲ { $a }। ਫ਼ਰਕ ਜਿੰਨਾ ਘੱਟ, ਖੇਡ ਓਨੀ ਬਰਾਬਰ ਦੀ।
lab-compare-draws = B ਨਾਲ { $b } ਬਾਜ਼ੀਆਂ ਬਰਾਬਰ ਰਹਿੰਦੀਆਂ ਹਨ, ਜਦਕਿ A ਨਾਲ { $a }।

## The report

lab-report-title =
    { $sets ->
        [2] { $game }: ਦੋ ਤਰ੍ਹਾਂ ਦੇ ਨਿਯਮਾਂ ਦੀ ਤੁਲਨਾ
       *[other] { $game } ਦੀ ਪਰਖ
    }
lab-report-bots = ਬੋਟ: { $bots }
lab-report-in-short = ਮੁੱਕਦੀ ਗੱਲ
lab-report-rules = ਨਿਯਮ
lab-report-house-rules = ਘਰੇਲੂ ਨਿਯਮ
lab-report-standard-rules = ਆਮ ਨਿਯਮ
lab-report-no-house-rules = ਖੇਡ ਜਿਵੇਂ ਲਿਖੀ ਹੋਈ ਹੈ, ਕਿਸੇ ਘਰੇਲੂ ਨਿਯਮ ਤੋਂ ਬਿਨਾਂ।
lab-report-seats = ਕੀ ਸਭ ਨੂੰ ਬਰਾਬਰ ਮੌਕਾ ਮਿਲਦਾ ਹੈ?
lab-report-seats-key = ਹਰ ਸੀਟ ਦੀਆਂ ਜਿੱਤਾਂ। ਟੁੱਟਵੀਂ ਲਕੀਰ ਬਰਾਬਰ ਦਾ ਹਿੱਸਾ ਹੈ। ਹਰ ਪੱਟੀ ਉੱਤੇ ਲੱਗਾ ਨਿਸ਼ਾਨ ਦੱਸਦਾ ਹੈ ਕਿ ਕਿਸਮਤ ਨਾਲ ਕਿੰਨਾ ਫ਼ਰਕ ਪੈ ਸਕਦਾ ਹੈ (95% ਦਾਇਰਾ)।
lab-report-length = ਬਾਜ਼ੀ ਕਿੰਨੀ ਲੰਮੀ ਚੱਲਦੀ ਹੈ?
lab-report-length-key = ਪੱਟੀ ਜਿੰਨੀ ਉੱਚੀ, ਉਸ ਲੰਬਾਈ ਦੀਆਂ ਓਨੀਆਂ ਵੱਧ ਬਾਜ਼ੀਆਂ। ਟੁੱਟਵੀਂ ਲਕੀਰ ਔਸਤ ਹੈ।
lab-report-moves = ਇੱਕ ਬਾਜ਼ੀ ਦੀਆਂ ਚਾਲਾਂ
lab-report-beyond = (ਹੋਰ ਲੰਮੀਆਂ ਬਾਜ਼ੀਆਂ, ਜੋ ਨਹੀਂ ਦਿਖਾਈਆਂ: { $games })
lab-report-column = { $first } ਤੋਂ { $last } ਚਾਲਾਂ ਵਾਲੀਆਂ ਬਾਜ਼ੀਆਂ: { $games }
lab-report-by-bot = ਕਿਹੜਾ ਬੋਟ ਜਿੱਤਦਾ ਹੈ?
lab-report-by-bot-key = ਹਰ ਖਿਡਾਰੀ ਦੀਆਂ ਜਿੱਤਾਂ। ਸਾਰੇ ਵਾਰੀ-ਵਾਰੀ ਹਰ ਸੀਟ ਉੱਤੇ ਬੈਠਦੇ ਹਨ।
lab-report-ending = ਕੀ ਬਾਜ਼ੀ ਹਮੇਸ਼ਾ ਮੁੱਕਦੀ ਹੈ?
lab-report-ending-key = ਜਿਹੜੀ ਬਾਜ਼ੀ ਮੁੱਕਣ ਵਿੱਚ ਨਾ ਆਵੇ, ਉਹ ਰੋਕ ਦਿੱਤੀ ਜਾਂਦੀ ਹੈ ਅਤੇ ਬਰਾਬਰ ਗਿਣੀ ਜਾਂਦੀ ਹੈ।
lab-report-draws = ਬਰਾਬਰ
lab-report-caution = ਇਹ ਬਾਜ਼ੀਆਂ Cardshed ਵਿੱਚ ਬੋਟਾਂ ਨੇ ਖੇਡੀਆਂ। ਲੋਕ ਵੱਖਰੀ ਤਰ੍ਹਾਂ ਖੇਡਦੇ ਹਨ, ਇਸ ਲਈ ਇਨ੍ਹਾਂ ਅੰਕੜਿਆਂ ਨੂੰ ਅੰਦਾਜ਼ਾ ਹੀ ਸਮਝੋ।

## A tournament

lab-tournament-title = { $game } ਟੂਰਨਾਮੈਂਟ
lab-tournament-run =
    { $entrants } ਬੋਟ, { $players } ਖਿਡਾਰੀਆਂ { $n ->
        [1] ਦੀ { $games } ਬਾਜ਼ੀ
       *[other] ਦੀਆਂ { $games } ਬਾਜ਼ੀਆਂ
    }, ਸੀਡ { $seed }
lab-tournament-leader =
    { $close ->
        [0] { $name } ਸਾਫ਼ ਅੱਗੇ ਹੈ, ਅਤੇ ਆਪਣੀਆਂ { $share } ਬਾਜ਼ੀਆਂ ਜਿੱਤਦਾ ਹੈ।
        [1] { $name } { $share } ਨਾਲ ਪਹਿਲੇ ਥਾਂ ’ਤੇ ਹੈ, ਪਰ ਇੱਕ ਹੋਰ ਬੋਟ ਨਾਲੋਂ ਫ਼ਰਕ ਸਾਫ਼ ਨਹੀਂ।
       *[other] { $name } { $share } ਨਾਲ ਪਹਿਲੇ ਥਾਂ ’ਤੇ ਹੈ, ਪਰ { $close } ਹੋਰ ਬੋਟਾਂ ਨਾਲੋਂ ਫ਼ਰਕ ਸਾਫ਼ ਨਹੀਂ।
    }
lab-tournament-failed =
    { $n ->
        [1] ਇੱਕ ਬੋਟ ਨੇ ਫ਼ਾਊਲ ਕਰਕੇ ਬਾਜ਼ੀਆਂ ਗੁਆਈਆਂ।
       *[other] { $n } ਬੋਟਾਂ ਨੇ ਫ਼ਾਊਲ ਕਰਕੇ ਬਾਜ਼ੀਆਂ ਗੁਆਈਆਂ।
    }
lab-tournament-no-winner =
    { $n ->
        [1] ਇੱਕ ਬਾਜ਼ੀ ਵਿੱਚ ਕਿਸੇ ਦੀ ਜਿੱਤ ਨਹੀਂ ਹੋਈ।
       *[other] { $count } ਬਾਜ਼ੀਆਂ ਵਿੱਚ ਕਿਸੇ ਦੀ ਜਿੱਤ ਨਹੀਂ ਹੋਈ।
    }
lab-tournament-part-deal = ਆਖ਼ਰੀ ਵੰਡ ਅਧੂਰੀ ਰਹੀ: ਜੇ ਬਾਜ਼ੀਆਂ ਦੀ ਗਿਣਤੀ { $entrants } ਦਾ ਗੁਣਜ ਹੋਵੇ, ਤਾਂ ਹਰ ਬੋਟ ਹਰ ਵੰਡ ਦੀ ਹਰ ਸੀਟ ਉੱਤੇ ਖੇਡਦਾ ਹੈ।
lab-games = ਬਾਜ਼ੀਆਂ
lab-standings = ਦਰਜਾਬੰਦੀ
lab-standings-key = ਹਰ ਬੋਟ ਨੇ ਆਪਣੀਆਂ ਬਾਜ਼ੀਆਂ ਦਾ ਕਿੰਨਾ ਹਿੱਸਾ ਜਿੱਤਿਆ। ਟੁੱਟਵੀਂ ਲਕੀਰ ਬਰਾਬਰ ਦਾ ਹਿੱਸਾ ਹੈ। ਹਰ ਪੱਟੀ ਉੱਤੇ ਲੱਗਾ ਨਿਸ਼ਾਨ ਦੱਸਦਾ ਹੈ ਕਿ ਕਿਸਮਤ ਨਾਲ ਕਿੰਨਾ ਫ਼ਰਕ ਪੈ ਸਕਦਾ ਹੈ (95% ਦਾਇਰਾ)।
lab-standing = { $games } ਵਿੱਚੋਂ ਜਿੱਤਾਂ: { $wins }
lab-head-to-head = ਆਹਮੋ-ਸਾਹਮਣੇ
lab-head-to-head-key = ਜਿਹੜੀਆਂ ਬਾਜ਼ੀਆਂ ਦੋ ਬੋਟਾਂ ਨੇ ਇਕੱਠਿਆਂ ਖੇਡੀਆਂ ਅਤੇ ਦੋਹਾਂ ਵਿੱਚੋਂ ਇੱਕ ਨੇ ਜਿੱਤੀਆਂ, ਉਨ੍ਹਾਂ ਵਿੱਚੋਂ ਕਤਾਰ ਵਾਲੇ ਬੋਟ ਨੇ ਕਿੰਨੇ ਫ਼ੀਸਦੀ ਜਿੱਤੀਆਂ। ਕਾਲਮ ਦਾ ਨੰਬਰ ਦਰਜਾਬੰਦੀ ਵਿਚਲਾ ਥਾਂ ਹੈ।
lab-head-to-head-counts = ਹੇਠਾਂ ਦੋਹਾਂ ਦੀਆਂ ਜਿੱਤਾਂ ਹਨ।
lab-head-to-head-more = ਇਹ ਪਹਿਲੇ { $shown } ਕਾਲਮ ਹਨ। --report ਅਤੇ --json ਵਿੱਚ ਸਾਰੇ ਹਨ।
lab-forfeits = ਫ਼ਾਊਲ
lab-forfeits-key = ਫ਼ਾਊਲ ਕਰਨ ਵਾਲਾ ਬੋਟ ਉਹ ਬਾਜ਼ੀ ਨਹੀਂ ਜਿੱਤ ਸਕਦਾ, ਅਤੇ ਉਸ ਦੀ ਸੀਟ ਉੱਤੇ ਬਾਕੀ ਬਾਜ਼ੀ medium ਖੇਡਦਾ ਹੈ। ਜੇ ਫਿਰ ਉਹੀ ਸੀਟ ਜਿੱਤੇ, ਤਾਂ ਹੋ ਸਕਦਾ ਹੈ ਜਿੱਤ ਕਿਸੇ ਦੀ ਨਾ ਗਿਣੀ ਜਾਵੇ। ਬਾਜ਼ੀਆਂ ਦੀ ਗਿਣਤੀ 0 ਤੋਂ ਸ਼ੁਰੂ ਹੁੰਦੀ ਹੈ।
lab-forfeit =
    { $cause ->
        [illegal] ਅਜਿਹੀ ਚਾਲ ਚੁਣੀ ਜਿਸ ਦੀ ਇਜਾਜ਼ਤ ਨਹੀਂ।
        [timeout] ਇੱਕ ਚਾਲ ਉੱਤੇ { $seconds } ਸਕਿੰਟ ਤੋਂ ਵੱਧ ਲਾਏ।
        [exited] ਆਪਣਾ ਪ੍ਰੋਸੈੱਸ ਬੰਦ ਕਰ ਦਿੱਤਾ।
        [withdrawn] ਬਾਹਰ ਕਰ ਦਿੱਤਾ ਗਿਆ, ਕਿਉਂਕਿ ਬਹੁਤੀਆਂ ਬਾਜ਼ੀਆਂ ਵਿੱਚ ਅਟਕ ਗਿਆ ਜਾਂ ਆਪਣਾ ਪ੍ਰੋਸੈੱਸ ਬੰਦ ਕਰ ਦਿੱਤਾ।
       *[raised] ਕੋਡ ਵਿੱਚ ਗ਼ਲਤੀ ਆਈ।
    } ਬਾਜ਼ੀਆਂ: { $count }। ਪਹਿਲੀ: ਬਾਜ਼ੀ { $first }।
