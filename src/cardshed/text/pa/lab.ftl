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
