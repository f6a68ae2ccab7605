### The names of the language and of ordinary playing cards.

language-name = English

rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-10 = 10
rank-J = jack
rank-Q = queen
rank-K = king
rank-A = ace

a-rank-2 = a 2
a-rank-3 = a 3
a-rank-4 = a 4
a-rank-5 = a 5
a-rank-6 = a 6
a-rank-7 = a 7
a-rank-8 = an 8
a-rank-9 = a 9
a-rank-10 = a 10
a-rank-J = a jack
a-rank-Q = a queen
a-rank-K = a king
a-rank-A = an ace

ranks-2 = 2s
ranks-3 = 3s
ranks-4 = 4s
ranks-5 = 5s
ranks-6 = 6s
ranks-7 = 7s
ranks-8 = 8s
ranks-9 = 9s
ranks-10 = 10s
ranks-J = jacks
ranks-Q = queens
ranks-K = kings
ranks-A = aces

suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades

playing-card-2 = 2 of { $suit }
playing-card-3 = 3 of { $suit }
playing-card-4 = 4 of { $suit }
playing-card-5 = 5 of { $suit }
playing-card-6 = 6 of { $suit }
playing-card-7 = 7 of { $suit }
playing-card-8 = 8 of { $suit }
playing-card-9 = 9 of { $suit }
playing-card-10 = 10 of { $suit }
playing-card-J = jack of { $suit }
playing-card-Q = queen of { $suit }
playing-card-K = king of { $suit }
playing-card-A = ace of { $suit }
