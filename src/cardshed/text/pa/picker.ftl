### The lobby's picker of house rules. The page is sent each picker-ui- message when it opens.

picker-ui-presets = ਬਣੇ-ਬਣਾਏ ਨਿਯਮ
picker-ui-standard = ਆਮ
picker-ui-own-rules = ਆਪਣੇ ਨਿਯਮ ਵਾਪਸ ਲਿਆਓ
picker-ui-ranks = ਪੱਤੇ ਦਾ ਕੰਮ ਬਦਲਣ ਲਈ ਉਸ ਨੂੰ ਛੂਹੋ
picker-ui-normal = ਆਮ ਪੱਤਾ
picker-ui-keep-both = ਦੋਵਾਂ ਕੋਲ ਰਹਿਣ ਦਿਓ
picker-ui-value-auto = ਆਮ ਵਾਂਗ
picker-ui-special-cards = ਤਾਕਤ ਵਾਲੇ ਪੱਤੇ
picker-other-rules = ਹੋਰ ਨਿਯਮ

picker-rank-title = { $rank } ਕੀ ਕਰੇ
picker-rank-normal = { $rank } ਆਮ ਪੱਤਾ ਹੈ।
picker-rank-holds = ਹੁਣ: { $rank }
picker-rank-lost = ਇਹ ਤਾਕਤ ਇੱਥੇ ਆ ਗਈ, ਸੋ { $rank } ਹੁਣ ਆਮ ਪੱਤਾ ਹੈ।
