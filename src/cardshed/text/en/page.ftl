### The home page, and what every page says. A page's scripts fill in the variables
### of a ui- message ($name, $other, $count, $what), so those cannot be selectors.

## The home page

page-tagline = Family card games, on everyone’s own phone
page-have-code = Have a code?
page-back-to-table = Back to table
page-with-friends = Play with friends
page-with-bots = Play against bots now
page-needs-scripts = Turn on JavaScript in your browser to play.
page-check-code = Look at the four letters on the host’s screen, and try again.
page-opening = Opening the table…
error-no-page = There is no such page.

## Everywhere

ui-home = Home page
ui-rules = Rules
ui-learn = Learn
ui-join = Join
ui-add = Add
ui-save = Save
ui-close = Close
ui-cancel = Cancel
ui-unreachable = The table cannot be reached. Check the Wi-Fi and try again.
ui-reconnecting = Reconnecting… Your seat is kept.
