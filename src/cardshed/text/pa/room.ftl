### The lobby and the menu in a browser. page.ftl says what a ui- message may hold.

## Inviting

ui-invite = ਕਿਸੇ ਨੂੰ ਸੱਦੋ
ui-scan = ਜੁੜਨ ਲਈ ਸਕੈਨ ਕਰੋ ਜਾਂ ਕੋਡ ਲਿਖੋ
ui-scan-locked = ਤਾਲਾ ਲੱਗਾ ਹੈ: ਦੇਖਣ ਜਾਂ ਆਪਣੀ ਸੀਟ ਵਾਪਸ ਲੈਣ ਲਈ ਸਕੈਨ ਕਰੋ
ui-qr = ਇਸ ਮੇਜ਼ ਦੇ ਲਿੰਕ ਦਾ QR ਕੋਡ
ui-code = ਮੇਜ਼ ਦਾ ਕੋਡ: { $what }
ui-copy = ਲਿੰਕ ਕਾਪੀ ਕਰੋ
ui-copied = ਲਿੰਕ ਕਾਪੀ ਹੋ ਗਿਆ
ui-trouble = ਫ਼ੋਨ ਨਹੀਂ ਜੁੜ ਰਹੇ?
ui-check-wifi = ਸਾਰੇ ਇੱਕੋ Wi-Fi ’ਤੇ ਹੋਣ, ਮਹਿਮਾਨਾਂ ਵਾਲੇ ਨੈੱਟਵਰਕ ’ਤੇ ਨਹੀਂ।
ui-check-vpn = ਫ਼ੋਨ ਅਤੇ ਕੰਪਿਊਟਰ ਦੋਹਾਂ ’ਤੇ VPN ਬੰਦ ਕਰੋ।
ui-check-firewall = Cardshed ਚਲਾਉਣ ਵਾਲੇ ਕੰਪਿਊਟਰ ਦੀ ਫਾਇਰਵਾਲ ਵਿੱਚ Python ਨੂੰ ਇਜਾਜ਼ਤ ਦਿਓ।
ui-other-addresses = ਜਾਂ ਕੋਈ ਹੋਰ ਪਤਾ ਅਜ਼ਮਾਓ
ui-only-here = ਇਹ ਮੇਜ਼ ਸਿਰਫ਼ ਇਸੇ ਕੰਪਿਊਟਰ ’ਤੇ ਖੁੱਲ੍ਹਦਾ ਹੈ। ਫ਼ੋਨਾਂ ਲਈ ਇਸ ਨੂੰ Wi-Fi ਨਾਲ ਜੋੜੋ ਅਤੇ Cardshed ਨੂੰ ਆਮ ਵਾਂਗ ਮੁੜ ਚਲਾਓ।

## The lobby

ui-game = ਖੇਡ
ui-your-name = ਤੁਹਾਡਾ ਨਾਂ
ui-default-name = ਖਿਡਾਰੀ
ui-players = ਖਿਡਾਰੀ
ui-of-most = { $count }, ਵੱਧ ਤੋਂ ਵੱਧ { $what }
ui-over-most = { $count } ਜਣੇ, { $what } ਸੀਟਾਂ
ui-nobody-yet = ਹਾਲੇ ਕੋਈ ਨਹੀਂ। ਜੋ ਪਹਿਲਾਂ ਜੁੜੇ, ਉਹੀ ਮੇਜ਼ਬਾਨ।
ui-add-bot = ਬੋਟ ਜੋੜੋ
ui-bot = ਬੋਟ
ui-level-random = ਤੁੱਕੇਬਾਜ਼
ui-level-easy = ਸੌਖਾ
ui-level-medium = ਦਰਮਿਆਨਾ
ui-level-hard = ਔਖਾ
ui-need-players = ਇਸ ਖੇਡ ਲਈ { $count } ਖਿਡਾਰੀ ਚਾਹੀਦੇ ਹਨ। ਕਿਸੇ ਨੂੰ ਸੱਦੋ ਜਾਂ ਬੋਟ ਜੋੜੋ।
ui-offer-too-few = ਜਿੰਨੇ ਹਾਂ, ਓਨੇ ਹੀ ਖੇਡੀਏ
ui-offer-too-many = ਹੋਰਾਂ ਲਈ ਥਾਂ ਬਣਾਓ
ui-offer-and-deal = { $what }, ਪੱਤੇ ਵੰਡੋ
ui-deal = ਪੱਤੇ ਵੰਡੋ
ui-waiting-for = ਬਾਜ਼ੀ { $name } ਨੇ ਸ਼ੁਰੂ ਕਰਨੀ ਹੈ
ui-be-screen = ਇਸ ਨੂੰ ਸਾਂਝੀ ਸਕਰੀਨ ਬਣਾਓ
ui-take-seat = ਇਸੇ ਫ਼ੋਨ ’ਤੇ ਖੇਡੋ
ui-replay-last = ਪਿਛਲੀ ਬਾਜ਼ੀ ਦੇਖੋ
ui-standard-rules = ਆਮ ਨਿਯਮ
ui-house-rules = ਘਰੇਲੂ ਨਿਯਮ
ui-house-rule-count = ਘਰੇਲੂ ਨਿਯਮ: { $count }
ui-change-rules = ਨਿਯਮ ਬਦਲੋ

