## Names

game-shiesta = ਸ਼ੀਸਟਾ
shiesta-set =
    { $count ->
        [1] { $rank }
        [2] ਦੋ { $ranks }
        [3] ਤਿੰਨ { $ranks }
        [4] ਚਾਰ { $ranks }
       *[other] { $count } { $ranks }
    }

## House rules: a title for each, and for each of its values a sentence that makes sense alone

rule-shiesta-equal = ਬਰਾਬਰ ਦੇ ਪੱਤੇ
rule-shiesta-equal-false = ਵੱਡਾ ਪੱਤਾ ਹੀ ਚੱਲਦਾ ਹੈ, ਬਰਾਬਰ ਦਾ ਨਹੀਂ।
rule-shiesta-equal-true = ਬਰਾਬਰ ਦਾ ਪੱਤਾ ਵੀ ਚੱਲਦਾ ਹੈ, ਜਿਵੇਂ ਨਹਿਲੇ ’ਤੇ ਨਹਿਲਾ।

rule-shiesta-seven_reverses = ਸੱਤਾ (7) ਅਤੇ ਗੇੜਾ
rule-shiesta-seven_reverses-true = ਸੱਤੇ ਨਾਲ ਗੇੜਾ ਉਲਟਾ ਹੋ ਜਾਂਦਾ ਹੈ।
rule-shiesta-seven_reverses-false = ਸੱਤੇ ਨਾਲ ਗੇੜਾ ਉਲਟਾ ਨਹੀਂ ਹੁੰਦਾ।

rule-shiesta-ten_on_seven = “ਅੱਗੇ ਛੋਟਾ ਚੱਲੇ” ’ਤੇ ਦਹਿਲਾ (10)
rule-shiesta-ten_on_seven-true =
    { $lower ->
        [none] ਸੱਤੇ ’ਤੇ ਦਹਿਲਾ ਚੱਲਦਾ ਹੈ।
       *[other] “ਅੱਗੇ ਛੋਟਾ ਚੱਲੇ” ਵਾਲੇ ਪੱਤੇ ’ਤੇ ਦਹਿਲਾ ਚੱਲਦਾ ਹੈ।
    }
rule-shiesta-ten_on_seven-false =
    { $lower ->
        [none] ਸੱਤੇ ’ਤੇ ਦਹਿਲਾ ਨਹੀਂ ਚੱਲਦਾ।
       *[other] “ਅੱਗੇ ਛੋਟਾ ਚੱਲੇ” ਵਾਲੇ ਪੱਤੇ ’ਤੇ ਦਹਿਲਾ ਨਹੀਂ ਚੱਲਦਾ।
    }

rule-shiesta-plain_start = ਢੇਰ ਸ਼ੁਰੂ ਕਰਨਾ
rule-shiesta-plain_start-first = ਪਹਿਲਾ ਢੇਰ ਤੁਹਾਡੇ ਸਭ ਤੋਂ ਛੋਟੇ ਆਮ ਪੱਤੇ ਨਾਲ ਸ਼ੁਰੂ ਹੁੰਦਾ ਹੈ।
rule-shiesta-plain_start-every = ਕੋਲ ਆਮ ਪੱਤਾ ਹੋਵੇ ਤਾਂ ਹਰ ਢੇਰ ਉਸੇ ਨਾਲ ਸ਼ੁਰੂ ਹੁੰਦਾ ਹੈ।
rule-shiesta-plain_start-never = ਹਰ ਢੇਰ, ਪਹਿਲਾ ਵੀ, ਕਿਸੇ ਵੀ ਪੱਤੇ ਨਾਲ ਸ਼ੁਰੂ ਹੋ ਸਕਦਾ ਹੈ।

rule-shiesta-three = ਤਿੱਕੀ (3) ਕੀ ਕਰਦੀ ਹੈ
rule-shiesta-three-pickup = ਤਿੱਕੀ ਅਗਲੇ ਖਿਡਾਰੀ ਨੂੰ ਢੇਰ ਚੁਕਾਉਂਦੀ ਹੈ।
rule-shiesta-three-mirror = ਤਿੱਕੀ ਦੇ ਆਰ-ਪਾਰ ਦਿਸਦਾ ਹੈ: ਉਸ ਤੋਂ ਹੇਠਲਾ ਪੱਤਾ ਕੱਟੋ।
rule-shiesta-three-normal =
    { $mirror ->
        [3] { shiesta-three-has-another-power }
       *[other] { $lower ->
            [3] { shiesta-three-has-another-power }
           *[other] ਤਿੱਕੀ ਸਭ ਤੋਂ ਛੋਟਾ ਆਮ ਪੱਤਾ ਹੈ।
        }
    }
shiesta-three-has-another-power = ਤਿੱਕੀ ਕਿਸੇ ਨੂੰ ਢੇਰ ਨਹੀਂ ਚੁਕਾਉਂਦੀ।

rule-shiesta-seven = ਸੱਤਾ (7) ਕੀ ਕਰਦਾ ਹੈ
rule-shiesta-seven-lower = ਸੱਤੇ ਤੋਂ ਬਾਅਦ ਛੋਟਾ ਪੱਤਾ ਖੇਡਣਾ ਪੈਂਦਾ ਹੈ।
rule-shiesta-seven-normal =
    { $mirror ->
        [7] { shiesta-seven-has-another-power }
       *[other] { $lower ->
            [7] { shiesta-seven-has-another-power }
           *[other] ਸੱਤਾ ਆਮ ਪੱਤਾ ਹੈ।
        }
    }
shiesta-seven-has-another-power = ਸੱਤੇ ਨਾਲ ਗੇੜਾ ਉਲਟਾ ਨਹੀਂ ਹੁੰਦਾ।

rule-shiesta-eight_skips = ਅੱਠਾ (8) ਕੀ ਕਰਦਾ ਹੈ
rule-shiesta-eight_skips-false = ਅੱਠੇ ਨਾਲ ਕਿਸੇ ਦੀ ਵਾਰੀ ਨਹੀਂ ਕੱਟੀ ਜਾਂਦੀ।
rule-shiesta-eight_skips-true = ਹਰ ਅੱਠੇ ਨਾਲ ਇੱਕ ਖਿਡਾਰੀ ਦੀ ਵਾਰੀ ਕੱਟੀ ਜਾਂਦੀ ਹੈ।

rule-shiesta-four_burns = ਇੱਕੋ ਜਿਹੇ ਚਾਰ ਪੱਤੇ
rule-shiesta-four_burns-false = ਇੱਕੋ ਜਿਹੇ ਚਾਰ ਪੱਤਿਆਂ ਨਾਲ ਕੁਝ ਖ਼ਾਸ ਨਹੀਂ ਹੁੰਦਾ।
rule-shiesta-four_burns-true = ਲਗਾਤਾਰ ਇੱਕੋ ਜਿਹੇ ਚਾਰ ਪੱਤੇ ਢੇਰ ਸਾਫ਼ ਕਰ ਦਿੰਦੇ ਹਨ।

rule-shiesta-burn_replays = ਢੇਰ ਸਾਫ਼ ਹੋਣ ਤੋਂ ਬਾਅਦ
rule-shiesta-burn_replays-false = ਢੇਰ ਸਾਫ਼ ਹੋਣ ’ਤੇ ਵਾਰੀ ਅਗਲੇ ਖਿਡਾਰੀ ਦੀ ਹੁੰਦੀ ਹੈ।
rule-shiesta-burn_replays-true = ਢੇਰ ਸਾਫ਼ ਕਰਨ ਵਾਲੇ ਨੂੰ ਇੱਕ ਹੋਰ ਵਾਰੀ ਮਿਲਦੀ ਹੈ।

rule-shiesta-may_pick_up = ਢੇਰ ਚੁੱਕਣਾ
rule-shiesta-may_pick_up-false = ਪੱਤਾ ਚੱਲਦਾ ਹੋਵੇ ਤਾਂ ਖੇਡਣਾ ਹੀ ਪੈਂਦਾ ਹੈ।
rule-shiesta-may_pick_up-true = ਪੱਤਾ ਚੱਲਦਾ ਹੋਵੇ ਤਾਂ ਵੀ ਤੁਸੀਂ ਢੇਰ ਚੁੱਕ ਸਕਦੇ ਹੋ।

rule-shiesta-hand = ਹੱਥ ਵਿੱਚ ਪੱਤੇ
rule-shiesta-hand-auto = ਹੱਥ ਵਿੱਚ 5 ਪੱਤੇ; ਇੱਕ ਤਾਸ਼ ਨਾਲ ਪੰਜ ਜਣੇ ਖੇਡਣ ਤਾਂ 4।
rule-shiesta-hand-number = ਹੱਥ ਵਿੱਚ { $number } ਪੱਤੇ।

rule-shiesta-decks = ਕਿੰਨੀਆਂ ਤਾਸ਼ਾਂ
rule-shiesta-decks-number =
    { $number ->
        [1] ਇੱਕ ਤਾਸ਼।
       *[other] ਦੋ ਤਾਸ਼ਾਂ, ਅੱਠ ਖਿਡਾਰੀਆਂ ਤੱਕ।
    }

rule-shiesta-heads_up = ਦੋ ਖਿਡਾਰੀ
rule-shiesta-heads_up-false = ਖੇਡਣ ਲਈ ਘੱਟੋ-ਘੱਟ ਤਿੰਨ ਜਣੇ ਚਾਹੀਦੇ ਹਨ।
rule-shiesta-heads_up-true = ਦੋ ਜਣੇ ਵੀ ਖੇਡ ਸਕਦੇ ਹਨ।

rule-shiesta-play_on = ਬਾਜ਼ੀ ਕਦੋਂ ਮੁੱਕਦੀ ਹੈ
rule-shiesta-play_on-false = ਕਿਸੇ ਦੇ ਜਿੱਤਦਿਆਂ ਹੀ ਬਾਜ਼ੀ ਮੁੱਕ ਜਾਂਦੀ ਹੈ।
rule-shiesta-play_on-true = ਬਾਜ਼ੀ ਉਦੋਂ ਮੁੱਕਦੀ ਹੈ ਜਦੋਂ ਪੱਤੇ ਸਿਰਫ਼ ਇੱਕ ਜਣੇ ਕੋਲ ਰਹਿ ਜਾਣ।

rule-shiesta-mirror = ਆਰ-ਪਾਰ ਦਿਸਣ ਵਾਲਾ ਪੱਤਾ
rule-shiesta-mirror-none = ਹੋਰ ਕਿਸੇ ਪੱਤੇ ਦੇ ਆਰ-ਪਾਰ ਨਹੀਂ ਦਿਸਦਾ।
rule-shiesta-mirror-rank = { $rank-oblique } ਦੇ ਆਰ-ਪਾਰ ਦਿਸਦਾ ਹੈ: ਉਸ ਤੋਂ ਹੇਠਲਾ ਪੱਤਾ ਕੱਟੋ।

