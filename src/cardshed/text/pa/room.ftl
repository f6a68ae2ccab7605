### The lobby and the menu in a browser. page.ftl says what a ui- message may hold.

## Inviting

ui-invite = ਕਿਸੇ ਨੂੰ ਸੱਦੋ
ui-scan = ਜੁੜਨ ਲਈ ਸਕੈਨ ਕਰੋ ਜਾਂ ਕੋਡ ਲਿਖੋ
ui-qr = ਇਸ ਮੇਜ਼ ਦੇ ਲਿੰਕ ਦਾ QR ਕੋਡ
ui-code = ਮੇਜ਼ ਦਾ ਕੋਡ: { $what }
ui-copy = ਲਿੰਕ ਕਾਪੀ ਕਰੋ
ui-copied = ਲਿੰਕ ਕਾਪੀ ਹੋ ਗਿਆ
ui-trouble = ਫ਼ੋਨ ਨਹੀਂ ਜੁੜ ਰਹੇ?
ui-check-wifi = ਸਾਰੇ ਇੱਕੋ Wi-Fi ’ਤੇ ਹੋਣ, ਮਹਿਮਾਨਾਂ ਵਾਲੇ ਨੈੱਟਵਰਕ ’ਤੇ ਨਹੀਂ।
ui-check-vpn = ਫ਼ੋਨ ਅਤੇ ਕੰਪਿਊਟਰ ਦੋਹਾਂ ’ਤੇ VPN ਬੰਦ ਕਰੋ।
ui-check-firewall = Cardshed ਚਲਾਉਣ ਵਾਲੇ ਕੰਪਿਊਟਰ ਦੀ ਫਾਇਰਵਾਲ ਵਿੱਚ Python ਨੂੰ ਇਜਾਜ਼ਤ ਦਿਓ।
ui-other-addresses = ਜਾਂ ਕੋਈ ਹੋਰ ਪਤਾ ਅਜ਼ਮਾਓ
ui-only-here = ਇਹ ਮੇਜ਼ ਸਿਰਫ਼ ਇਸੇ ਕੰਪਿਊਟਰ ’ਤੇ ਖੁੱਲ੍ਹਦਾ ਹੈ। ਫ਼ੋਨਾਂ ਲਈ ਇਸ ਨੂੰ Wi-Fi ਨਾਲ ਜੋੜੋ ਅਤੇ cardshed ਨੂੰ --host ਤੋਂ ਬਿਨਾਂ ਚਲਾਓ।

## The lobby

ui-game = ਖੇਡ
ui-your-name = ਤੁਹਾਡਾ ਨਾਂ
ui-default-name = ਖਿਡਾਰੀ
ui-players = ਖਿਡਾਰੀ
ui-of-most = { $what } ਵਿੱਚੋਂ { $count }
ui-nobody-yet = ਹਾਲੇ ਕੋਈ ਨਹੀਂ। ਜੋ ਪਹਿਲਾਂ ਜੁੜੇ, ਉਹੀ ਮੇਜ਼ਬਾਨ।
ui-add-bot = ਬੋਟ ਜੋੜੋ
ui-bot = ਬੋਟ
ui-level-random = ਅਟਕਲ
ui-level-easy = ਸੌਖਾ
ui-level-medium = ਦਰਮਿਆਨਾ
ui-level-hard = ਔਖਾ
ui-need-players = ਇਸ ਖੇਡ ਲਈ { $count } ਖਿਡਾਰੀ ਚਾਹੀਦੇ ਹਨ। ਕਿਸੇ ਨੂੰ ਸੱਦੋ ਜਾਂ ਬੋਟ ਜੋੜੋ।
ui-deal = ਪੱਤੇ ਵੰਡੋ
ui-waiting-for = ਬਾਜ਼ੀ { $name } ਨੇ ਸ਼ੁਰੂ ਕਰਨੀ ਹੈ
ui-be-screen = ਇਸ ਨੂੰ ਸਾਂਝੀ ਸਕਰੀਨ ਬਣਾਓ
ui-take-seat = ਇਸੇ ’ਤੇ ਖੇਡੋ
ui-replay-last = ਪਿਛਲੀ ਬਾਜ਼ੀ ਦੇਖੋ
ui-standard-rules = ਆਮ ਨਿਯਮ
ui-house-rules = ਘਰੇਲੂ ਨਿਯਮ
ui-change-rules = ਨਿਯਮ ਬਦਲੋ
ui-start-from = ਕੋਈ ਸੈੱਟ ਚੁਣੋ, ਜਾਂ ਹੇਠਾਂ ਇੱਕ-ਇੱਕ ਨਿਯਮ ਬਦਲੋ
ui-changed = ਬਦਲਿਆ

## People

