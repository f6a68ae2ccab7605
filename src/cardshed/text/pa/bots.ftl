refuse-unknown-level = “{ $given }” ਨਾਂ ਦਾ ਕੋਈ ਬੋਟ ਨਹੀਂ। ਕੀ ਤੁਹਾਡਾ ਮਤਲਬ { $nearest } ਸੀ? ਬੋਟ ਇਹ ਹਨ: { $known }।
refuse-bad-playouts = “{ $given }” ਅਜ਼ਮਾਇਸ਼ੀ ਬਾਜ਼ੀਆਂ ਦੀ ਗਿਣਤੀ ਨਹੀਂ ਹੋ ਸਕਦੀ। “hard:” ਤੋਂ ਬਾਅਦ 1 ਤੋਂ { $most } ਤੱਕ ਦਾ ਪੂਰਾ ਅੰਕ ਲਿਖੋ, ਜਿਵੇਂ hard:2000।
refuse-no-playouts = ਅਜ਼ਮਾਇਸ਼ੀ ਬਾਜ਼ੀਆਂ ਦੀ ਗਿਣਤੀ ਸਿਰਫ਼ hard ਨਾਲ ਲੱਗਦੀ ਹੈ। ਬੱਸ “{ $level }” ਲਿਖੋ।

## The coach. Each sentence is said only where it is true.

advice-only-move = ਤੁਹਾਡੇ ਕੋਲ ਬੱਸ ਇਹੀ ਚਾਲ ਹੈ।
advice-allowed = ਇਹ ਉਨ੍ਹਾਂ ਚਾਲਾਂ ਵਿੱਚੋਂ ਇੱਕ ਹੈ ਜੋ ਤੁਸੀਂ ਚੱਲ ਸਕਦੇ ਹੋ।
advice-looks-best = ਅੱਗੇ ਦੀ ਬਾਜ਼ੀ ਸੋਚ ਕੇ ਦੇਖੀ ਤਾਂ ਇਹੀ ਚਾਲ ਸਭ ਤੋਂ ਚੰਗੀ ਲੱਗੀ।
