### The lessons, in short sentences for a child of seven. $name and $other are the two friends who
### sit with the learner.

lesson-heading = { $game } ਸਿੱਖੋ
lesson-you = ਤੁਸੀਂ
lesson-friend-1 = ਮੀਰਾ
lesson-friend-2 = ਜੀਤ
lesson-progress = ਕਦਮ { $step }, ਕੁੱਲ { $steps }
lesson-next = ਅੱਗੇ
lesson-back = ਇੱਕ ਕਦਮ ਪਿੱਛੇ
lesson-skip = ਛੱਡੋ
lesson-leave = ਸਬਕ ਬੰਦ ਕਰੋ
lesson-off-script = ਚੰਗੀ ਕੋਸ਼ਿਸ਼! ਪਰ ਇਸ ਵਾਰ ਇਹ ਨਹੀਂ।
lesson-unreachable = ਕਨੈਕਸ਼ਨ ਟੁੱਟ ਗਿਆ। ਫਿਰ ਕੋਸ਼ਿਸ਼ ਕਰੋ।
lesson-retry = ਦੁਬਾਰਾ
error-no-scene = ਇਸ ਸਬਕ ਵਿੱਚ ਅਜਿਹਾ ਕੋਈ ਕਦਮ ਨਹੀਂ।
lesson-well-done = ਸ਼ਾਬਾਸ਼!
lesson-finished = ਹੁਣ ਤੁਸੀਂ { $game } ਖੇਡ ਸਕਦੇ ਹੋ
lesson-invitation = ਅਸਲੀ ਬਾਜ਼ੀ ਖੇਡੋ। ਬੋਟ ਉਡੀਕ ਰਹੇ ਹਨ।
lesson-play = ਬੋਟਾਂ ਨਾਲ ਖੇਡੋ
lesson-read-rules = ਸਾਰੇ ਨਿਯਮ ਪੜ੍ਹੋ
lesson-again = ਸਬਕ ਦੁਬਾਰਾ ਕਰੋ