## Joining

ui-tap-a-face = ਜੁੜਨ ਲਈ ਕੋਈ ਚਿਹਰਾ ਛੂਹੋ
ui-face-0 = ਲੂੰਬੜੀ
ui-face-1 = ਬਾਘ
ui-face-2 = ਪਾਂਡਾ
ui-face-3 = ਡੱਡੂ
ui-face-4 = ਉੱਲੂ
ui-face-5 = ਮੋਰ
ui-face-6 = ਹਾਥੀ
ui-face-7 = ਮਧੂਮੱਖੀ
ui-face-8 = ਬਿੱਲੀ
ui-face-9 = ਖ਼ਰਗੋਸ਼
ui-face-10 = ਭਾਲੂ
ui-face-11 = ਪੈਂਗੁਇਨ
ui-table-locked = ਮੇਜ਼ਬਾਨ ਨੇ ਮੇਜ਼ ਨੂੰ ਤਾਲਾ ਲਾਇਆ ਹੈ। ਤੁਸੀਂ ਦੇਖ ਸਕਦੇ ਹੋ।
ui-table-full = ਇਹ ਮੇਜ਼ ਭਰਿਆ ਹੋਇਆ ਹੈ। ਤੁਸੀਂ ਦੇਖ ਸਕਦੇ ਹੋ।
ui-all-away = ਇਸ ਮੇਜ਼ ਦੇ ਸਾਰੇ ਖਿਡਾਰੀ ਗ਼ੈਰਹਾਜ਼ਰ ਹਨ।
ui-host-is-away = ਮੇਜ਼ਬਾਨ ({ $name }) ਗ਼ੈਰਹਾਜ਼ਰ ਹੈ। ਉਡੀਕ ਕਰੋ ਜਾਂ ਨਵਾਂ ਮੇਜ਼ ਲਾਓ।
ui-stand-in-soon = ਮੇਜ਼ਬਾਨ ({ $name }) ਗ਼ੈਰਹਾਜ਼ਰ ਹੈ। ਥੋੜ੍ਹੀ ਦੇਰ ਵਿੱਚ ਮੇਜ਼ ਕਿਸੇ ਹੋਰ ਨੂੰ ਸੌਂਪਿਆ ਜਾਵੇਗਾ।
ui-no-host = ਇਹ ਮੇਜ਼ ਚਲਾਉਣ ਵਾਲਾ ਕੋਈ ਹਾਜ਼ਰ ਨਹੀਂ। ਉਡੀਕ ਕਰੋ ਜਾਂ ਨਵਾਂ ਮੇਜ਼ ਲਾਓ।
ui-new-table = ਨਵਾਂ ਮੇਜ਼ ਲਾਓ

## Coming back on another device

