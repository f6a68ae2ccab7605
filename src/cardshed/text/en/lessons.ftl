### The lessons, in short sentences for a child of seven. $name and $other are the two friends who
### sit with the learner.

lesson-heading = Learn { $game }
lesson-you = You
lesson-friend-1 = Mira
lesson-friend-2 = Jeet
lesson-progress = Step { $step } of { $steps }
lesson-next = Next
lesson-back = Back a step
lesson-skip = Skip
lesson-leave = Leave the lesson
lesson-off-script = Good try! But not that one this time.
lesson-unreachable = The connection was lost. Try that again.
lesson-retry = Retry
error-no-scene = This lesson has no such step.
lesson-well-done = Well done!
lesson-finished = Now you can play { $game }
lesson-invitation = Try a real game. The bots are waiting.
lesson-play = Play against bots
lesson-read-rules = Read all the rules
lesson-again = Do the lesson again
