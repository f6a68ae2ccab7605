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

## In a sentence a rank is followed by ਦਾ ਪੱਤਾ, so that verbs need not agree with ਬੇਗੀ.

a-rank-2 = 2 ਦਾ ਪੱਤਾ
a-rank-3 = 3 ਦਾ ਪੱਤਾ
a-rank-4 = 4 ਦਾ ਪੱਤਾ
a-rank-5 = 5 ਦਾ ਪੱਤਾ
a-rank-6 = 6 ਦਾ ਪੱਤਾ
a-rank-7 = 7 ਦਾ ਪੱਤਾ
a-rank-8 = 8 ਦਾ ਪੱਤਾ
a-rank-9 = 9 ਦਾ ਪੱਤਾ
a-rank-10 = 10 ਦਾ ਪੱਤਾ
a-rank-J = ਗੋਲੇ ਦਾ ਪੱਤਾ
a-rank-Q = ਬੇਗੀ ਦਾ ਪੱਤਾ
a-rank-K = ਬਾਦਸ਼ਾਹ ਦਾ ਪੱਤਾ
a-rank-A = ਯੱਕੇ ਦਾ ਪੱਤਾ

ranks-2 = 2
ranks-3 = 3
ranks-4 = 4
ranks-5 = 5
ranks-6 = 6
ranks-7 = 7
ranks-8 = 8
ranks-9 = 9
ranks-10 = 10
ranks-J = ਗੋਲੇ
ranks-Q = ਬੇਗੀ
ranks-K = ਬਾਦਸ਼ਾਹ
ranks-A = ਯੱਕੇ

suit-C = ਚਿੜੀਆ
suit-D = ਇੱਟ
suit-H = ਪਾਨ
suit-S = ਹੁਕਮ
playing-card = { $rank }, { $suit }