ui-was-here = ਮੇਰੀ ਇੱਥੇ ਪਹਿਲਾਂ ਹੀ ਥਾਂ ਹੈ
ui-who-are-you = ਤੁਸੀਂ ਕੌਣ ਹੋ?
ui-claim-how = ਮੇਜ਼ਬਾਨ ਦੀ ਹਾਂ ਮਗਰੋਂ ਤੁਹਾਨੂੰ ਆਪਣਾ ਨਾਂ, ਪੱਤੇ ਅਤੇ ਜਿੱਤਾਂ ਵਾਪਸ ਮਿਲ ਜਾਣਗੀਆਂ।
ui-nobody-away = ਹੁਣ ਕੋਈ ਗ਼ੈਰਹਾਜ਼ਰ ਨਹੀਂ।
ui-not-listed = ਜੇ ਤੁਹਾਡੇ ਪੁਰਾਣੇ ਫ਼ੋਨ ’ਤੇ ਮੇਜ਼ ਹਾਲੇ ਖੁੱਲ੍ਹਾ ਹੈ ਤਾਂ ਉੱਥੇ ਬੰਦ ਕਰੋ। ਫਿਰ ਤੁਹਾਡਾ ਨਾਂ ਇੱਥੇ ਆ ਜਾਵੇਗਾ।
ui-namesake = ਇਸ ਮੇਜ਼ ’ਤੇ { $name } ਨਾਂ ਪਹਿਲਾਂ ਹੀ ਹੈ। ਕੀ ਇਹ ਤੁਸੀਂ ਹੋ?
ui-someone-else = ਨਹੀਂ, ਮੈਂ ਕੋਈ ਹੋਰ ਹਾਂ
ui-i-am = ਮੈਂ { $name } ਹਾਂ
ui-claim-waiting = { $name } ਦੀ ਥਾਂ ਵਾਪਸ ਮਿਲਣ ਦੀ ਉਡੀਕ ਹੈ
ui-claim-show = ਇਹ ਨੰਬਰ { $name } ਨੂੰ ਦਿਖਾਓ, ਉਹ ਤੁਹਾਨੂੰ ਅੰਦਰ ਲੈ ਸਕਦੇ ਹਨ।
ui-claim-no-host = ਇਸ ਵੇਲੇ ਤੁਹਾਨੂੰ ਅੰਦਰ ਲੈਣ ਵਾਲਾ ਕੋਈ ਨਹੀਂ। ਕਿਸੇ ਹੋਰ ਖਿਡਾਰੀ ਨੂੰ ਮੇਜ਼ ਖੋਲ੍ਹਣ ਲਈ ਕਹੋ, ਜਾਂ ਸਾਂਭਿਆ ਹੋਵੇ ਤਾਂ ਆਪਣਾ ਨਿੱਜੀ ਲਿੰਕ ਵਰਤੋ।
ui-claim-notice = ਕਿਸੇ ਨੇ { $name } ਦੀ ਥਾਂ ਮੰਗੀ ਹੈ। ਜਵਾਬ ਦੇਣ ਲਈ ਉੱਪਰ ਉਹ ਚਿਹਰਾ ਛੂਹੋ।
ui-claim-asks = ਕੀ ਇਹ { $name } ਹੈ?
ui-claim-check = “ਹਾਂ” ਸਿਰਫ਼ ਉਦੋਂ ਕਹੋ ਜਦੋਂ { $name } ਦੀ ਸਕਰੀਨ ’ਤੇ ਵੀ ਇਹੀ ਨੰਬਰ ਹੋਵੇ।
ui-claim-gets = ਉਸ ਫ਼ੋਨ ਨੂੰ { $name } ਦਾ ਨਾਂ ਅਤੇ ਜਿੱਤਾਂ ਮਿਲਣਗੀਆਂ।
ui-claim-gets-cards = ਉਸ ਫ਼ੋਨ ’ਤੇ { $name } ਦੇ ਪੱਤੇ ਦਿਸਣਗੇ, ਅਤੇ ਨਾਂ ਤੇ ਜਿੱਤਾਂ ਵੀ ਉਸ ਨੂੰ ਮਿਲਣਗੀਆਂ।
ui-claim-old-device = { $name } ਦੇ ਪੁਰਾਣੇ ਫ਼ੋਨ ਕੋਲ ਇਹ ਥਾਂ ਨਹੀਂ ਰਹੇਗੀ।
ui-claim-replaces = “{ $other }” ਨਾਂ ਸੂਚੀ ਵਿੱਚੋਂ ਹਟ ਜਾਵੇਗਾ, ਅਤੇ ਉਸ ਦੀਆਂ ਜਿੱਤਾਂ { $name } ਨੂੰ ਮਿਲਣਗੀਆਂ।
ui-claim-yes = ਹਾਂ, ਇਹ { $name } ਹੈ
ui-no = ਨਹੀਂ

## The host