rule-shiesta-lower = “ਅੱਗੇ ਛੋਟਾ ਚੱਲੇ” ਵਾਲਾ ਪੱਤਾ
rule-shiesta-lower-none = ਹੋਰ ਕਿਸੇ ਪੱਤੇ ਤੋਂ ਬਾਅਦ ਛੋਟਾ ਨਹੀਂ ਖੇਡਣਾ ਪੈਂਦਾ।
rule-shiesta-lower-rank = { $rank-oblique } ਤੋਂ ਬਾਅਦ { $rank } ਜਾਂ ਉਸ ਤੋਂ ਛੋਟਾ ਪੱਤਾ ਖੇਡਣਾ ਪੈਂਦਾ ਹੈ।

rule-shiesta-skip = ਵਾਰੀ ਕੱਟਣ ਵਾਲਾ ਪੱਤਾ
rule-shiesta-skip-none = ਹੋਰ ਕਿਸੇ ਪੱਤੇ ਨਾਲ ਵਾਰੀ ਨਹੀਂ ਕੱਟੀ ਜਾਂਦੀ।
rule-shiesta-skip-rank = ਹਰ { $rank-oblique } ਨਾਲ ਇੱਕ ਖਿਡਾਰੀ ਦੀ ਵਾਰੀ ਕੱਟੀ ਜਾਂਦੀ ਹੈ।

rule-shiesta-reverse = ਗੇੜਾ ਉਲਟਾਉਣ ਵਾਲਾ ਪੱਤਾ
rule-shiesta-reverse-none = ਹੋਰ ਕਿਸੇ ਪੱਤੇ ਨਾਲ ਗੇੜਾ ਉਲਟਾ ਨਹੀਂ ਹੁੰਦਾ।
rule-shiesta-reverse-rank = { $rank-oblique } ਨਾਲ ਗੇੜਾ ਉਲਟਾ ਹੋ ਜਾਂਦਾ ਹੈ।

rule-shiesta-two_replays = ਦੁੱਕੀ (2) ਤੋਂ ਬਾਅਦ
rule-shiesta-two_replays-false = ਦੁੱਕੀ ਤੋਂ ਬਾਅਦ ਵਾਰੀ ਅਗਲੇ ਖਿਡਾਰੀ ਦੀ ਹੁੰਦੀ ਹੈ।
rule-shiesta-two_replays-true = ਦੁੱਕੀ ਖੇਡਣ ਵਾਲੇ ਨੂੰ ਇੱਕ ਹੋਰ ਵਾਰੀ ਮਿਲਦੀ ਹੈ।

rule-shiesta-take_up = ਜਦੋਂ ਕੋਈ ਸਿੱਧਾ ਪੱਤਾ ਨਾ ਚੱਲੇ
rule-shiesta-take_up-false = ਕੋਈ ਸਿੱਧਾ ਪੱਤਾ ਨਾ ਚੱਲੇ ਤਾਂ ਸਿਰਫ਼ ਢੇਰ ਚੁੱਕੋ।
rule-shiesta-take_up-true = ਕੋਈ ਸਿੱਧਾ ਪੱਤਾ ਨਾ ਚੱਲੇ ਤਾਂ ਢੇਰ ਦੇ ਨਾਲ ਇੱਕ ਸਿੱਧਾ ਪੱਤਾ ਵੀ ਚੁੱਕੋ।

rule-shiesta-opener = ਪਹਿਲੀ ਵਾਰੀ ਕਿਸ ਦੀ
rule-shiesta-opener-youngest = ਪਹਿਲੀ ਵਾਰੀ ਸਭ ਤੋਂ ਛੋਟੀ ਉਮਰ ਦੇ ਖਿਡਾਰੀ ਦੀ ਹੁੰਦੀ ਹੈ।
rule-shiesta-opener-lowest = ਪਹਿਲੀ ਵਾਰੀ ਉਸ ਦੀ ਜਿਸ ਕੋਲ ਸਭ ਤੋਂ ਛੋਟਾ ਆਮ ਪੱਤਾ ਹੋਵੇ।

preset-shiesta-palace = ਪੈਲੇਸ
preset-shiesta-palace-text = ਸ਼ੀਸਟਾ ਵਰਗੀ ਮਸ਼ਹੂਰ ਖੇਡ, ਜਿਸ ਨੂੰ ਸ਼ੈੱਡ ਜਾਂ ਕਰਮਾ ਵੀ ਕਹਿੰਦੇ ਹਨ। ਬਰਾਬਰ ਦਾ ਪੱਤਾ ਚੱਲਦਾ ਹੈ, ਇੱਕੋ ਜਿਹੇ ਚਾਰ ਪੱਤੇ ਢੇਰ ਸਾਫ਼ ਕਰਦੇ ਹਨ, ਅਤੇ ਤਿੱਕੀ ਤੇ ਸੱਤਾ ਆਮ ਪੱਤੇ ਹਨ।
preset-shiesta-palace-plus = ਪੈਲੇਸ ਪਲੱਸ
preset-shiesta-palace-plus-text = ਪੈਲੇਸ, ਆਪਣੇ ਸਭ ਤੋਂ ਆਮ ਵਾਧੂ ਨਿਯਮਾਂ ਸਮੇਤ। ਤਿੱਕੀ ਦੇ ਆਰ-ਪਾਰ ਦਿਸਦਾ ਹੈ, ਸੱਤੇ ’ਤੇ ਛੋਟਾ ਚੱਲਦਾ ਹੈ, ਅੱਠਾ ਵਾਰੀ ਕੱਟਦਾ ਹੈ, ਅਤੇ ਪਹਿਲੀ ਵਾਰੀ ਸਭ ਤੋਂ ਛੋਟੇ ਪੱਤੇ ਵਾਲੇ ਦੀ ਹੁੰਦੀ ਹੈ।

## The rules page. A sentence may select on any house rule

rules-title-opening = ਪਹਿਲਾ ਪੱਤਾ
rules-title-special = ਖ਼ਾਸ ਪੱਤੇ
rules-title-rows = ਹੱਥ ਵਾਲੇ, ਸਿੱਧੇ ਅਤੇ ਪੁੱਠੇ ਪੱਤੇ
rules-shiesta-aim = ਆਪਣੇ ਸਾਰੇ ਪੱਤੇ ਸਭ ਤੋਂ ਪਹਿਲਾਂ ਮੁਕਾਓ।
rules-shiesta-players =
    { $decks ->
        [1] ਇੱਕ ਆਮ ਤਾਸ਼
       *[other] ਦੋ ਆਮ ਤਾਸ਼ਾਂ
    } ਨਾਲ { $fewest } ਤੋਂ { $most } ਜਣੇ ਖੇਡ ਸਕਦੇ ਹਨ। ਹੁਕਮ, ਪਾਨ, ਇੱਟ ਜਾਂ ਚਿੜੀਆ ਨਾਲ ਕੋਈ ਫ਼ਰਕ ਨਹੀਂ ਪੈਂਦਾ।
rules-shiesta-normal = ਆਮ ਪੱਤੇ, ਛੋਟੇ ਤੋਂ ਵੱਡੇ ਤੱਕ: { $ranks } ਅਤੇ { $last }।
rules-shiesta-special = ਖ਼ਾਸ ਪੱਤੇ: { $ranks } ਅਤੇ { $last }।
rules-shiesta-hand-size =
    { $hand ->
        [auto] 5
       *[other] { $hand }
    }
rules-shiesta-deal = ਤੁਹਾਨੂੰ ਤਿੰਨ ਪੁੱਠੇ ਪੱਤੇ ਮਿਲਦੇ ਹਨ ਜੋ ਕੋਈ ਨਹੀਂ ਦੇਖ ਸਕਦਾ, ਉਨ੍ਹਾਂ ਉੱਪਰ ਤਿੰਨ ਸਿੱਧੇ ਪੱਤੇ, ਅਤੇ ਹੱਥ ਵਿੱਚ { rules-shiesta-hand-size } ਪੱਤੇ। ਬਾਕੀ ਪੱਤਿਆਂ ਦੀ ਗੱਡੀ ਬਣਦੀ ਹੈ।
rules-shiesta-five-players = ਇੱਕ ਤਾਸ਼ ਵਿੱਚ ਪੰਜ ਖਿਡਾਰੀਆਂ ਜੋਗੇ ਇੰਨੇ ਪੱਤੇ ਨਹੀਂ, ਇਸ ਲਈ ਉਹ ਵੰਡਣ ਅਤੇ ਖਿੱਚਣ ਵੇਲੇ ਹੱਥ ਵਿੱਚ 4 ਪੱਤੇ ਰੱਖਦੇ ਹਨ।
rules-shiesta-exchange = ਬਾਜ਼ੀ ਤੋਂ ਪਹਿਲਾਂ ਤੁਸੀਂ ਹੱਥ ਵਾਲੇ ਪੱਤੇ ਆਪਣੇ ਸਿੱਧੇ ਪੱਤਿਆਂ ਨਾਲ ਬਦਲ ਸਕਦੇ ਹੋ, ਇੱਕ ਦੇ ਬਦਲੇ ਇੱਕ। ਸਾਰੇ ਇੱਕੋ ਵੇਲੇ ਬਦਲਦੇ ਹਨ, ਫਿਰ “ਤਿਆਰ” ਕਹਿੰਦੇ ਹਨ।
rules-shiesta-exchange-limit = ਤੁਸੀਂ ਵੱਧ ਤੋਂ ਵੱਧ 50 ਵਾਰ ਪੱਤੇ ਬਦਲ ਸਕਦੇ ਹੋ।

