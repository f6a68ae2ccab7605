### What the rules page of every game says.

rules-heading = { $game } ਕਿਵੇਂ ਖੇਡੀਏ
rules-label-ruling = ਸਾਡਾ ਫ਼ੈਸਲਾ
rules-label-house = ਘਰੇਲੂ ਨਿਯਮ
rules-about-rulings = ਜਿੱਥੇ ਛਪੇ ਹੋਏ ਨਿਯਮ ਕੁਝ ਨਹੀਂ ਦੱਸਦੇ ਜਾਂ ਆਪਸ ਵਿੱਚ ਨਹੀਂ ਮਿਲਦੇ, ਉੱਥੇ ਅਸੀਂ ਫ਼ੈਸਲਾ ਕਰਕੇ ਨਿਸ਼ਾਨ ਲਾ ਦਿੱਤਾ ਹੈ।
rules-differences = ਇਸ ਮੇਜ਼ ਦੇ ਘਰੇਲੂ ਨਿਯਮ
rules-take-lesson = ਖੇਡ ਕੇ ਸਿੱਖੋ
rules-bad-link = ਇਸ ਲਿੰਕ ਵਿੱਚ “{ $given }” ਲਿਖਿਆ ਹੈ, ਜੋ ਘਰੇਲੂ ਨਿਯਮਾਂ ਵਿੱਚ ਨਹੀਂ।
rules-standard-instead = ਹੇਠਾਂ ਆਮ ਨਿਯਮ ਹਨ।
rules-unreachable = ਨਿਯਮ ਖੁੱਲ੍ਹ ਨਹੀਂ ਸਕੇ। ਕਨੈਕਸ਼ਨ ਦੇਖੋ ਅਤੇ ਫਿਰ ਕੋਸ਼ਿਸ਼ ਕਰੋ।
rules-move-limit = ਕਈ ਵਾਰ ਬਾਜ਼ੀ ਮੁੱਕਣ ਵਿੱਚ ਨਹੀਂ ਆਉਂਦੀ, ਇਸ ਲਈ { $limit } ਚਾਲਾਂ ਤੋਂ ਬਾਅਦ ਰੋਕ ਦਿੱਤੀ ਜਾਂਦੀ ਹੈ। ਉਦੋਂ ਤੱਕ ਕੋਈ ਨਾ ਜਿੱਤੇ ਤਾਂ ਬਾਜ਼ੀ ਬਰਾਬਰ ਰਹਿੰਦੀ ਹੈ।

rules-title-all = { ui-rules }
rules-title-aim = ਮਕਸਦ
rules-title-cards = ਪੱਤੇ
rules-title-deal = ਪੱਤੇ ਵੰਡਣਾ
rules-title-turn = ਤੁਹਾਡੀ ਵਾਰੀ
rules-title-end = ਜਿੱਤ