ui-make-host = ਮੇਜ਼ਬਾਨ ਬਣਾਓ
ui-make-host-sure = { $name } ਨੂੰ ਮੇਜ਼ਬਾਨ ਬਣਾਉਣਾ ਹੈ?
ui-make-host-note = ਮੇਜ਼ { $name } ਦਾ ਹੋ ਜਾਵੇਗਾ। ਸਿਰਫ਼ ਉਹੀ ਇਸ ਨੂੰ ਵਾਪਸ ਦੇ ਸਕਣਗੇ।
ui-make-host-lent = ਮਾਲਕ ਦੀ ਵਾਪਸੀ ਤੱਕ ਮੇਜ਼ { $name } ਦੇ ਹਵਾਲੇ ਰਹੇਗਾ।
ui-host-lent = ਮੇਜ਼ ਦੇ ਮਾਲਕ ਦੀ ਵਾਪਸੀ ਤੱਕ { $name } ਮੇਜ਼ਬਾਨ ਹੈ।
ui-host-lent-you = ਮੇਜ਼ ਦੇ ਮਾਲਕ ਦੀ ਵਾਪਸੀ ਤੱਕ ਤੁਸੀਂ ਮੇਜ਼ਬਾਨ ਹੋ।
ui-host-back = { $name } ਫਿਰ ਤੋਂ ਮੇਜ਼ਬਾਨ ਹੈ।
ui-host-back-you = ਤੁਸੀਂ ਫਿਰ ਤੋਂ ਮੇਜ਼ਬਾਨ ਹੋ।
ui-host-new = ਹੁਣ { $name } ਮੇਜ਼ਬਾਨ ਹੈ।
ui-host-new-you = ਹੁਣ ਤੁਸੀਂ ਮੇਜ਼ਬਾਨ ਹੋ।
ui-owner-link = ਮੇਰਾ ਨਿੱਜੀ ਲਿੰਕ
ui-owner-link-note = ਜਿਸ ਫ਼ੋਨ ’ਤੇ ਇਹ ਖੁੱਲ੍ਹੇ, ਤੁਹਾਡਾ ਮੇਜ਼, ਪੱਤੇ ਅਤੇ ਜਿੱਤਾਂ ਉਸ ’ਤੇ ਆ ਜਾਂਦੀਆਂ ਹਨ। ਫ਼ੋਨ ਗੁਆਚ ਜਾਵੇ ਤਾਂ ਕੰਮ ਆਵੇਗਾ: ਸਾਂਭ ਲਓ, ਅਤੇ ਕਿਸੇ ਨੂੰ ਨਾ ਦਿਓ।
ui-owner-link-make = ਲਿੰਕ ਬਣਾਓ
ui-owner-link-renew = ਨਵਾਂ ਲਿੰਕ ਬਣਾਓ, ਪੁਰਾਣਾ ਰੱਦ ਕਰੋ
ui-owner-link-save = ਛੂਹ ਕੇ ਕਾਪੀ ਕਰੋ, ਫਿਰ ਕਿਸੇ ਨੋਟ ਜਾਂ ਆਪਣੇ ਆਪ ਨੂੰ ਭੇਜੇ ਸੁਨੇਹੇ ਵਿੱਚ ਪੇਸਟ ਕਰ ਲਓ।
ui-owner-link-here = ਇਸ ਫ਼ੋਨ ’ਤੇ ਮੇਜ਼ ਪਹਿਲਾਂ ਹੀ ਤੁਹਾਡਾ ਹੈ।
ui-take-back = ਮੇਰਾ ਮੇਜ਼ ਵਾਪਸ ਦਿਓ
ui-take-back-sure = ਇਸ ਮੇਜ਼ ਦੇ ਮਾਲਕ ਵਜੋਂ ਖੇਡਣਾ ਹੈ?
ui-take-back-note = ਤੁਹਾਡਾ ਨਾਂ, ਪੱਤੇ ਅਤੇ ਜਿੱਤਾਂ ਇਸ ਫ਼ੋਨ ’ਤੇ ਆ ਜਾਣਗੀਆਂ ਅਤੇ ਤੁਸੀਂ ਮੇਜ਼ਬਾਨ ਹੋਵੋਗੇ। ਹੋਰ ਕਿਸੇ ਫ਼ੋਨ ਕੋਲ ਇਹ ਥਾਂ ਨਹੀਂ ਰਹੇਗੀ।
ui-take-back-shares = { $name } ਦੀ ਥਾਂ ਵੀ ਰਹੇਗੀ, ਅਤੇ ਇਹ ਫ਼ੋਨ ਸਾਂਝਾ ਹੋਵੇਗਾ।

## What concerns everyone