rules-shiesta-open = ਪਹਿਲੀ ਵਾਰੀ ਸਭ ਤੋਂ ਛੋਟੀ ਉਮਰ ਦੇ ਖਿਡਾਰੀ ਦੀ ਹੁੰਦੀ ਹੈ। ਢੇਰ ਉਸ ਦੇ ਹੱਥ ਦੇ ਸਭ ਤੋਂ ਛੋਟੇ ਆਮ ਪੱਤੇ ਨਾਲ ਸ਼ੁਰੂ ਹੁੰਦਾ ਹੈ, ਖ਼ਾਸ ਪੱਤੇ ਨਾਲ ਨਹੀਂ।
rules-shiesta-open-freely = ਪਹਿਲੀ ਵਾਰੀ ਸਭ ਤੋਂ ਛੋਟੀ ਉਮਰ ਦੇ ਖਿਡਾਰੀ ਦੀ ਹੁੰਦੀ ਹੈ, ਅਤੇ ਕੋਈ ਵੀ ਪੱਤਾ ਚੱਲਦਾ ਹੈ।
rules-shiesta-lowest-opens =
    ਪਹਿਲੀ ਵਾਰੀ ਉਸ ਦੀ ਹੁੰਦੀ ਹੈ ਜਿਸ ਦੇ ਹੱਥ ਵਿੱਚ ਸਭ ਤੋਂ ਛੋਟਾ ਆਮ ਪੱਤਾ ਹੋਵੇ, ਅਤੇ ਢੇਰ { $plain_start ->
        [never] ਕਿਸੇ ਵੀ ਪੱਤੇ ਨਾਲ ਸ਼ੁਰੂ ਹੋ ਸਕਦਾ ਹੈ।
       *[other] ਉਸੇ ਪੱਤੇ ਨਾਲ ਸ਼ੁਰੂ ਹੁੰਦਾ ਹੈ।
    } ਕਈਆਂ ਕੋਲ ਹੋਵੇ ਤਾਂ ਵਾਰੀ ਉਸ ਦੀ ਜੋ ਸਭ ਤੋਂ ਛੋਟੀ ਉਮਰ ਦੇ ਖਿਡਾਰੀ ਤੋਂ ਖੱਬੇ ਨੂੰ ਗਿਣਦਿਆਂ ਪਹਿਲਾਂ ਆਵੇ। ਕਿਸੇ ਕੋਲ ਵੀ ਆਮ ਪੱਤਾ ਨਾ ਹੋਵੇ ਤਾਂ ਵਾਰੀ ਸਭ ਤੋਂ ਛੋਟੀ ਉਮਰ ਦੇ ਖਿਡਾਰੀ ਦੀ ਹੁੰਦੀ ਹੈ, ਅਤੇ ਕੋਈ ਵੀ ਪੱਤਾ ਚੱਲਦਾ ਹੈ।
rules-shiesta-rematch =
    ਇਸ ਮੇਜ਼ ’ਤੇ ਅਗਲੀਆਂ ਬਾਜ਼ੀਆਂ ਵਿੱਚ ਪਹਿਲੀ ਵਾਰੀ ਸਭ ਤੋਂ ਛੋਟੀ ਉਮਰ ਦੇ ਖਿਡਾਰੀ ਦੀ ਥਾਂ { $goes_first ->
        [loser] ਪਿਛਲੀ ਬਾਜ਼ੀ ਹਾਰਨ ਵਾਲੇ ਨੂੰ
       *[in_turn] ਵਾਰੋ-ਵਾਰੀ ਸਭ ਨੂੰ
    } ਮਿਲਦੀ ਹੈ।
rules-shiesta-open-set = ਉਸ ਅੰਕ ਦੇ ਕਈ ਪੱਤੇ ਹੋਣ ਤਾਂ ਇੱਕ ਜਾਂ ਵੱਧ ਖੇਡੇ ਜਾ ਸਕਦੇ ਹਨ।
rules-shiesta-open-passed-over = ਉਸ ਦੇ ਹੱਥ ਵਿੱਚ ਆਮ ਪੱਤਾ ਨਾ ਹੋਵੇ ਤਾਂ ਵਾਰੀ, ਬਿਨਾਂ ਕਿਸੇ ਸਜ਼ਾ ਦੇ, ਖੱਬੇ ਪਾਸੇ ਉਸ ਨੂੰ ਮਿਲਦੀ ਹੈ ਜਿਸ ਕੋਲ ਹੋਵੇ। ਕਿਸੇ ਕੋਲ ਵੀ ਨਾ ਹੋਵੇ ਤਾਂ ਵਾਰੀ ਸਭ ਤੋਂ ਛੋਟੀ ਉਮਰ ਦੇ ਖਿਡਾਰੀ ਦੀ ਹੀ ਰਹਿੰਦੀ ਹੈ, ਅਤੇ ਕੋਈ ਵੀ ਪੱਤਾ ਚੱਲਦਾ ਹੈ।
rules-shiesta-later-piles = ਇਹ ਸਿਰਫ਼ ਪਹਿਲੇ ਢੇਰ ਲਈ ਹੈ। ਅਗਲੇ ਢੇਰ ਕਿਸੇ ਵੀ ਪੱਤੇ ਨਾਲ ਸ਼ੁਰੂ ਹੋ ਸਕਦੇ ਹਨ।
rules-shiesta-later-piles-plain = ਅਗਲੇ ਢੇਰ ਵੀ ਆਮ ਪੱਤੇ ਨਾਲ ਸ਼ੁਰੂ ਹੁੰਦੇ ਹਨ, ਜਿਹੜਾ ਮਰਜ਼ੀ ਹੋਵੇ। ਖੇਡਣ ਲਈ ਆਮ ਪੱਤਾ ਨਾ ਹੋਵੇ, ਜਾਂ ਪੁੱਠਾ ਪੱਤਾ ਪਲਟਣਾ ਹੋਵੇ, ਤਾਂ ਛੋਟ ਹੈ।

rules-shiesta-play = ਢੇਰ ’ਤੇ ਇੱਕ ਪੱਤਾ ਖੇਡੋ, ਜਾਂ ਇੱਕੋ ਅੰਕ ਦੇ ਕਈ ਪੱਤੇ।
rules-shiesta-higher =
    { $equal ->
        [true] ਆਮ ਪੱਤਾ ਉੱਪਰਲੇ ਪੱਤੇ ਦੇ ਬਰਾਬਰ ਜਾਂ ਉਸ ਤੋਂ ਵੱਡਾ ਹੋਣਾ ਚਾਹੀਦਾ ਹੈ: { $rank-oblique } ’ਤੇ { $rank } { $rank-gender ->
            [feminine] ਚੱਲਦੀ
           *[masculine] ਚੱਲਦਾ
        } ਹੈ।
       *[false] ਆਮ ਪੱਤਾ ਉੱਪਰਲੇ ਪੱਤੇ ਤੋਂ ਵੱਡਾ ਹੋਣਾ ਚਾਹੀਦਾ ਹੈ: { $rank-oblique } ’ਤੇ { $second } { $second-gender ->
            [feminine] ਚੱਲਦੀ
           *[masculine] ਚੱਲਦਾ
        } ਹੈ, ਪਰ ਇੱਕ ਹੋਰ { $rank } ਨਹੀਂ।
    }
rules-shiesta-draw = ਫਿਰ, ਜਦੋਂ ਤੱਕ ਗੱਡੀ ਨਹੀਂ ਮੁੱਕਦੀ, ਖਿੱਚ ਕੇ ਹੱਥ ਵਿੱਚ { rules-shiesta-hand-size } ਪੱਤੇ ਪੂਰੇ ਕਰੋ।
rules-shiesta-pick-up = ਕੋਈ ਪੱਤਾ ਨਾ ਚੱਲੇ ਤਾਂ ਸਾਰਾ ਢੇਰ ਚੁੱਕੋ।
rules-shiesta-new-pile = ਫਿਰ ਨਵਾਂ ਢੇਰ ਅਗਲੇ ਖਿਡਾਰੀ ਤੋਂ ਸ਼ੁਰੂ ਹੁੰਦਾ ਹੈ।
rules-shiesta-must-play = ਪੱਤਾ ਚੱਲਦਾ ਹੋਵੇ ਤਾਂ ਖੇਡਣਾ ਹੀ ਪੈਂਦਾ ਹੈ।
rules-shiesta-may-pick-up = ਤੁਸੀਂ ਚਾਹੋ ਤਾਂ ਪੱਤਾ ਖੇਡਣ ਜਾਂ ਪਲਟਣ ਦੀ ਥਾਂ ਵੀ ਢੇਰ ਚੁੱਕ ਸਕਦੇ ਹੋ।
rules-shiesta-four =
    { $four_burns ->
        [true] ਢੇਰ ਦੇ ਉੱਪਰ ਲਗਾਤਾਰ ਇੱਕੋ ਅੰਕ ਦੇ ਚਾਰ ਜਾਂ ਵੱਧ ਪੱਤੇ ਆ ਜਾਣ, ਭਾਵੇਂ ਕਿਸੇ ਨੇ ਵੀ ਖੇਡੇ ਹੋਣ, ਤਾਂ ਉਹ ਢੇਰ ਸਾਫ਼ ਕਰ ਦਿੰਦੇ ਹਨ ਅਤੇ ਹੋਰ ਕੁਝ ਨਹੀਂ ਕਰਦੇ। { rules-shiesta-after-clearing }
       *[false] ਇੱਕੋ ਜਿਹੇ ਚਾਰ ਪੱਤਿਆਂ ਨਾਲ ਕੁਝ ਖ਼ਾਸ ਨਹੀਂ ਹੁੰਦਾ।
    }
rules-shiesta-after-clearing =
    { $burn_replays ->
        [true] ਢੇਰ ਸਾਫ਼ ਕਰਨ ਵਾਲੇ ਕੋਲ ਪੱਤੇ ਬਚੇ ਹੋਣ ਤਾਂ ਉਸ ਨੂੰ ਇੱਕ ਹੋਰ ਵਾਰੀ ਮਿਲਦੀ ਹੈ।
       *[false] ਨਵਾਂ ਢੇਰ ਅਗਲੇ ਖਿਡਾਰੀ ਤੋਂ ਸ਼ੁਰੂ ਹੁੰਦਾ ਹੈ।
    }

rules-shiesta-two = ਦੁੱਕੀ (2) ਹਰ ਪੱਤੇ ’ਤੇ ਚੱਲਦੀ ਹੈ।
rules-shiesta-after-two = ਦੁੱਕੀ ’ਤੇ ਵੀ ਹਰ ਪੱਤਾ ਚੱਲਦਾ ਹੈ।
rules-shiesta-two-replays = ਦੁੱਕੀ ਖੇਡਣ ਵਾਲੇ ਕੋਲ ਪੱਤੇ ਬਚੇ ਹੋਣ ਤਾਂ ਉਸ ਨੂੰ ਇੱਕ ਹੋਰ ਵਾਰੀ ਮਿਲਦੀ ਹੈ।
rules-shiesta-three = ਤਿੱਕੀ (3) ਹਰ ਪੱਤੇ ’ਤੇ ਚੱਲਦੀ ਹੈ, ਅਤੇ ਅਗਲੇ ਖਿਡਾਰੀ ਨੂੰ ਢੇਰ ਚੁਕਾਉਂਦੀ ਹੈ। ਤਿੱਕੀ ਆਪ ਬਾਜ਼ੀ ਤੋਂ ਬਾਹਰ ਹੋ ਜਾਂਦੀ ਹੈ।
rules-shiesta-after-three = ਢੇਰ ਚੁੱਕਣ ਨਾਲ ਉਸ ਦੀ ਵਾਰੀ ਲੰਘ ਜਾਂਦੀ ਹੈ। ਢੇਰ ਖ਼ਾਲੀ ਹੋਵੇ ਤਾਂ ਨਾ ਕੁਝ ਚੁੱਕਣਾ ਪੈਂਦਾ ਹੈ, ਨਾ ਵਾਰੀ ਜਾਂਦੀ ਹੈ।
rules-shiesta-mirror = { $rank } ਹਰ ਪੱਤੇ ’ਤੇ { $rank-gender ->
            [feminine] ਚੱਲਦੀ
           *[masculine] ਚੱਲਦਾ
        } ਹੈ, ਅਤੇ ਉਸ ਦੇ ਆਰ-ਪਾਰ ਦਿਸਦਾ ਹੈ: ਉਸ ਤੋਂ ਹੇਠਲਾ ਪੱਤਾ ਹੀ ਕੱਟਣਾ ਪੈਂਦਾ ਹੈ, ਪਰ ਉਸ ਪੱਤੇ ਦਾ ਅਸਰ ਦੁਬਾਰਾ ਨਹੀਂ ਹੁੰਦਾ।
