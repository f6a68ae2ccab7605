### What has happened and what is wanted. $who is "you" when $name is the reader; $whom is the
### same for $other. Verbs agree with the cards, never with the player.

doer =
    { $who ->
        [you] ਤੁਸੀਂ
       *[other] { $name } ਨੇ
    }
done-to =
    { $whom ->
        [you] ਤੁਹਾਡੇ
       *[other] { $other }
    }
has-to =
    { $who ->
        [you] ਤੁਹਾਨੂੰ
       *[other] { $name } ਨੂੰ
    }

event-deal = ਪੱਤੇ ਵੰਡੇ ਗਏ।
event-draw = ਕੋਈ ਨਹੀਂ ਜਿੱਤਿਆ: ਬਾਜ਼ੀ ਬਰਾਬਰ ਰਹੀ।
event-win = { doer } ਬਾਜ਼ੀ ਜਿੱਤ ਲਈ!
event-last =
    { $who ->
        [you] ਆਖ਼ਰੀ ਨੰਬਰ ਤੁਹਾਡਾ ਰਿਹਾ।
       *[other] ਆਖ਼ਰੀ ਨੰਬਰ { $name } ਦਾ ਰਿਹਾ।
    }
event-place = { $place }. { $name }
event-places = ਨਤੀਜਾ: { $name }।
wait-turn = { $name } ਦੀ ਵਾਰੀ