ui-timer-on = ਹਰ ਵਾਰੀ ਲਈ { $count } ਸਕਿੰਟ ਹਨ।
ui-timer-off = ਹੁਣ ਵਾਰੀ ਲਈ ਸਮੇਂ ਦੀ ਕੋਈ ਹੱਦ ਨਹੀਂ।
ui-rematch-in_turn = ਅਗਲੀਆਂ ਬਾਜ਼ੀਆਂ ਵਿੱਚ ਪਹਿਲ ਵਾਰੋ-ਵਾਰੀ ਮਿਲਦੀ ਹੈ।
ui-rematch-loser = ਅਗਲੀ ਬਾਜ਼ੀ ਵਿੱਚ ਪਹਿਲੀ ਵਾਰੀ ਹਾਰਨ ਵਾਲੇ ਦੀ ਹੁੰਦੀ ਹੈ।
ui-now-locked = ਨਵੇਂ ਖਿਡਾਰੀਆਂ ਲਈ ਮੇਜ਼ ਨੂੰ ਤਾਲਾ ਲੱਗਾ ਹੈ।
ui-now-open = ਮੇਜ਼ ਨਵੇਂ ਖਿਡਾਰੀਆਂ ਲਈ ਖੁੱਲ੍ਹਾ ਹੈ।
ui-unlock = ਮੇਜ਼ ਦਾ ਤਾਲਾ ਖੋਲ੍ਹੋ
ui-came = { $name } ਦੀ ਥਾਂ ਬਣ ਗਈ ਹੈ। ਉਹ ਇਹ ਬਾਜ਼ੀ ਦੇਖਣਗੇ।
ui-went = { $name } ਹੁਣ ਮੇਜ਼ ’ਤੇ ਨਹੀਂ, ਇਸ ਲਈ ਉਨ੍ਹਾਂ ਦੇ ਪੱਤੇ ਬੋਟ ਖੇਡੇਗਾ।
ui-by-lot = ਇੱਕ ਫ਼ੋਨ ਸਾਂਝਾ ਹੈ, ਇਸ ਲਈ ਸਲੈਪ ਦਾ ਫ਼ੈਸਲਾ ਪਰਚੀ ਨਾਲ ਹੋਵੇਗਾ।
ui-by-lot-brief = ਸਲੈਪ ਪਰਚੀ ਨਾਲ
ui-races-return = ਸਲੈਪ ’ਤੇ ਹੁਣ ਫਿਰ ਦੌੜ ਲੱਗੇਗੀ।

## People

