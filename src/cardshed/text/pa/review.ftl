### Looking back through a finished game.

review-heading = ਬਾਜ਼ੀ ਕਿਵੇਂ ਚੱਲੀ
review-to-table = ਵਾਪਸ ਮੇਜ਼ ’ਤੇ
review-all-cards = ਸਾਰੇ ਪੱਤੇ, ਸਿੱਧੇ ਕਰਕੇ
review-hand = ਹੱਥ ਵਿੱਚ
review-pile = ਢੇਰ
review-draw = ਗੱਡੀ, ਉੱਪਰਲਾ ਪੱਤਾ ਪਹਿਲਾਂ
review-empty = ਕੋਈ ਪੱਤਾ ਨਹੀਂ
review-must-shuffle = ਗੱਡੀ ਮੁੱਕ ਗਈ ਹੈ।

review-step = ਚਾਲ
review-first = ਸ਼ੁਰੂ ’ਤੇ ਜਾਓ
review-previous = ਪਿਛਲੀ ਚਾਲ
review-play = ਆਪੇ ਚੱਲਣ ਦਿਓ
review-next = ਅਗਲੀ ਚਾਲ
review-last = ਅਖ਼ੀਰ ’ਤੇ ਜਾਓ
review-keys = ← ਅਤੇ → ਨਾਲ ਚਾਲ ਬਦਲੋ। ਸਪੇਸ ਨਾਲ ਚਲਾਓ ਜਾਂ ਰੋਕੋ।

review-record = ਰਿਕਾਰਡ
review-record-about = ਇੱਕ ਛੋਟੀ ਫ਼ਾਈਲ, ਜਿਸ ਵਿੱਚ ਸਾਰੀ ਵੰਡ ਅਤੇ ਹਰ ਚਾਲ ਹੈ, ਤਾਂ ਜੋ ਕੋਈ ਵੀ ਬਾਜ਼ੀ ਪਰਖ ਸਕੇ।
review-download = ਰਿਕਾਰਡ ਡਾਊਨਲੋਡ ਕਰੋ

review-chances = ਕਿਸ ਦਾ ਪਲੜਾ ਭਾਰੀ ਸੀ?
review-chances-offer = ਦੇਖੋ ਕਿ ਹਰ ਚਾਲ ’ਤੇ ਕਿਸ ਦੇ ਜਿੱਤਣ ਦੀ ਕਿੰਨੀ ਸੰਭਾਵਨਾ ਸੀ, ਅਤੇ ਬਾਜ਼ੀ ਕਿੱਥੇ ਪਲਟੀ।
review-plot = ਚਾਰਟ ਬਣਾਓ
review-working = ਹਿਸਾਬ ਲੱਗ ਰਿਹਾ ਹੈ। ਕੁਝ ਸਕਿੰਟ ਲੱਗਣਗੇ…
review-turning-point = ਬਾਜ਼ੀ ਚਾਲ { $step } ’ਤੇ ਪਲਟੀ: { $name } ਦੇ ਜਿੱਤਣ ਦੀ ਸੰਭਾਵਨਾ { $before }% ਤੋਂ ਵਧ ਕੇ { $after }% ਹੋ ਗਈ।
review-no-turning-point = ਇਹ ਬਾਜ਼ੀ ਕਿਸੇ ਇੱਕ ਚਾਲ ’ਤੇ ਨਹੀਂ ਪਲਟੀ।
review-to-turning-point = ਦੇਖੋ ਬਾਜ਼ੀ ਕਿੱਥੇ ਪਲਟੀ
review-numbers = ਚਾਰਟ ਅੰਕਾਂ ਵਿੱਚ
review-chances-method = ਇਹ ਅੰਦਾਜ਼ੇ ਹਨ: ਹਰ ਚਾਲ ਤੋਂ ਅੱਗੇ ਬੋਟਾਂ ਨੇ ਬਾਜ਼ੀ ਕਈ ਵਾਰ ਅਖ਼ੀਰ ਤੱਕ ਖੇਡੀ। ਹਰ ਪੱਟੀ ਹੇਠਾਂ 0% ਤੋਂ ਉੱਪਰ 100% ਤੱਕ ਹੈ।

error-too-busy = ਬੋਟ ਚੱਲਦੀਆਂ ਬਾਜ਼ੀਆਂ ਵਿੱਚ ਰੁੱਝੇ ਹਨ। ਥੋੜ੍ਹੀ ਦੇਰ ਬਾਅਦ ਫਿਰ ਕੋਸ਼ਿਸ਼ ਕਰੋ।
error-other-game = ਇਸ ਮੇਜ਼ ’ਤੇ ਇੱਕ ਹੋਰ ਬਾਜ਼ੀ ਮੁੱਕ ਚੁੱਕੀ ਹੈ। ਉਹ ਦੇਖਣ ਲਈ ਪੰਨਾ ਦੁਬਾਰਾ ਖੋਲ੍ਹੋ।
review-unreachable = ਕਨੈਕਸ਼ਨ ਟੁੱਟ ਗਿਆ। ਫਿਰ ਕੋਸ਼ਿਸ਼ ਕਰੋ।