rules-shiesta-lower-goes-on =
    { $rank } ਸਿਰਫ਼ { $rank-oblique } ਜਾਂ ਉਸ ਤੋਂ ਛੋਟੇ ਪੱਤੇ ’ਤੇ { $rank-gender ->
            [feminine] ਚੱਲਦੀ
           *[masculine] ਚੱਲਦਾ
        } ਹੈ{ $twin ->
        [higher] , ਜਾਂ ਫਿਰ { $second-oblique } ’ਤੇ।
        [lower] , ਪਰ { $second-oblique } ’ਤੇ ਨਹੀਂ।
       *[none] ।
    }
rules-shiesta-seven = { rules-shiesta-lower-goes-on } ਅਗਲੇ ਖਿਡਾਰੀ ਨੂੰ ਸੱਤੇ (7) ਤੋਂ ਛੋਟਾ ਪੱਤਾ ਖੇਡਣਾ ਪੈਂਦਾ ਹੈ, ਅਤੇ ਗੇੜਾ ਉਲਟਾ ਹੋ ਜਾਂਦਾ ਹੈ।
rules-shiesta-seven-both = ਛਪੇ ਨਿਯਮਾਂ ਤੋਂ ਸਾਫ਼ ਨਹੀਂ ਕਿ ਵਾਰੀਆਂ ਦਾ ਗੇੜਾ ਉਲਟਦਾ ਹੈ ਜਾਂ ਸਿਰਫ਼ ਵੱਡੇ-ਛੋਟੇ ਦਾ ਹਿਸਾਬ। ਇੱਥੇ ਸੱਤਾ ਦੋਵੇਂ ਉਲਟਾਉਂਦਾ ਹੈ।
rules-shiesta-lower = { rules-shiesta-lower-goes-on } ਅਗਲੇ ਖਿਡਾਰੀ ਨੂੰ { $rank } ਜਾਂ ਉਸ ਤੋਂ ਛੋਟਾ ਪੱਤਾ ਖੇਡਣਾ ਪੈਂਦਾ ਹੈ, ਪਰ ਗੇੜਾ ਉਹੀ ਰਹਿੰਦਾ ਹੈ।
rules-shiesta-after-lower = { $rank-oblique } ’ਤੇ ਇਹ ਖ਼ਾਸ ਪੱਤੇ ਚੱਲਦੇ ਹਨ: { $ranks } ਅਤੇ { $last }।
rules-shiesta-no-ten-on-seven = { $rank-oblique } ’ਤੇ ਦਹਿਲਾ ਨਹੀਂ ਚੱਲਦਾ।
rules-shiesta-skip = { $rank } ਆਮ ਪੱਤਾ ਹੀ ਹੈ, ਪਰ ਹਰ { $rank-oblique } ਨਾਲ ਇੱਕ ਖਿਡਾਰੀ ਦੀ ਵਾਰੀ ਕੱਟੀ ਜਾਂਦੀ ਹੈ। ਜਿੰਨੇ ਪੱਤੇ, ਓਨੀਆਂ ਵਾਰੀਆਂ, ਪਰ ਵੱਧ ਤੋਂ ਵੱਧ ਬਾਕੀ ਸਾਰਿਆਂ ਦੀ ਇੱਕ-ਇੱਕ।
rules-shiesta-reverse = { $rank } ਆਮ ਪੱਤਾ ਹੀ ਹੈ, ਪਰ ਉਸ ਨਾਲ ਗੇੜਾ ਉਲਟਾ ਹੋ ਜਾਂਦਾ ਹੈ। ਇਕੱਠੇ ਜਿੰਨੇ ਮਰਜ਼ੀ ਖੇਡੋ, ਗੇੜਾ ਇੱਕੋ ਵਾਰ ਉਲਟਦਾ ਹੈ।
rules-shiesta-ten =
    ਦਹਿਲਾ (10) { $barred ->
        [0] ਹਰ
        [1] { $rank-oblique } ਨੂੰ ਛੱਡ ਕੇ ਹਰ
       *[2] { $rank-oblique } ਅਤੇ { $second-oblique } ਨੂੰ ਛੱਡ ਕੇ ਹਰ
    } ਪੱਤੇ ’ਤੇ ਚੱਲਦਾ ਹੈ, ਅਤੇ ਢੇਰ ਸਾਫ਼ ਕਰ ਦਿੰਦਾ ਹੈ: ਢੇਰ ਅਤੇ ਦਹਿਲਾ ਦੋਵੇਂ ਬਾਜ਼ੀ ਤੋਂ ਬਾਹਰ ਹੋ ਜਾਂਦੇ ਹਨ। { rules-shiesta-after-clearing }
rules-shiesta-acts-once = ਖ਼ਾਸ ਪੱਤੇ ਇਕੱਠੇ ਜਿੰਨੇ ਮਰਜ਼ੀ ਖੇਡੋ, ਅਸਰ ਇੱਕੋ ਵਾਰ ਹੁੰਦਾ ਹੈ।

rules-shiesta-rows = ਪਹਿਲਾਂ ਹੱਥ ਵਾਲੇ ਪੱਤੇ ਖੇਡੋ। ਹੱਥ ਖ਼ਾਲੀ ਹੋ ਜਾਵੇ ਤਾਂ ਸਿੱਧੇ ਪੱਤੇ, ਅਤੇ ਉਹ ਮੁੱਕ ਜਾਣ ਤਾਂ ਪੁੱਠੇ ਪੱਤੇ।
rules-shiesta-one-place = ਇੱਕੋ ਅੰਕ ਦੇ ਕਈ ਸਿੱਧੇ ਪੱਤੇ ਇਕੱਠੇ ਖੇਡੇ ਜਾ ਸਕਦੇ ਹਨ, ਪਰ ਦੋ ਥਾਵਾਂ ਦੇ ਪੱਤੇ ਇਕੱਠੇ ਕਦੇ ਨਹੀਂ।
rules-shiesta-face-up =
    { $take_up ->
        [true] ਕੋਈ ਸਿੱਧਾ ਪੱਤਾ ਨਾ ਚੱਲੇ ਤਾਂ ਇੱਕ ਸਿੱਧਾ ਪੱਤਾ, ਜਾਂ ਇੱਕੋ ਅੰਕ ਦੇ ਕਈ, ਚੁਣ ਕੇ ਢੇਰ ਸਮੇਤ ਹੱਥ ਵਿੱਚ ਲੈਣੇ ਪੈਂਦੇ ਹਨ। ਉਨ੍ਹਾਂ ਦਾ ਹੋਰ ਕੋਈ ਅਸਰ ਨਹੀਂ ਹੁੰਦਾ। ਹੱਥ ਦੁਬਾਰਾ ਖ਼ਾਲੀ ਹੋਣ ਤੱਕ ਬਾਕੀ ਸਿੱਧੇ ਪੱਤੇ ਉੱਥੇ ਹੀ ਰਹਿੰਦੇ ਹਨ।
       *[false] ਕੋਈ ਸਿੱਧਾ ਪੱਤਾ ਨਾ ਚੱਲੇ ਤਾਂ ਢੇਰ ਚੁੱਕੋ। ਹੱਥ ਦੁਬਾਰਾ ਖ਼ਾਲੀ ਹੋਣ ਤੱਕ ਸਿੱਧੇ ਪੱਤੇ ਉੱਥੇ ਹੀ ਰਹਿੰਦੇ ਹਨ।
    }
rules-shiesta-face-down = ਪੁੱਠਾ ਪੱਤਾ ਬਿਨਾਂ ਦੇਖੇ ਚੁਣੋ ਅਤੇ ਸਭ ਦੇ ਸਾਹਮਣੇ ਪਲਟੋ। ਚੱਲਦਾ ਹੋਵੇ ਤਾਂ ਬਾਕੀ ਪੱਤਿਆਂ ਵਾਂਗ ਖੇਡਿਆ ਜਾਂਦਾ ਹੈ; ਨਾ ਚੱਲੇ ਤਾਂ ਉਸ ਨੂੰ ਢੇਰ ਸਮੇਤ ਚੁੱਕੋ।

rules-shiesta-end =
    { $play_on ->
        [true] ਜਿਸ ਦੇ ਪੱਤੇ ਪਹਿਲਾਂ ਮੁੱਕਣ, ਜਿੱਤ ਉਸ ਦੀ। ਬਾਕੀ ਉਦੋਂ ਤੱਕ ਖੇਡਦੇ ਹਨ ਜਦੋਂ ਤੱਕ ਪੱਤੇ ਸਿਰਫ਼ ਇੱਕ ਜਣੇ ਕੋਲ ਨਾ ਰਹਿ ਜਾਣ।
       *[false] ਜਿਸ ਦੇ ਪੱਤੇ ਪਹਿਲਾਂ ਮੁੱਕਣ, ਜਿੱਤ ਉਸ ਦੀ, ਅਤੇ ਬਾਜ਼ੀ ਮੁੱਕ ਜਾਂਦੀ ਹੈ।
    }
rules-shiesta-last-card = ਆਖ਼ਰੀ ਪੱਤਾ ਉਸੇ ਵੇਲੇ ਜਿਤਾ ਦਿੰਦਾ ਹੈ। ਉਹ ਖ਼ਾਸ ਪੱਤਾ ਹੋਵੇ ਤਾਂ ਵੀ ਕੁਝ ਨਹੀਂ ਕਰਦਾ, ਬੱਸ ਢੇਰ ’ਤੇ ਪਿਆ ਰਹਿੰਦਾ ਹੈ।
rules-shiesta-last-card-acts = ਆਖ਼ਰੀ ਪੱਤੇ ਨਾਲ ਬਾਜ਼ੀ ਨਾ ਮੁੱਕੇ ਤਾਂ ਉਸ ਦਾ ਅਸਰ ਹਮੇਸ਼ਾ ਵਾਂਗ ਹੁੰਦਾ ਹੈ।
rules-shiesta-move-limit = { rules-move-limit }

## What has happened, and what is wanted

doer-is =
    { $who ->
        [you] ਤੁਸੀਂ ਤਿਆਰ ਹੋ
       *[other] { $name } ਤਿਆਰ ਹੈ
    }
card-count =
    { $count ->
        [1] ਇੱਕ ਪੱਤਾ ਚੁੱਕਿਆ
       *[other] { $count } ਪੱਤੇ ਚੁੱਕੇ
    }