ui-you = ਤੁਸੀਂ
ui-host = ਮੇਜ਼ਬਾਨ
ui-stand-in = ਹਾਲ ਦੀ ਘੜੀ ਮੇਜ਼ਬਾਨ
ui-away = ਗ਼ੈਰਹਾਜ਼ਰ
ui-minded = ਬੋਟ ਖੇਡ ਰਿਹਾ ਹੈ
ui-watching = ਵਾਰੀ ਅਗਲੀ ਬਾਜ਼ੀ ਵਿੱਚ
ui-sits-out = ਅਗਲੀ ਬਾਜ਼ੀ ਵਿੱਚ ਵਾਰੀ ਨਹੀਂ
ui-sitting-out = ਅਗਲੀ ਬਾਜ਼ੀ ਵਿੱਚ ਵਾਰੀ ਨਹੀਂ: { $name }
ui-many-sitting-out = ਇਸ ਨਿਸ਼ਾਨ ਵਾਲੇ { $count } ਖਿਡਾਰੀਆਂ ਦੀ ਅਗਲੀ ਬਾਜ਼ੀ ਵਿੱਚ ਵਾਰੀ ਨਹੀਂ।
ui-is-first = ਪਹਿਲੀ ਵਾਰੀ
ui-first = ਪਹਿਲੀ ਵਾਰੀ { $name } ਦੀ ਹੈ।
ui-first-loser = { $name } ਦੀ ਹਾਰ ਹੋਈ, ਸੋ ਪਹਿਲੀ ਵਾਰੀ ਮਿਲੇਗੀ।
ui-on-this-device = ਇਸੇ ਫ਼ੋਨ ’ਤੇ
ui-is-youngest = ਸਭ ਤੋਂ ਛੋਟੀ ਉਮਰ
ui-is-dealer = ਵੰਡਣ ਦੀ ਵਾਰੀ
ui-make-youngest = ਉਮਰ ਸਭ ਤੋਂ ਛੋਟੀ ਹੈ, ਪਹਿਲੀ ਵਾਰੀ ਦਿਓ
ui-make-youngest-only = ਉਮਰ ਸਭ ਤੋਂ ਛੋਟੀ ਹੈ
ui-make-dealer = ਵੰਡਣ ਦੀ ਵਾਰੀ ਦਿਓ
ui-options-for = { $name } ਲਈ ਚੋਣਾਂ
ui-wins = ਜਿੱਤਾਂ: { $count }
ui-rename = ਨਾਂ ਬਦਲੋ
ui-change-face = ਚਿਹਰਾ ਬਦਲੋ
ui-name-and-face = ਨਾਂ ਅਤੇ ਚਿਹਰਾ
ui-leave = ਮੇਜ਼ ਛੱਡੋ
ui-leave-sure-you = ਇਹ ਮੇਜ਼ ਛੱਡਣਾ ਹੈ?
ui-leave-sure = { $name } ਦੀ ਥਾਂ ਛੱਡਣੀ ਹੈ?
ui-leave-note = ਵਾਪਸ ਆਉਣ ਲਈ ਇਸੇ ਫ਼ੋਨ ’ਤੇ ਇਹ ਮੇਜ਼ ਦੁਬਾਰਾ ਖੋਲ੍ਹੋ।
ui-leave-note-owner = ਮੇਜ਼ ਤੁਹਾਡਾ ਹੀ ਰਹੇਗਾ। ਵਾਪਸ ਆਉਣ ਲਈ ਇਸੇ ਫ਼ੋਨ ’ਤੇ “ਮੇਰਾ ਮੇਜ਼ ਵਾਪਸ ਦਿਓ” ਚੁਣੋ।
ui-leave-note-last = ਤੁਸੀਂ ਆਖ਼ਰੀ ਖਿਡਾਰੀ ਹੋ, ਇਸ ਲਈ ਚੱਲਦੀ ਬਾਜ਼ੀ ਹਟ ਜਾਵੇਗੀ। ਤੁਹਾਡੇ ਵਿੱਚੋਂ ਕੋਈ ਇਹ ਮੇਜ਼ ਦੁਬਾਰਾ ਖੋਲ੍ਹੇ, ਤਾਂ ਪੂਰੀਆਂ ਹੋਈਆਂ ਬਾਜ਼ੀਆਂ ਅਤੇ ਜਿੱਤਾਂ ਵਾਪਸ ਆ ਜਾਣਗੀਆਂ।
ui-remove = ਹਟਾਓ
ui-remove-sure = { $name } ਨੂੰ ਮੇਜ਼ ਤੋਂ ਹਟਾਉਣਾ ਹੈ?
ui-remove-note = { $name } ਦੀਆਂ ਜਿੱਤਾਂ ਮਿਟ ਜਾਣਗੀਆਂ। ਇਹ ਵਾਪਸ ਨਹੀਂ ਹੋ ਸਕਦਾ।
ui-remove-seated = { $name } ਦੇ ਪੱਤੇ ਬੋਟ ਖੇਡੇਗਾ ਅਤੇ ਜਿੱਤਾਂ ਮਿਟ ਜਾਣਗੀਆਂ। ਇਹ ਵਾਪਸ ਨਹੀਂ ਹੋ ਸਕਦਾ।
ui-return-how = { $name } ਨੂੰ ਕਹੋ: ਨਵੇਂ ਫ਼ੋਨ ’ਤੇ ਇਹ ਮੇਜ਼ ਖੋਲ੍ਹੋ ਅਤੇ “ਮੇਰੀ ਇੱਥੇ ਪਹਿਲਾਂ ਹੀ ਥਾਂ ਹੈ” ਚੁਣੋ।
ui-mind = ਵਾਪਸੀ ਤੱਕ ਬੋਟ ਨੂੰ ਖੇਡਣ ਦਿਓ

## One device passed round

