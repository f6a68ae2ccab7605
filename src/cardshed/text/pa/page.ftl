### The home page, and what every page says. A page's scripts fill in the variables
### of a ui- message ($name, $other, $count, $what), so those cannot be selectors.

## The home page

page-tagline = ਪਰਿਵਾਰ ਨਾਲ ਤਾਸ਼, ਹਰ ਕਿਸੇ ਦੇ ਆਪਣੇ ਫ਼ੋਨ ’ਤੇ
page-have-code = ਕੋਡ ਹੈ?
page-back-to-table = ਵਾਪਸ ਮੇਜ਼ ’ਤੇ
page-with-friends = ਆਪਣਿਆਂ ਨਾਲ ਖੇਡੋ
page-with-bots = ਹੁਣੇ ਬੋਟਾਂ ਨਾਲ ਖੇਡੋ
page-needs-scripts = ਖੇਡਣ ਲਈ ਬ੍ਰਾਊਜ਼ਰ ਵਿੱਚ JavaScript ਚਾਲੂ ਕਰੋ।
page-check-code = ਮੇਜ਼ਬਾਨ ਦੀ ਸਕਰੀਨ ’ਤੇ ਚਾਰ ਅੱਖਰ ਦੇਖੋ ਅਤੇ ਫਿਰ ਲਿਖੋ।
page-opening = ਮੇਜ਼ ਖੁੱਲ੍ਹ ਰਿਹਾ ਹੈ…
error-no-page = ਅਜਿਹਾ ਕੋਈ ਪੰਨਾ ਨਹੀਂ ਹੈ।

## Everywhere

ui-home = ਮੁੱਖ ਪੰਨਾ
ui-rules = ਨਿਯਮ
ui-learn = ਸਿੱਖੋ
ui-join = ਜੁੜੋ
ui-add = ਜੋੜੋ
ui-save = ਸਾਂਭੋ
ui-close = ਬੰਦ ਕਰੋ
ui-cancel = ਰਹਿਣ ਦਿਓ
ui-unreachable = ਮੇਜ਼ ਤੱਕ ਪਹੁੰਚ ਨਹੀਂ ਹੋ ਰਹੀ। Wi-Fi ਦੇਖੋ ਅਤੇ ਫਿਰ ਕੋਸ਼ਿਸ਼ ਕਰੋ।
ui-reconnecting = ਮੁੜ ਜੁੜ ਰਹੇ ਹਾਂ… ਤੁਹਾਡੀ ਸੀਟ ਸਾਂਭੀ ਹੋਈ ਹੈ।