shiesta-exchange =
    { doer } { $card } { $card-gender ->
        [feminine] ਸਿੱਧੀ ਰੱਖੀ
       *[masculine] ਸਿੱਧਾ ਰੱਖਿਆ
    } ਅਤੇ { $took } ਹੱਥ ਵਿੱਚ { $took-gender ->
        [feminine] ਲਈ
       *[masculine] ਲਿਆ
    }।
shiesta-ready = { doer-is }।
shiesta-open =
    { $who ->
        [you] ਪਹਿਲੀ ਵਾਰੀ ਤੁਹਾਡੀ ਹੈ।
       *[other] ਪਹਿਲੀ ਵਾਰੀ { $name } ਦੀ ਹੈ।
    }
shiesta-open-lowest =
    { $who ->
        [you] ਪਹਿਲੀ ਵਾਰੀ ਤੁਹਾਡੀ ਹੈ: ਕਿਸੇ ਕੋਲ ਵੀ ਤੁਹਾਡੇ ਨਾਲੋਂ ਛੋਟਾ ਆਮ ਪੱਤਾ ਨਹੀਂ।
       *[other] ਪਹਿਲੀ ਵਾਰੀ { $name } ਦੀ ਹੈ: ਕਿਸੇ ਕੋਲ ਵੀ ਉਸ ਨਾਲੋਂ ਛੋਟਾ ਆਮ ਪੱਤਾ ਨਹੀਂ।
    }
shiesta-play =
    { doer } { shiesta-set } { $count ->
        [1] { $rank-gender ->
            [feminine] ਖੇਡੀ
           *[masculine] ਖੇਡਿਆ
        }
       *[other] { $rank-gender ->
            [feminine] ਖੇਡੀਆਂ
           *[masculine] ਖੇਡੇ
        }
    }।
shiesta-take-up =
    ਕੋਈ ਪੱਤਾ ਨਹੀਂ ਚੱਲਿਆ: { doer } ਢੇਰ ਦੇ ਨਾਲ { shiesta-set } ਵੀ { $count ->
        [1] { $rank-gender ->
            [feminine] ਚੁੱਕੀ
           *[masculine] ਚੁੱਕਿਆ
        }
       *[other] { $rank-gender ->
            [feminine] ਚੁੱਕੀਆਂ
           *[masculine] ਚੁੱਕੇ
        }
    }।
shiesta-flip =
    { doer } { $card } { $fits ->
        [yes] { $card-gender ->
            [feminine] ਪਲਟੀ। ਇਹ ਚੱਲਦੀ ਹੈ!
           *[masculine] ਪਲਟਿਆ। ਇਹ ਚੱਲਦਾ ਹੈ!
        }
       *[no] { $card-gender ->
            [feminine] ਪਲਟੀ। ਇਹ ਨਹੀਂ ਚੱਲਦੀ।
           *[masculine] ਪਲਟਿਆ। ਇਹ ਨਹੀਂ ਚੱਲਦਾ।
        }
    }
shiesta-pickup =
    { $cause ->
        [three] ਤਿੱਕੀ ਕਰਕੇ { has-to } { $count ->
            [1] ਇੱਕ ਪੱਤਾ ਚੁੱਕਣਾ ਪਿਆ।
           *[other] { $count } ਪੱਤੇ ਚੁੱਕਣੇ ਪਏ।
        }
       *[other] { doer } { card-count }।
    }
shiesta-burn =
    { $cause ->
        [four] ਇੱਕੋ ਜਿਹੇ ਚਾਰ ਪੱਤਿਆਂ ਨੇ ਢੇਰ ਸਾਫ਼ ਕਰ ਦਿੱਤਾ।
        [card] ਉਸ ਪੱਤੇ ਨੇ ਢੇਰ ਸਾਫ਼ ਕਰ ਦਿੱਤਾ।
       *[ten] ਦਹਿਲੇ ਨੇ ਢੇਰ ਸਾਫ਼ ਕਰ ਦਿੱਤਾ।
    }
shiesta-reverse = ਗੇੜਾ ਉਲਟਾ ਹੋ ਗਿਆ।
shiesta-skip =
    { $who ->
        [you] ਤੁਹਾਡੀ ਵਾਰੀ ਕੱਟੀ ਗਈ।
       *[other] { $name } ਦੀ ਵਾਰੀ ਕੱਟੀ ਗਈ।
    }
shiesta-again =
    { $who ->
        [you] ਹੁਣ ਫਿਰ ਤੁਹਾਡੀ ਵਾਰੀ ਹੈ।
       *[other] ਹੁਣ ਫਿਰ { $name } ਦੀ ਵਾਰੀ ਹੈ।
    }
shiesta-out =
    { doer } { $place ->
        [1] ਪਹਿਲੇ
        [2] ਦੂਜੇ
        [3] ਤੀਜੇ
        [4] ਚੌਥੇ
       *[other] { $place }ਵੇਂ
    } ਨੰਬਰ ’ਤੇ ਪੱਤੇ ਮੁਕਾ ਲਏ!

shiesta-ask-exchange = ਆਪਣੇ ਵਧੀਆ ਪੱਤੇ ਸਿੱਧੇ ਰੱਖੋ
shiesta-ask-ready = ਦੱਸੋ ਕਿ ਤੁਸੀਂ ਤਿਆਰ ਹੋ
shiesta-wait-exchange = ਸਾਰਿਆਂ ਦੇ ਤਿਆਰ ਹੋਣ ਦੀ ਉਡੀਕ ਹੈ
shiesta-ask-open = ਤੁਹਾਡੀ ਵਾਰੀ: { $rank } ਖੇਡੋ
shiesta-ask-any = ਤੁਹਾਡੀ ਵਾਰੀ: ਕੋਈ ਵੀ ਪੱਤਾ ਖੇਡੋ
shiesta-ask-normal = ਤੁਹਾਡੀ ਵਾਰੀ: ਨਵਾਂ ਢੇਰ ਸ਼ੁਰੂ ਕਰੋ
shiesta-ask-higher = ਤੁਹਾਡੀ ਵਾਰੀ: { $top } ਕੱਟੋ
shiesta-ask-equal = ਤੁਹਾਡੀ ਵਾਰੀ: { $top } ਜਾਂ ਉਸ ਤੋਂ ਵੱਡਾ ਖੇਡੋ
shiesta-ask-lower = ਤੁਹਾਡੀ ਵਾਰੀ: ਸੱਤੇ ਤੋਂ ਛੋਟਾ ਖੇਡੋ
shiesta-ask-at-most = ਤੁਹਾਡੀ ਵਾਰੀ: { $top } ਜਾਂ ਉਸ ਤੋਂ ਛੋਟਾ ਖੇਡੋ
shiesta-ask-special = ਤੁਹਾਡੀ ਵਾਰੀ: ਕੋਈ ਖ਼ਾਸ ਪੱਤਾ ਖੇਡੋ
shiesta-ask-flip = ਤੁਹਾਡੀ ਵਾਰੀ: ਇੱਕ ਪੱਤਾ ਪਲਟੋ
shiesta-ask-pickup = ਕੋਈ ਪੱਤਾ ਨਹੀਂ ਚੱਲਦਾ: ਢੇਰ ਚੁੱਕੋ
shiesta-ask-take_up = ਢੇਰ ਦੇ ਨਾਲ ਇੱਕ ਪੱਤਾ ਵੀ ਚੁੱਕੋ

## Why a move, a house rule or a position is refused

refuse-shiesta-needs-heads-up = ਸ਼ੀਸਟਾ ਲਈ ਘੱਟੋ-ਘੱਟ 3 ਖਿਡਾਰੀ ਚਾਹੀਦੇ ਹਨ। ਇੱਕ ਹੋਰ ਜੋੜੋ, ਜਾਂ ਦੋ ਜਣਿਆਂ ਨੂੰ ਖੇਡਣ ਦਿਓ।
refuse-shiesta-needs-heads-up-flags = ਸ਼ੀਸਟਾ ਲਈ ਘੱਟੋ-ਘੱਟ 3 ਖਿਡਾਰੀ ਚਾਹੀਦੇ ਹਨ। ਇੱਕ ਹੋਰ ਜੋੜੋ, ਜਾਂ ਦੋ ਜਣਿਆਂ ਨੂੰ ਖੇਡਣ ਦਿਓ (ਘਰੇਲੂ ਨਿਯਮ heads_up)।
refuse-shiesta-needs-two-decks = ਇੱਕ ਤਾਸ਼ ਵਿੱਚ { $players } ਖਿਡਾਰੀਆਂ ਜੋਗੇ ਪੱਤੇ ਨਹੀਂ। ਦੋ ਤਾਸ਼ਾਂ ਵਰਤੋ।
refuse-shiesta-needs-two-decks-flags = ਇੱਕ ਤਾਸ਼ ਵਿੱਚ { $players } ਖਿਡਾਰੀਆਂ ਜੋਗੇ ਪੱਤੇ ਨਹੀਂ: ਇਸ ਨਾਲ 5 ਜਣੇ ਖੇਡ ਸਕਦੇ ਹਨ। ਦੋ ਤਾਸ਼ਾਂ ਵਰਤੋ (ਘਰੇਲੂ ਨਿਯਮ decks=2)।
refuse-shiesta-not-enough-cards = ਇੱਕ ਤਾਸ਼ ਨਾਲ ਪੰਜ ਖਿਡਾਰੀਆਂ ਦੇ ਹੱਥ ਵਿੱਚ ਪੰਜ-ਪੰਜ ਪੱਤੇ ਨਹੀਂ ਆਉਂਦੇ। ਹੱਥ ਵਿੱਚ ਚਾਰ ਪੱਤੇ ਰੱਖੋ, ਜਾਂ ਦੋ ਤਾਸ਼ਾਂ ਵਰਤੋ।
refuse-shiesta-not-enough-cards-flags = ਪੱਤੇ ਘੱਟ ਹਨ: ਪੰਜ ਖਿਡਾਰੀਆਂ ਨੂੰ ਪੰਜ-ਪੰਜ ਦੇਣ ਲਈ { $needed } ਚਾਹੀਦੇ ਹਨ, ਤਾਸ਼ ਵਿੱਚ { $deck } ਹਨ। ਹੱਥ ਵਿੱਚ ਚਾਰ ਰੱਖੋ (hand=4), ਜਾਂ ਦੋ ਤਾਸ਼ਾਂ ਵਰਤੋ (decks=2)।
refuse-shiesta-two-powers = ਘਰੇਲੂ ਨਿਯਮ { $first } ਅਤੇ { $second } ਦੋਵੇਂ { $rank-oblique } ਨੂੰ ਤਾਕਤ ਦਿੰਦੇ ਹਨ, ਪਰ ਇੱਕ ਪੱਤੇ ਦੀ ਇੱਕੋ ਤਾਕਤ ਹੋ ਸਕਦੀ ਹੈ। ਇਨ੍ਹਾਂ ਵਿੱਚੋਂ ਇੱਕ ਬਦਲੋ: { $freed } ਨਾਲ ਪਹਿਲੀ ਤਾਕਤ ਹਟ ਜਾਂਦੀ ਹੈ।
refuse-shiesta-always-special = ਘਰੇਲੂ ਨਿਯਮ { $rule } { $given } ਨਹੀਂ ਹੋ ਸਕਦਾ: { $given } ਪਹਿਲਾਂ ਹੀ ਖ਼ਾਸ ਪੱਤਾ ਹੈ, ਅਤੇ ਇੱਕ ਪੱਤੇ ਦੀ ਇੱਕੋ ਤਾਕਤ ਹੋ ਸਕਦੀ ਹੈ। ਇਹ ਹੋ ਸਕਦਾ ਹੈ: { $known }।

