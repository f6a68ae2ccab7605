### What the rules page of every game says.

rules-heading = { $game } ਕਿਵੇਂ ਖੇਡੀਏ
rules-label-ruling = ਸਾਡਾ ਫ਼ੈਸਲਾ
rules-label-house = ਘਰੇਲੂ ਨਿਯਮ
rules-about-rulings = ਜਿੱਥੇ ਛਪੇ ਹੋਏ ਨਿਯਮ ਚੁੱਪ ਹਨ ਜਾਂ ਆਪਸ ਵਿੱਚ ਨਹੀਂ ਮਿਲਦੇ, ਉੱਥੇ ਅਸੀਂ ਫ਼ੈਸਲਾ ਕਰਕੇ ਨਿਸ਼ਾਨ ਲਾ ਦਿੱਤਾ ਹੈ।
rules-differences = ਇਸ ਮੇਜ਼ ਦੇ ਘਰੇਲੂ ਨਿਯਮ
rules-take-lesson = ਖੇਡ ਕੇ ਸਿੱਖੋ
rules-standard-instead = ਹੇਠਾਂ ਆਮ ਨਿਯਮ ਹਨ।
rules-unreachable = ਨਿਯਮ ਖੁੱਲ੍ਹ ਨਹੀਂ ਸਕੇ। ਕਨੈਕਸ਼ਨ ਦੇਖੋ ਅਤੇ ਫਿਰ ਕੋਸ਼ਿਸ਼ ਕਰੋ।
rules-move-limit = ਖੇਡ ਗੋਲ-ਗੋਲ ਘੁੰਮਦੀ ਰਹਿ ਸਕਦੀ ਹੈ, ਇਸ ਲਈ { $limit } ਚਾਲਾਂ ਤੋਂ ਬਾਅਦ ਬਾਜ਼ੀ ਰੁਕ ਜਾਂਦੀ ਹੈ। ਉਦੋਂ ਤੱਕ ਕੋਈ ਨਾ ਜਿੱਤੇ ਤਾਂ ਬਾਜ਼ੀ ਬਰਾਬਰ।

rules-title-all = { ui-rules }
rules-title-aim = ਮਕਸਦ
rules-title-cards = ਪੱਤੇ
rules-title-deal = ਪੱਤੇ ਵੰਡਣਾ
rules-title-turn = ਤੁਹਾਡੀ ਵਾਰੀ
rules-title-end = ਜਿੱਤ