ui-add-sharer = ਇਸੇ ਫ਼ੋਨ ’ਤੇ ਹੋਰ ਖਿਡਾਰੀ ਜੋੜੋ
ui-sharer-note = ਫ਼ੋਨ ਵਾਰੀ-ਵਾਰੀ ਫੜੋ; ਵਾਰੀਆਂ ਵਿਚਕਾਰ ਪੱਤੇ ਢਕੇ ਰਹਿਣਗੇ। ਸਲੈਪ ਦਾ ਫ਼ੈਸਲਾ ਪਰਚੀ ਨਾਲ ਹੋਵੇਗਾ।
ui-their-name = ਉਨ੍ਹਾਂ ਦਾ ਨਾਂ
ui-pass-to = ਫ਼ੋਨ { $name } ਨੂੰ ਦਿਓ
ui-uncover = ਮੈਂ { $name } ਹਾਂ: ਪੱਤੇ ਦਿਖਾਓ
ui-covered = ਸਭ ਦੇ ਪੱਤੇ ਢਕੇ ਹੋਏ ਹਨ
ui-sharer-gone = { $name } ਦੀ ਥਾਂ ਹੁਣ ਇਸ ਮੇਜ਼ ’ਤੇ ਨਹੀਂ ਰਹੀ।
ui-a-sharer-gone = ਇਸ ਫ਼ੋਨ ’ਤੇ ਖੇਡਣ ਵਾਲਾ ਇੱਕ ਜਣਾ ਹੁਣ ਇੱਥੇ ਨਹੀਂ।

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
ui-goes-first = ਅਗਲੀ ਬਾਜ਼ੀ ਵਿੱਚ ਪਹਿਲੀ ਵਾਰੀ
ui-goes-first-youngest = ਸਭ ਤੋਂ ਛੋਟੇ ਦੀ
ui-goes-first-in_turn = ਵਾਰੋ-ਵਾਰੀ
ui-goes-first-loser = ਹਾਰਨ ਵਾਲੇ ਦੀ
ui-turn-seconds = ਵਾਰੀ ਲਈ ਸਮਾਂ
ui-turn-seconds-0 = ਕੋਈ ਹੱਦ ਨਹੀਂ
ui-slap-seconds = ਹੱਥ ਮਾਰਨ ਲਈ ਸਮਾਂ
ui-pace = ਬੋਟਾਂ ਦੀ ਰਫ਼ਤਾਰ
ui-pace-slow = ਹੌਲੀ
ui-pace-normal = ਆਮ
ui-pace-quick = ਤੇਜ਼
ui-hints = ਸਲਾਹ
ui-hints-true = ਚਾਲੂ
ui-hints-false = ਬੰਦ
ui-reactions = ਹਾਵ-ਭਾਵ
ui-reactions-true = ਚਾਲੂ
ui-reactions-false = ਬੰਦ
ui-locked = ਨਵੇਂ ਖਿਡਾਰੀ
ui-locked-false = ਜੀ ਆਇਆਂ ਨੂੰ
ui-locked-true = ਦਾਖ਼ਲਾ ਬੰਦ

## Beside the board

ui-hint = ਸਲਾਹ
ui-thinking = ਜ਼ਰਾ ਸੋਚਣ ਦਿਓ…
ui-latecomer = ਇਹ ਬਾਜ਼ੀ ਦੇਖੋ। ਅਗਲੀ ਵਿੱਚ ਤੁਹਾਨੂੰ ਸੀਟ ਮਿਲੇਗੀ।
ui-latecomer-waits = ਇਹ ਬਾਜ਼ੀ ਦੇਖੋ। ਅਗਲੀ ਵੀ ਭਰੀ ਹੋਈ ਹੈ, ਪਰ ਵਾਰੀ ਸਭ ਦੀ ਆਵੇਗੀ।
ui-only-bots = ਹੁਣ ਸਿਰਫ਼ ਬੋਟ ਖੇਡ ਰਹੇ ਹਨ।
ui-skip-to-end = ਸਿੱਧਾ ਨਤੀਜਾ ਦੇਖੋ
ui-came-in = ਨੰਬਰ { $count } ’ਤੇ
ui-came-last = ਫਾਡੀ: { $name }
ui-scores = ਇਸ ਮੇਜ਼ ’ਤੇ ਜਿੱਤਾਂ
ui-rematch = ਇੱਕ ਬਾਜ਼ੀ ਹੋਰ
ui-rematch-with-bots = ਖ਼ਾਲੀ ਸੀਟਾਂ ’ਤੇ ਬੋਟ ਬਿਠਾ ਕੇ ਇੱਕ ਬਾਜ਼ੀ ਹੋਰ
ui-replay = ਸਾਰੇ ਪੱਤੇ ਦੇਖੋ
ui-to-lobby = ਖੇਡ ਬਦਲੋ