refuse-shiesta-still-exchanging = ਬਾਜ਼ੀ ਉਦੋਂ ਸ਼ੁਰੂ ਹੋਵੇਗੀ ਜਦੋਂ ਸਾਰੇ ਤਿਆਰ ਹੋਣਗੇ।
refuse-shiesta-exchange-over = ਪੱਤੇ ਬਦਲਣ ਦਾ ਵੇਲਾ ਲੰਘ ਗਿਆ: ਬਾਜ਼ੀ ਸ਼ੁਰੂ ਹੋ ਚੁੱਕੀ ਹੈ।
refuse-shiesta-already-ready = ਤੁਸੀਂ ਪਹਿਲਾਂ ਹੀ ਕਹਿ ਚੁੱਕੇ ਹੋ ਕਿ ਤੁਸੀਂ ਤਿਆਰ ਹੋ।
refuse-shiesta-too-many-exchanges = ਤੁਸੀਂ { $most } ਵਾਰ ਪੱਤੇ ਬਦਲ ਚੁੱਕੇ ਹੋ। ਹੁਣ “ਤਿਆਰ” ਕਹੋ।
refuse-shiesta-not-in-hand = ਤੁਹਾਡੇ ਹੱਥ ਵਿੱਚ { $name } ਨਹੀਂ ਹੈ।
refuse-shiesta-not-face-up = ਤੁਹਾਡੇ ਸਿੱਧੇ ਪੱਤਿਆਂ ਵਿੱਚ { $name } ਨਹੀਂ ਹੈ।
refuse-shiesta-named-too-often = ਚਾਲ ਵਿੱਚ { $name } ਓਨੀ ਵਾਰ ਤੋਂ ਵੱਧ ਲਿਖਿਆ ਹੈ ਜਿੰਨੀ ਵਾਰ ਤੁਹਾਡੇ ਕੋਲ ਹੈ।
refuse-shiesta-hand-first = ਪਹਿਲਾਂ ਹੱਥ ਵਾਲੇ ਪੱਤੇ ਖੇਡੋ।
refuse-shiesta-face-up-first = ਪਹਿਲਾਂ ਆਪਣੇ ਸਿੱਧੇ ਪੱਤੇ ਖੇਡੋ।
refuse-shiesta-must-flip = ਸਿਰਫ਼ ਪੁੱਠੇ ਪੱਤੇ ਬਚੇ ਹਨ: ਇੱਕ ਪਲਟੋ।
refuse-shiesta-no-such-flip = ਉਸ ਥਾਂ ਕੋਈ ਪੁੱਠਾ ਪੱਤਾ ਨਹੀਂ। ਗਿਣਤੀ 0 ਤੋਂ ਸ਼ੁਰੂ ਹੁੰਦੀ ਹੈ।
refuse-shiesta-mixed-ranks = ਇਕੱਠੇ ਖੇਡੇ ਪੱਤੇ ਇੱਕੋ ਅੰਕ ਦੇ ਹੋਣੇ ਚਾਹੀਦੇ ਹਨ।
refuse-shiesta-set-too-large = ਇੱਕੋ ਅੰਕ ਦੇ ਇੰਨੇ ਪੱਤੇ ਨਹੀਂ ਹੁੰਦੇ।
refuse-shiesta-nothing-to-pick-up = ਚੁੱਕਣ ਲਈ ਕੋਈ ਢੇਰ ਨਹੀਂ ਹੈ।
refuse-shiesta-open-with-lowest = ਆਪਣੇ ਸਭ ਤੋਂ ਛੋਟੇ ਆਮ ਪੱਤੇ ਨਾਲ ਸ਼ੁਰੂ ਕਰੋ: { $rank }।
refuse-shiesta-start-with-normal =
    ਜਦੋਂ ਤੱਕ ਤੁਹਾਡੇ ਕੋਲ ਆਮ ਪੱਤਾ ਹੈ, { $rank } ਢੇਰ ਸ਼ੁਰੂ ਨਹੀਂ ਕਰ { $rank-gender ->
        [feminine] ਸਕਦੀ
       *[masculine] ਸਕਦਾ
    }।
refuse-shiesta-does-not-beat =
    ਉੱਪਰ { $top } ਹੈ; { $rank } ਉਸ ਨੂੰ ਨਹੀਂ { $rank-gender ->
        [feminine] ਕੱਟਦੀ
       *[masculine] ਕੱਟਦਾ
    }।
refuse-shiesta-must-go-lower = { $top-oblique } ਤੋਂ ਬਾਅਦ ਛੋਟਾ ਪੱਤਾ ਖੇਡਣਾ ਪੈਂਦਾ ਹੈ, ਪਰ { $rank } ਵੱਡਾ ਪੱਤਾ ਹੈ।
refuse-shiesta-seven-too-low = { $rank } ਖ਼ਾਸ ਪੱਤਾ ਤਾਂ ਹੈ, ਪਰ { $top-oblique } ਤੋਂ ਛੋਟਾ ਪੱਤਾ ਹੋਣ ਕਰਕੇ ਉਸ ’ਤੇ ਨਹੀਂ { $rank-gender ->
            [feminine] ਚੱਲਦੀ
           *[masculine] ਚੱਲਦਾ
        }।
refuse-shiesta-no-ten-on-seven = ਘਰੇਲੂ ਨਿਯਮਾਂ ਮੁਤਾਬਕ { $top-oblique } ’ਤੇ ਦਹਿਲਾ ਨਹੀਂ ਚੱਲਦਾ।
refuse-shiesta-must-take-up = ਘਰੇਲੂ ਨਿਯਮਾਂ ਮੁਤਾਬਕ ਢੇਰ ਦੇ ਨਾਲ ਇੱਕ ਸਿੱਧਾ ਪੱਤਾ ਵੀ ਚੁੱਕਣਾ ਪੈਂਦਾ ਹੈ। ਚੁਣੋ ਕਿ ਕਿਹੜਾ।
refuse-shiesta-must-take-up-flags = ਘਰੇਲੂ ਨਿਯਮ take_up ਮੁਤਾਬਕ ਢੇਰ ਦੇ ਨਾਲ ਇੱਕ ਸਿੱਧਾ ਪੱਤਾ ਵੀ ਚੁੱਕਣਾ ਪੈਂਦਾ ਹੈ। ਜਿਹੜਾ ਚੁੱਕਣਾ ਹੈ, ਉਹ ਖੇਡੋ।

refuse-shiesta-uneven-seats = hands, up ਅਤੇ down ਵਿੱਚ ਹਰ ਸੀਟ ਲਈ ਇੱਕ-ਇੱਕ ਸੂਚੀ ਹੋਣੀ ਚਾਹੀਦੀ ਹੈ।
refuse-shiesta-row-too-long = ਸਿੱਧੇ ਜਾਂ ਪੁੱਠੇ ਪੱਤਿਆਂ ਦੀ ਕਤਾਰ ਵਿੱਚ ਵੱਧ ਤੋਂ ਵੱਧ { $most } ਪੱਤੇ ਹੁੰਦੇ ਹਨ।
refuse-shiesta-unknown-phase = “{ $given }” ਕੋਈ ਪੜਾਅ ਨਹੀਂ। ਪੜਾਅ ਇਹ ਹਨ: exchange, opening, play।
refuse-shiesta-pile-too-early = ਪਹਿਲਾ ਪੱਤਾ ਖੇਡਣ ਤੋਂ ਪਹਿਲਾਂ ਕੋਈ ਢੇਰ ਨਹੀਂ ਹੁੰਦਾ।
refuse-shiesta-never-stays =
    { $rank } ਕਦੇ ਢੇਰ ’ਤੇ ਨਹੀਂ { $rank-gender ->
        [feminine] ਰਹਿੰਦੀ
       *[masculine] ਰਹਿੰਦਾ
    }।
refuse-shiesta-four-never-stay = ਘਰੇਲੂ ਨਿਯਮਾਂ ਮੁਤਾਬਕ ਇੱਕੋ ਜਿਹੇ ਚਾਰ ਪੱਤੇ ਕਦੇ ਢੇਰ ਦੇ ਉੱਪਰ ਨਹੀਂ ਰਹਿੰਦੇ।

## The coach. Each sentence is said only where it is true

advice-flip = ਪੁੱਠੇ ਪੱਤਿਆਂ ਦਾ ਕਿਸੇ ਨੂੰ ਪਤਾ ਨਹੀਂ, ਇਸ ਲਈ ਕੋਈ ਵੀ ਪਲਟ ਲਓ।
advice-nothing-fits = ਤੁਹਾਡਾ ਕੋਈ ਪੱਤਾ ਢੇਰ ’ਤੇ ਨਹੀਂ ਚੱਲਦਾ, ਇਸ ਲਈ ਢੇਰ ਚੁੱਕਣਾ ਪਵੇਗਾ।
advice-take-up-weakest = ਕੋਈ ਪੱਤਾ ਨਹੀਂ ਚੱਲਦਾ। ਇਸ ਨਾਲ ਢੇਰ ਸਮੇਤ ਸਭ ਤੋਂ ਕਮਜ਼ੋਰ ਸਿੱਧਾ ਪੱਤਾ ਚੁੱਕਿਆ ਜਾਵੇਗਾ, ਅਤੇ ਤਕੜੇ ਪੱਤੇ ਅਖ਼ੀਰ ਲਈ ਪਏ ਰਹਿਣਗੇ।
advice-take-up = ਕੋਈ ਪੱਤਾ ਨਹੀਂ ਚੱਲਦਾ, ਇਸ ਲਈ ਢੇਰ ਦੇ ਨਾਲ { shiesta-set } ਵੀ ਚੁੱਕੋ।
advice-best-are-up = ਤੁਹਾਡੇ ਸਭ ਤੋਂ ਤਕੜੇ ਪੱਤੇ ਅਖ਼ੀਰ ਲਈ ਪਹਿਲਾਂ ਹੀ ਸਿੱਧੇ ਪਏ ਹਨ।
advice-stronger-up = ਇਸ ਨਾਲ ਵੱਧ ਤਕੜਾ ਪੱਤਾ, { $rank }, ਅਖ਼ੀਰ ਲਈ ਸਿੱਧਾ ਰੱਖਿਆ ਜਾਵੇਗਾ।
advice-set-up = ਇਸ ਨਾਲ ਤੁਸੀਂ ਸਿੱਧੇ ਪੱਤਿਆਂ ਵਿੱਚੋਂ { $ranks } ਇੱਕੋ ਵਾਰੀ ਵਿੱਚ ਖੇਡ ਸਕੋਗੇ।
advice-set-in-hand = ਇਸ ਨਾਲ ਤੁਸੀਂ ਹੱਥ ਵਿੱਚੋਂ { $ranks } ਇੱਕੋ ਵਾਰੀ ਵਿੱਚ ਖੇਡ ਸਕੋਗੇ।
advice-last-cards = ਇਹ ਖੇਡੋ ਤਾਂ ਤੁਹਾਡੇ ਸਾਰੇ ਪੱਤੇ ਮੁੱਕ ਜਾਣਗੇ!
advice-pickup =
    { $count ->
        [1] ਅਗਲੇ ਖਿਡਾਰੀ ਨੂੰ ਢੇਰ ਵਾਲਾ ਪੱਤਾ ਚੁੱਕਣਾ ਪਵੇਗਾ।
       *[other] ਅਗਲੇ ਖਿਡਾਰੀ ਨੂੰ { $count } ਪੱਤੇ ਚੁੱਕਣੇ ਪੈਣਗੇ।
    }
