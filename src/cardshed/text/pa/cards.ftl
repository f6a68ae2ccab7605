### The names of the language and of ordinary playing cards.

language-name = ਪੰਜਾਬੀ

rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-10 = 10
rank-J = ਗੋਲਾ
rank-Q = ਬੇਗੀ
rank-K = ਬਾਦਸ਼ਾਹ
rank-A = ਯੱਕਾ

## A sentence that is given one of these as $rank agrees with it by selecting on $rank-gender.
## Before a postposition it uses $rank-oblique.

a-rank-2 = ਦੁੱਕੀ
    .gender = feminine
a-rank-3 = ਤਿੱਕੀ
    .gender = feminine
a-rank-4 = ਚੌਕਾ
    .oblique = ਚੌਕੇ
a-rank-5 = ਪੰਜਾ
    .oblique = ਪੰਜੇ
a-rank-6 = ਛਿੱਕਾ
    .oblique = ਛਿੱਕੇ
a-rank-7 = ਸੱਤਾ
    .oblique = ਸੱਤੇ
a-rank-8 = ਅੱਠਾ
    .oblique = ਅੱਠੇ
a-rank-9 = ਨਹਿਲਾ
    .oblique = ਨਹਿਲੇ
a-rank-10 = ਦਹਿਲਾ
    .oblique = ਦਹਿਲੇ
a-rank-J = ਗੋਲਾ
    .oblique = ਗੋਲੇ
a-rank-Q = ਬੇਗੀ
    .gender = feminine
a-rank-K = ਬਾਦਸ਼ਾਹ
a-rank-A = ਯੱਕਾ
    .oblique = ਯੱਕੇ

ranks-2 = ਦੁੱਕੀਆਂ
    .gender = feminine
ranks-3 = ਤਿੱਕੀਆਂ
    .gender = feminine
ranks-4 = ਚੌਕੇ
ranks-5 = ਪੰਜੇ
ranks-6 = ਛਿੱਕੇ
ranks-7 = ਸੱਤੇ
ranks-8 = ਅੱਠੇ
ranks-9 = ਨਹਿਲੇ
ranks-10 = ਦਹਿਲੇ
ranks-J = ਗੋਲੇ
ranks-Q = ਬੇਗੀਆਂ
    .gender = feminine
ranks-K = ਬਾਦਸ਼ਾਹ
ranks-A = ਯੱਕੇ

suit-C = ਚਿੜੀਆ
suit-D = ਇੱਟ
suit-H = ਪਾਨ
suit-S = ਹੁਕਮ

playing-card-2 = { $suit } ਦੀ ਦੁੱਕੀ
playing-card-3 = { $suit } ਦੀ ਤਿੱਕੀ
playing-card-4 = { $suit } ਦਾ ਚੌਕਾ
playing-card-5 = { $suit } ਦਾ ਪੰਜਾ
playing-card-6 = { $suit } ਦਾ ਛਿੱਕਾ
playing-card-7 = { $suit } ਦਾ ਸੱਤਾ
playing-card-8 = { $suit } ਦਾ ਅੱਠਾ
playing-card-9 = { $suit } ਦਾ ਨਹਿਲਾ
playing-card-10 = { $suit } ਦਾ ਦਹਿਲਾ
playing-card-J = { $suit } ਦਾ ਗੋਲਾ
playing-card-Q = { $suit } ਦੀ ਬੇਗੀ
playing-card-K = { $suit } ਦਾ ਬਾਦਸ਼ਾਹ
playing-card-A = { $suit } ਦਾ ਯੱਕਾ