ui-you = ਤੁਸੀਂ
ui-host = ਮੇਜ਼ਬਾਨ
ui-away = ਗ਼ੈਰਹਾਜ਼ਰ
ui-minded = ਬੋਟ ਖੇਡ ਰਿਹਾ ਹੈ
ui-watching = ਅਗਲੀ ਬਾਜ਼ੀ ਵਿੱਚ
ui-on-this-device = ਇਸੇ ਫ਼ੋਨ ’ਤੇ
ui-is-youngest = ਉਮਰ ਸਭ ਤੋਂ ਘੱਟ
ui-is-dealer = ਵੰਡਣ ਦੀ ਵਾਰੀ
ui-make-youngest = ਉਮਰ ਸਭ ਤੋਂ ਘੱਟ ਹੈ, ਪਹਿਲੀ ਵਾਰੀ ਦਿਓ
ui-make-dealer = ਵੰਡਣ ਦੀ ਵਾਰੀ ਦਿਓ
ui-options-for = { $name } ਲਈ ਚੋਣਾਂ
ui-wins = ਜਿੱਤਾਂ: { $count }
ui-rename = ਨਾਂ ਬਦਲੋ
ui-leave = ਮੇਜ਼ ਛੱਡੋ
ui-leave-sure = ਇਹ ਥਾਂ ਛੱਡਣੀ ਹੈ?
ui-remove = ਹਟਾਓ
ui-remove-sure = { $name } ਨੂੰ ਮੇਜ਼ ਤੋਂ ਹਟਾਉਣਾ ਹੈ?
ui-mind = ਵਾਪਸੀ ਤੱਕ ਬੋਟ ਨੂੰ ਖੇਡਣ ਦਿਓ
ui-hand-seat = ਇਹ ਸੀਟ { $other } ਦੇ ਫ਼ੋਨ ਨੂੰ ਦਿਓ
ui-hand-seat-how = ਨਵਾਂ ਫ਼ੋਨ ਹੈ? ਉਸ ਤੋਂ ਕਿਸੇ ਵੀ ਨਾਂ ਨਾਲ ਜੁੜੋ, ਫਿਰ ਇੱਥੋਂ ਇਹ ਸੀਟ ਉਸ ਨੂੰ ਦੇ ਸਕਦੇ ਹੋ।

## One device passed round

ui-add-sharer = ਇਸੇ ਫ਼ੋਨ ’ਤੇ ਹੋਰ ਖਿਡਾਰੀ ਜੋੜੋ
ui-sharer-note = ਫ਼ੋਨ ਵਾਰੀ-ਵਾਰੀ ਫੜੋ; ਵਾਰੀਆਂ ਵਿਚਕਾਰ ਪੱਤੇ ਢਕੇ ਰਹਿਣਗੇ। ਸਲੈਪ ਦਾ ਫ਼ੈਸਲਾ ਪਰਚੀ ਨਾਲ ਹੋਵੇਗਾ।
ui-their-name = ਉਨ੍ਹਾਂ ਦਾ ਨਾਂ
ui-pass-to = ਫ਼ੋਨ { $name } ਨੂੰ ਦਿਓ
ui-uncover = ਮੈਂ { $name } ਹਾਂ: ਪੱਤੇ ਦਿਖਾਓ
ui-covered = ਸਭ ਦੇ ਪੱਤੇ ਢਕੇ ਹੋਏ ਹਨ

## The menu and settings

ui-menu = ਮੀਨੂ
ui-language = ਭਾਸ਼ਾ
ui-sound = ਆਵਾਜ਼ ਅਤੇ ਥਰਥਰਾਹਟ
ui-sound-on = ਚਾਲੂ
ui-sound-off = ਬੰਦ
ui-log = ਹੁਣ ਤੱਕ ਦੀ ਬਾਜ਼ੀ
ui-newest-first = ਸਭ ਤੋਂ ਨਵੀਂ ਚਾਲ ਉੱਪਰ ਹੈ
ui-abandon = ਇਹ ਬਾਜ਼ੀ ਰੱਦ ਕਰੋ
ui-abandon-sure = ਸਭ ਲਈ ਇਹ ਬਾਜ਼ੀ ਰੱਦ ਕਰਨੀ ਹੈ?
ui-settings = ਮੇਜ਼ ਦੀਆਂ ਸੈਟਿੰਗਾਂ
ui-seconds = { $count } ਸਕਿੰਟ
ui-turn-seconds = ਵਾਰੀ ਲਈ ਸਮਾਂ
ui-turn-seconds-0 = ਖੁੱਲ੍ਹਾ
ui-slap-seconds = ਹੱਥ ਮਾਰਨ ਲਈ ਸਮਾਂ
ui-pace = ਬੋਟਾਂ ਦੀ ਰਫ਼ਤਾਰ
ui-pace-slow = ਹੌਲੀ
ui-pace-normal = ਆਮ
ui-pace-quick = ਤੇਜ਼
ui-hints = ਸਲਾਹ
ui-hints-true = ਚਾਲੂ
ui-hints-false = ਬੰਦ
ui-locked = ਨਵੇਂ ਖਿਡਾਰੀ
ui-locked-false = ਜੀ ਆਇਆਂ ਨੂੰ
ui-locked-true = ਤਾਲਾ ਲਾਓ

## Beside the board

ui-hint = ਸਲਾਹ
ui-thinking = ਜ਼ਰਾ ਸੋਚਣ ਦਿਓ…
ui-latecomer = ਇਹ ਬਾਜ਼ੀ ਦੇਖੋ। ਅਗਲੀ ਵਿੱਚ ਤੁਹਾਨੂੰ ਸੀਟ ਮਿਲੇਗੀ।
ui-scores = ਅੱਜ ਦੀਆਂ ਜਿੱਤਾਂ
ui-rematch = ਇੱਕ ਬਾਜ਼ੀ ਹੋਰ
ui-replay = ਸਾਰੇ ਪੱਤੇ ਦੇਖੋ
ui-to-lobby = ਖੇਡ ਬਦਲੋ