advice-burn =
    { $count ->
        [1] ਇਹ ਪੱਤਾ ਬਾਜ਼ੀ ਤੋਂ ਬਾਹਰ ਹੋ ਜਾਵੇਗਾ ਅਤੇ ਤੁਹਾਨੂੰ ਮੁੜ ਨਹੀਂ ਚੁੱਕਣਾ ਪਵੇਗਾ।
       *[other] ਇਸ ਨਾਲ { $count } ਪੱਤੇ ਬਾਜ਼ੀ ਤੋਂ ਬਾਹਰ ਹੋ ਜਾਣਗੇ ਅਤੇ ਤੁਹਾਨੂੰ ਕਦੇ ਨਹੀਂ ਚੁੱਕਣੇ ਪੈਣਗੇ।
    }
advice-blocks-hand = ਖੇਡੇ ਅਤੇ ਚੁੱਕੇ ਗਏ ਪੱਤਿਆਂ ਤੋਂ ਪਤਾ ਲੱਗਦਾ ਹੈ ਕਿ ਅਗਲੇ ਖਿਡਾਰੀ ਦੇ ਹੱਥ ਦਾ ਕੋਈ ਪੱਤਾ ਇਸ ’ਤੇ ਨਹੀਂ ਚੱਲਦਾ।
advice-blocks-row = ਅਗਲੇ ਖਿਡਾਰੀ ਦਾ ਕੋਈ ਵੀ ਸਿੱਧਾ ਪੱਤਾ ਇਸ ’ਤੇ ਨਹੀਂ ਚੱਲਦਾ।
advice-sheds-set = ਇਸ ਨਾਲ ਇੱਕੋ ਵਾਰੀ ਵਿੱਚ { $count } ਪੱਤੇ ਨਿਕਲ ਜਾਣਗੇ।
advice-plays-again = ਇਸ ਤੋਂ ਬਾਅਦ ਫਿਰ ਤੁਹਾਡੀ ਹੀ ਵਾਰੀ ਆਵੇਗੀ।
advice-only-rank = ਹੁਣ ਤੁਸੀਂ ਸਿਰਫ਼ { $rank } ਹੀ ਖੇਡ ਸਕਦੇ ਹੋ।
advice-weakest = ਚੱਲਣ ਵਾਲੇ ਪੱਤਿਆਂ ਵਿੱਚੋਂ ਇਹ ਸਭ ਤੋਂ ਕਮਜ਼ੋਰ ਹੈ, ਇਸ ਲਈ ਤਕੜੇ ਪੱਤੇ ਤੁਹਾਡੇ ਕੋਲ ਬਚੇ ਰਹਿਣਗੇ।

## Why one choice is better than another, and a review's names for them

advice-flip-may-fit = ਹੋ ਸਕਦਾ ਹੈ ਪੁੱਠਾ ਪੱਤਾ ਢੇਰ ’ਤੇ ਚੱਲ ਜਾਵੇ, ਫਿਰ ਢੇਰ ਨਹੀਂ ਚੁੱਕਣਾ ਪਵੇਗਾ।
advice-leaves-pile =
    { $count ->
        [1] ਇਸ ਨਾਲ ਪੱਤਾ ਚੁੱਕਣ ਦੀ ਥਾਂ ਤੁਹਾਡਾ ਪੱਤਾ ਨਿਕਲੇਗਾ।
       *[other] ਇਸ ਨਾਲ ਤੁਹਾਨੂੰ { $count } ਪੱਤੇ ਨਹੀਂ ਚੁੱਕਣੇ ਪੈਣਗੇ।
    }
advice-takes-special = ਢੇਰ ਵਿੱਚ ਇੱਕ ਖ਼ਾਸ ਪੱਤਾ, { $rank }, ਹੈ ਜੋ ਇਸ ਨਾਲ ਤੁਹਾਨੂੰ ਮਿਲ ਜਾਵੇਗਾ।
advice-keeps-card =
    ਇਸ ਨਾਲ ਤੁਹਾਡੇ ਕੋਲ { $rank } ਬਾਅਦ ਲਈ { $rank-gender ->
        [feminine] ਬਚੀ ਰਹੇਗੀ
       *[masculine] ਬਚਿਆ ਰਹੇਗਾ
    }।
advice-sheds-more = ਇਸ ਨਾਲ { $fewer } ਦੀ ਥਾਂ { $count } ਪੱਤੇ ਨਿਕਲਣਗੇ।
advice-spends-weaker = { $rank } ਖੇਡਣ ਨਾਲ ਵੱਧ ਤਕੜਾ ਪੱਤਾ, { $kept }, ਬਾਅਦ ਲਈ ਬਚਿਆ ਰਹੇਗਾ।
advice-saves-special = { $rank } ਖੇਡਣ ਨਾਲ ਖ਼ਾਸ ਪੱਤਾ, { $kept }, ਲੋੜ ਵੇਲੇ ਲਈ ਬਚਿਆ ਰਹੇਗਾ।
advice-keeps-set = ਇਸ ਨਾਲ ਜੋੜੀ ਨਹੀਂ ਟੁੱਟੇਗੀ, ਅਤੇ ਤੁਸੀਂ { $ranks } ਇੱਕੋ ਵਾਰੀ ਵਿੱਚ ਖੇਡ ਸਕੋਗੇ।
advice-turns-round = ਇਸ ਨਾਲ ਗੇੜਾ ਉਲਟਾ ਹੋ ਜਾਵੇਗਾ, ਅਤੇ ਅਗਲੀ ਵਾਰੀ ਕਿਸੇ ਹੋਰ ਦੀ ਆਵੇਗੀ।
advice-harder-to-follow = { $rank } ਖੇਡਣ ਨਾਲੋਂ ਇਸ ’ਤੇ ਘੱਟ ਪੱਤੇ ਚੱਲਦੇ ਹਨ, ਇਸ ਲਈ ਅਗਲੇ ਖਿਡਾਰੀ ਨੂੰ ਔਖ ਹੋਵੇਗੀ।
advice-leaves-stronger-up = ਢੇਰ ਦੇ ਨਾਲ { $rank } ਚੁੱਕਣ ਨਾਲ ਵੱਧ ਤਕੜਾ ਪੱਤਾ, { $kept }, ਸਿੱਧਾ ਪਿਆ ਰਹੇਗਾ।
advice-leaves-fewer-up = ਇਸ ਨਾਲ ਅਜਿਹੇ ਸਿੱਧੇ ਪੱਤੇ ਘੱਟ ਬਚਣਗੇ ਜੋ ਤੁਹਾਨੂੰ ਫਿਰ ਫਸਾ ਸਕਣ।
plan-shiesta-row = ਇਹ ਪੱਤੇ ਸਿੱਧੇ ਰੱਖੋ
plan-shiesta-play = { shiesta-set } ਖੇਡੋ
plan-shiesta-take-up = ਢੇਰ ਦੇ ਨਾਲ { shiesta-set } ਚੁੱਕੋ
plan-shiesta-flip = ਪੁੱਠਾ ਪੱਤਾ ਪਲਟੋ

## The lesson, in short sentences for a child of seven

lesson-shiesta-higher-title = ਵੱਡਾ ਪੱਤਾ
lesson-shiesta-higher = ਜਿੱਤਣ ਲਈ ਆਪਣੇ ਸਾਰੇ ਪੱਤੇ ਮੁਕਾਓ। ਅੱਠੇ (8) ਤੋਂ ਵੱਡਾ ਪੱਤਾ ਛੂਹੋ।
lesson-shiesta-higher-done = ਸ਼ਾਬਾਸ਼! ਅੰਕਾਂ ਤੋਂ ਵੱਡੇ ਹਨ ਗੋਲਾ (J), ਬੇਗੀ (Q), ਬਾਦਸ਼ਾਹ (K), ਅਤੇ ਸਭ ਤੋਂ ਵੱਡਾ ਯੱਕਾ (A)।

lesson-shiesta-set-title = ਜੋੜੀ
lesson-shiesta-set = ਇੱਕੋ ਅੰਕ ਦੇ ਪੱਤੇ ਇਕੱਠੇ ਚੱਲਦੇ ਹਨ। ਦੋਵੇਂ ਨਹਿਲੇ (9) ਖੇਡੋ।
lesson-shiesta-set-done = ਇੱਕੋ ਵਾਰੀ ਵਿੱਚ ਦੋ ਪੱਤੇ ਨਿਕਲ ਗਏ! ਦੋ ਨਵੇਂ ਖਿੱਚ ਕੇ ਹੱਥ ਵਿੱਚ ਫਿਰ ਪੰਜ ਹੋ ਗਏ।

lesson-shiesta-stuck-title = ਫਸ ਗਏ
lesson-shiesta-stuck = ਓਹੋ! ਤੁਹਾਡਾ ਕੋਈ ਪੱਤਾ ਬਾਦਸ਼ਾਹ ਨੂੰ ਨਹੀਂ ਕੱਟਦਾ। ਢੇਰ ਚੁੱਕੋ।
lesson-shiesta-stuck-done = ਹੁਣ ਇਹ ਪੱਤੇ ਤੁਹਾਡੇ ਹਨ। ਆਓ ਚਾਰ ਖ਼ਾਸ ਪੱਤੇ ਦੇਖੀਏ ਜੋ ਤੁਹਾਨੂੰ ਬਚਾ ਸਕਦੇ ਹਨ।

