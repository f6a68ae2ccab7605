refuse-unknown-level =
    “{ $given }” ਨਾਂ ਦਾ ਕੋਈ ਬੋਟ ਨਹੀਂ।{ $near ->
        [yes] { " " }ਕੀ ਤੁਹਾਡਾ ਮਤਲਬ { $nearest } ਸੀ?
       *[no] { "" }
    } ਬੋਟ ਇਹ ਹਨ: { $known }। ਆਪਣਾ ਬੋਟ MODULE:FUNCTION ਵਾਂਗ ਲਿਖੋ, ਜਿਵੇਂ mine:choose।
refuse-bad-playouts = “{ $given }” ਅਜ਼ਮਾਇਸ਼ੀ ਬਾਜ਼ੀਆਂ ਦੀ ਗਿਣਤੀ ਨਹੀਂ ਹੋ ਸਕਦੀ। “hard:” ਤੋਂ ਬਾਅਦ 1 ਤੋਂ { $most } ਤੱਕ ਦਾ ਪੂਰਾ ਅੰਕ ਲਿਖੋ, ਜਿਵੇਂ hard:2000।
refuse-no-playouts = ਅਜ਼ਮਾਇਸ਼ੀ ਬਾਜ਼ੀਆਂ ਦੀ ਗਿਣਤੀ ਸਿਰਫ਼ hard ਨਾਲ ਲੱਗਦੀ ਹੈ। ਬੱਸ “{ $level }” ਲਿਖੋ।
guest-raised = ਬੋਟ { $name } ਵਿੱਚ ਗੜਬੜ ਹੋ ਗਈ: { $detail }।
guest-chose = ਬੋਟ { $name } ਨੇ { $given } ਚੁਣਿਆ। { $cause }
guest-not-text = ਬੋਟ ਨੂੰ seat.legal_moves() ਵਿੱਚੋਂ ਕੋਈ ਇੱਕ ਚਾਲ ਵਾਪਸ ਕਰਨੀ ਚਾਹੀਦੀ ਹੈ।

## The coach. Each sentence is said only where it is true.

advice-only-move = ਤੁਹਾਡੇ ਕੋਲ ਬੱਸ ਇਹੀ ਚਾਲ ਹੈ।
advice-allowed = ਇਹ ਉਨ੍ਹਾਂ ਚਾਲਾਂ ਵਿੱਚੋਂ ਇੱਕ ਹੈ ਜੋ ਤੁਸੀਂ ਚੱਲ ਸਕਦੇ ਹੋ।
advice-about-equal = ਮੇਰੇ ਹਿਸਾਬ ਨਾਲ ਤੁਹਾਡੀਆਂ ਚੰਗੀਆਂ ਚਾਲਾਂ ਲਗਭਗ ਬਰਾਬਰ ਹਨ, ਅਤੇ ਇਹ ਉਨ੍ਹਾਂ ਵਿੱਚੋਂ ਇੱਕ ਹੈ।
advice-clearly-best = ਮੈਂ ਅੱਗੇ ਦੀ ਬਾਜ਼ੀ ਕਈ ਵਾਰ ਸੋਚ ਕੇ ਦੇਖੀ, ਅਤੇ ਇਹ ਚਾਲ ਦੂਜੇ ਨੰਬਰ ਦੀ ਚਾਲ ਨਾਲੋਂ ਸਾਫ਼ ਚੰਗੀ ਰਹੀ।
advice-not-obvious = ਇਹ ਚਾਲ ਅਜੀਬ ਲੱਗ ਸਕਦੀ ਹੈ, ਪਰ ਮੈਂ ਅੱਗੇ ਦੀ ਬਾਜ਼ੀ ਕਈ ਵਾਰ ਸੋਚ ਕੇ ਦੇਖੀ, ਅਤੇ ਇਹੀ ਸਾਫ਼ ਚੰਗੀ ਰਹੀ।
advice-did-better = ਮੈਂ ਦੋਵਾਂ ਚਾਲਾਂ ਨਾਲ ਅੱਗੇ ਦੀ ਬਾਜ਼ੀ ਕਈ ਵਾਰ ਸੋਚ ਕੇ ਦੇਖੀ, ਅਤੇ ਇਹ ਚਾਲ ਵੱਧ ਚੰਗੀ ਰਹੀ।