lesson-shiesta-two-title = ਮਨਮੌਜੀ ਦੁੱਕੀ
lesson-shiesta-two = ਦੁੱਕੀ (2) ਹਰ ਪੱਤੇ ’ਤੇ ਚੱਲਦੀ ਹੈ, ਯੱਕੇ ’ਤੇ ਵੀ। ਖੇਡ ਕੇ ਦੇਖੋ!
lesson-shiesta-two-done = ਅਤੇ ਦੁੱਕੀ ’ਤੇ ਹਰ ਪੱਤਾ ਚੱਲਦਾ ਹੈ, ਨਿੱਕਾ ਜਿਹਾ ਚੌਕਾ ਵੀ।

lesson-shiesta-three-title = ਸ਼ਰਾਰਤੀ ਤਿੱਕੀ
lesson-shiesta-three = ਤਿੱਕੀ (3) ਵੀ ਹਰ ਪੱਤੇ ’ਤੇ ਚੱਲਦੀ ਹੈ। ਇਸ ਨੂੰ ਖੇਡੋ ਅਤੇ { $name } ਵੱਲ ਦੇਖੋ।
lesson-shiesta-three-done = ਤਿੱਕੀ ਅਗਲੇ ਖਿਡਾਰੀ ਨੂੰ ਸਾਰਾ ਢੇਰ ਚੁਕਾ ਦਿੰਦੀ ਹੈ!

lesson-shiesta-seven-title = ਉਲਟਾ ਸੱਤਾ
lesson-shiesta-seven = ਸੱਤਾ (7) ਸਿਰਫ਼ ਸੱਤੇ ਜਾਂ ਛੋਟੇ ਪੱਤੇ ’ਤੇ ਚੱਲਦਾ ਹੈ। ਆਪਣਾ ਸੱਤਾ ਖੇਡੋ।
lesson-shiesta-seven-done = ਗੇੜਾ ਉਲਟਾ ਹੋ ਗਿਆ, ਅਤੇ { $other } ਨੂੰ ਸੱਤੇ ਤੋਂ ਛੋਟਾ ਪੱਤਾ ਖੇਡਣਾ ਪਿਆ।

lesson-shiesta-ten-title = ਤਕੜਾ ਦਹਿਲਾ
lesson-shiesta-ten = ਕਿੰਨਾ ਵੱਡਾ ਢੇਰ! ਇਸ ’ਤੇ ਆਪਣਾ ਦਹਿਲਾ (10) ਖੇਡੋ।
lesson-shiesta-ten-done = ਛੂ-ਮੰਤਰ! ਦਹਿਲਾ ਹਰ ਪੱਤੇ ’ਤੇ ਚੱਲਦਾ ਹੈ ਅਤੇ ਢੇਰ ਸਾਫ਼ ਕਰ ਦਿੰਦਾ ਹੈ।

lesson-shiesta-exchange-title = ਤਿਆਰੀ
lesson-shiesta-exchange = ਬਾਜ਼ੀ ਤੋਂ ਪਹਿਲਾਂ ਵਧੀਆ ਪੱਤੇ ਸਿੱਧੇ ਰੱਖੋ। ਆਪਣਾ ਯੱਕਾ (A) ਛੂਹੋ, ਫਿਰ ਚੌਕਾ (4)।
lesson-shiesta-ready = ਯੱਕਾ ਅਖ਼ੀਰ ਲਈ ਸਾਂਭਿਆ ਗਿਆ। ਹੁਣ ਦੱਸੋ ਕਿ ਤੁਸੀਂ ਤਿਆਰ ਹੋ।
lesson-shiesta-open = ਪਹਿਲੀ ਵਾਰੀ ਸਭ ਤੋਂ ਨਿੱਕੇ ਖਿਡਾਰੀ ਦੀ। ਆਪਣਾ ਸਭ ਤੋਂ ਛੋਟਾ ਆਮ ਪੱਤਾ, ਚੌਕਾ (4), ਖੇਡੋ।
lesson-shiesta-exchange-done = ਹਰ ਬਾਜ਼ੀ ਇੰਝ ਸ਼ੁਰੂ ਹੁੰਦੀ ਹੈ। ਹੁਣ ਦੇਖੋ ਕਿ ਮੁੱਕਦੀ ਕਿਵੇਂ ਹੈ।

lesson-shiesta-rows-title = ਤਿੰਨ ਕਤਾਰਾਂ
lesson-shiesta-hand = ਪਹਿਲਾਂ ਹੱਥ ਵਾਲੇ ਪੱਤੇ। ਆਪਣਾ ਛਿੱਕਾ (6) ਖੇਡੋ।
lesson-shiesta-up = ਹੱਥ ਖ਼ਾਲੀ! ਹੁਣ ਸਿੱਧੇ ਪੱਤਿਆਂ ਦੀ ਵਾਰੀ। ਆਪਣਾ ਗੋਲਾ (J) ਖੇਡੋ।
lesson-shiesta-down = ਅਖ਼ੀਰ ਵਿੱਚ ਪੁੱਠਾ ਪੱਤਾ। ਨਾ ਚੱਲਿਆ ਤਾਂ ਢੇਰ ਚੁੱਕਣਾ ਪਵੇਗਾ। ਪਲਟੋ!
lesson-shiesta-rows-done = ਯੱਕਾ! ਤੁਹਾਡੇ ਸਾਰੇ ਪੱਤੇ ਮੁੱਕ ਗਏ, ਤੁਸੀਂ ਜਿੱਤ ਗਏ!

## In the browser

page-about-shiesta = ਉੱਪਰਲਾ ਪੱਤਾ ਕੱਟੋ, ਨਹੀਂ ਤਾਂ ਢੇਰ ਚੁੱਕੋ। 3 ਤੋਂ 5 ਜਣੇ।
ui-shiesta-ready = ਤਿਆਰ
ui-shiesta-pickup = ਢੇਰ ਚੁੱਕੋ
ui-shiesta-tip = ਬਦਲਣ ਲਈ ਹੱਥ ਦਾ ਇੱਕ ਪੱਤਾ ਛੂਹੋ, ਫਿਰ ਇੱਕ ਸਿੱਧਾ ਪੱਤਾ।
ui-shiesta-row = ਮੇਜ਼ ’ਤੇ ਤੁਹਾਡੇ ਪੱਤੇ
ui-shiesta-play-1-of-2 = ਇੱਕ ਖੇਡੋ
ui-shiesta-play-2-of-2 = ਦੋਵੇਂ ਖੇਡੋ
ui-shiesta-play = { $count } ਖੇਡੋ
ui-shiesta-all = ਸਾਰੇ { $count }
ui-shiesta-take-up-tip = ਕੁਝ ਨਹੀਂ ਚੱਲਦਾ। ਪੱਤਾ ਛੂਹੋ: ਉਹ ਵੀ ਤੁਹਾਡੇ ਹੱਥ ਵਿੱਚ ਆਵੇਗਾ।
ui-shiesta-take-up = { $count } ਚੁੱਕੋ
ui-shiesta-is-ready = ਤਿਆਰ
ui-shiesta-place = ਪੱਤੇ ਮੁੱਕ ਗਏ, ਨੰਬਰ { $count } ’ਤੇ
ui-shiesta-last = ਫਾਡੀ
ui-shiesta-clockwise = ਗੇੜਾ ਖੱਬੇ ਪਾਸੇ ਨੂੰ ਹੈ
ui-shiesta-anticlockwise = ਗੇੜਾ ਸੱਜੇ ਪਾਸੇ ਨੂੰ ਹੈ
ui-mark-pickup = ਢੇਰ ਚੁਕਾਵੇ
ui-mark-mirror = ਆਰ-ਪਾਰ ਦਿਸੇ
ui-mark-lower = ਅੱਗੇ ਛੋਟਾ ਚੱਲੇ
ui-mark-skip = ਵਾਰੀ ਕੱਟੇ
ui-mark-reverse = ਗੇੜਾ ਉਲਟਾਵੇ
ui-mark-burn = ਢੇਰ ਸਾਫ਼ ਕਰੇ

## In the replay

ui-shiesta-up = ਸਿੱਧੇ
ui-shiesta-down = ਪੁੱਠੇ

## In the terminal

replay-up = ਸਿੱਧੇ { $cards }
replay-down = ਪੁੱਠੇ { $cards }
terminal-title-up = ਸਿੱਧੇ
terminal-title-down = ਪੁੱਠੇ
terminal-card-that-counts = ਅਸਲ ਪੱਤਾ:
terminal-way-down = ਗੇੜਾ ↓
terminal-way-up = ਗੇੜਾ ↑
terminal-out = ਪੱਤੇ ਮੁੱਕੇ, ਨੰਬਰ { $place } ’ਤੇ

terminal-choice-ready = ਤਿਆਰ
terminal-choice-pickup = ਢੇਰ ਚੁੱਕੋ
terminal-choice-take-up = ਢੇਰ ਚੁੱਕੋ, ਅਤੇ ਨਾਲ
terminal-choice-flip =
    { $place ->
        [0] ਪਹਿਲਾ ਪੱਤਾ
        [1] ਦੂਜਾ ਪੱਤਾ
       *[2] ਤੀਜਾ ਪੱਤਾ
    }
terminal-two-to-exchange = ਬਦਲਣ ਲਈ ਇੱਕ ਹੱਥ ਵਾਲਾ ਅਤੇ ਇੱਕ ਸਿੱਧਾ ਪੱਤਾ ਲਿਖੋ। ਬਾਜ਼ੀ ਸ਼ੁਰੂ ਕਰਨ ਲਈ “ਤਿਆਰ” ਲਿਖੋ।

terminal-word-ready = ਤਿਆਰ
terminal-word-exchange = ਬਦਲੋ
terminal-word-pickup = ਚੁੱਕੋ, ਢੇਰ ਚੁੱਕੋ
terminal-word-flip = ਪਲਟੋ

## The lobby's picker of house rules

picker-shiesta-rank-2 = ਦੁੱਕੀ (2) ਹਰ ਪੱਤੇ ’ਤੇ ਚੱਲਦੀ ਹੈ, ਅਤੇ ਉਸ ’ਤੇ ਕੋਈ ਵੀ ਪੱਤਾ ਚੱਲਦਾ ਹੈ।
picker-shiesta-rank-10 = ਦਹਿਲਾ (10) ਢੇਰ ਸਾਫ਼ ਕਰਦਾ ਹੈ।
picker-shiesta-playing = ਢੇਰ ’ਤੇ ਖੇਡਣਾ
picker-shiesta-picking-up = ਢੇਰ ਚੁੱਕਣਾ
picker-shiesta-start-and-end = ਸ਼ੁਰੂਆਤ ਅਤੇ ਅੰਤ
picker-shiesta-dealing = ਖਿਡਾਰੀ ਅਤੇ ਪੱਤਿਆਂ ਦੀ ਵੰਡ
