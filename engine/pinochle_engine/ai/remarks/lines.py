"""Each regular's lines, by the moment that calls for them.

A line is short and warm. It says only what its moment makes true, and nothing of a card that is not on view.
`{name}` is the player whom the moment concerns, and `{suit}` is trump. A moment may have no lines.
"""

from pinochle_engine.ai.levels import Regular
from pinochle_engine.ai.remarks.moments import Moment
from pinochle_engine.language import later

_Lines = dict[Moment, tuple[str, ...]]

# Benny is young, keen, and still learning.
_BENNY: _Lines = {
    Moment.HELLO: (
        later("I’ve been practising!"), later("Go easy on me. No, don’t."),
        later("Ten beats king. Ten beats king."), later("I read the rules again on the bus."),
    ),
    Moment.PASSED: (
        later("Pass. Did I say that right?"), later("Passing I know how to do."),
        later("I’ll just watch this bit."),
    ),
    Moment.OUTBID_THEM: (
        later("Was that out loud?"), later("Sorry, {name}. Is that allowed?"), later("Look at me, bidding!"),
    ),
    Moment.STUCK: (later("Wait, I have to?"), later("Nobody told me about this part.")),
    Moment.NAMED_TRUMP: (later("I get to pick? Then {suit}!"), later("I always liked {suit}.")),
    Moment.OWN_FINE_MELD: (later("Is this good? It looks good."), later("Somebody take a picture!")),
    Moment.ANOTHERS_FINE_MELD: (
        later("Wow. How do you get those?"), later("That’s just like in the book, {name}!"),
    ),
    Moment.NO_MELD: (later("I checked twice. Nothing."), later("Do I get points for neatness?")),
    Moment.PINOCHLE: (later("Hey, that’s the name of the game!"), later("Queen and jack. I know this one!")),
    Moment.DIX: (later("The little nine counts? Neat."), later("It’s “deece”, right?")),
    Moment.STOCK_GONE: (later("Now I have to follow suit, right?"), later("We’re out of cards to draw!")),
    Moment.LED_ACE: (later("I was saving that one."), later("Goodbye, ace. Be careful.")),
    Moment.WON_WITH_OWN_CARD: (later("That’s me! I took a trick!"),),
    Moment.TRUMPED_THEIR_ACE: (later("It beats an ace? Really?"), later("Oh! So that’s what trump is for.")),
    Moment.ACE_WAS_TRUMPED: (later("But that was an ace!"), later("That’s why I hang on to them.")),
    Moment.RICH_TRICK: (later("Those are all big ones!"), later("All of that is mine?")),
    Moment.FED_BY_PARTNER: (
        later("A ten, for me? Thanks, partner!"), later("I saw that, {name}. Thank you!"),
    ),
    Moment.LAST_TRICK: (later("The last one’s extra, isn’t it?"), later("I got the last one!")),
    Moment.MADE: (
        later("I made it? I made it!"), later("Wait till I tell my grandmother."),
        later("My hands are still shaking."),
    ),
    Moment.WENT_SET: (
        later("So that’s what set means."), later("I’ll get it next time."),
        later("I think I see what I did."),
    ),
    Moment.PARTNER_MADE: (later("We did it! Well, you did."), later("I helped, didn’t I, {name}?")),
    Moment.PARTNER_WENT_SET: (
        later("Was it me? You can tell me."), later("I thought you were great, {name}."),
    ),
    Moment.THEY_MADE: (later("I’m going to try that some day."), later("You make it look easy, {name}.")),
    Moment.THEY_WENT_SET: (later("It happens to you too?"), later("That’s a set, isn’t it? Gosh.")),
    Moment.BETTER_HAND: (later("I think I’m getting the hang of it."), later("Is that my score? Really?")),
    Moment.WORSE_HAND: (later("I learned a lot that hand."), later("I forgot what had gone again.")),
    Moment.WON: (
        later("A win! Can I keep the score sheet?"), later("I’m writing this one down."),
        later("Beginner’s luck, and I’ll take it."),
    ),
    Moment.LOST: (
        later("That was fun. Can we go again?"), later("I lasted longer than I thought."),
        later("One day I’ll be that good."),
    ),
}  # fmt: skip

# Dottie comes for the company, and brings the cake.
_DOTTIE: _Lines = {
    Moment.HELLO: (
        later("Now, isn’t this nice?"), later("There’s lemon cake for afterwards."),
        later("How is the family, dear?"), later("I saved you the good chair."),
    ),
    Moment.PASSED: (
        later("You go ahead, dear."), later("Oh, I’m happy just sitting here."),
        later("Mother never bid, and she lived to 98."),
    ),
    Moment.OUTBID_THEM: (
        later("Goodness, was that me?"), later("Do forgive me, {name}."), later("It must be the coffee."),
    ),
    Moment.STUCK: (later("Oh dear. Must I?"), later("And I was having such a nice rest.")),
    Moment.NAMED_TRUMP: (later("Let’s have {suit}. So cheerful."), later("My Harold always liked {suit}.")),
    Moment.OWN_FINE_MELD: (
        later("Well, don’t they look pretty!"), later("And I wasn’t even paying attention."),
    ),
    Moment.ANOTHERS_FINE_MELD: (
        later("Oh, how lovely for you!"), later("You should have that framed, {name}."),
    ),
    Moment.NO_MELD: (later("No meld, but such good company."), later("Unlucky at cards, lucky in love.")),
    Moment.PINOCHLE: (later("Those two, carrying on again."), later("And her a married woman!")),
    Moment.DIX: (later("Every little helps, Mother said."), later("Look after the pennies.")),
    Moment.STOCK_GONE: (later("All gone, like my shortbread."), later("Is that the pile finished already?")),
    Moment.LED_ACE: (later("Aces first, Mother always said."), later("An ace in time saves nine.")),
    Moment.WON_WITH_OWN_CARD: (later("There I am, in my good diamonds."),),
    Moment.TRUMPED_THEIR_ACE: (
        later("Oh, your nice ace. I am sorry."), later("Have some cake for that, {name}."),
    ),
    Moment.ACE_WAS_TRUMPED: (later("Well, it had a good life."), later("Never mind. You enjoy it, dear.")),
    Moment.RICH_TRICK: (later("My, what a plateful!"), later("Oh, I couldn’t. Well, all right.")),
    Moment.FED_BY_PARTNER: (later("You shouldn’t have, partner!"), later("Always so thoughtful, {name}.")),
    Moment.LAST_TRICK: (later("I’ll just tidy that last one away."), later("Waste not, want not.")),
    Moment.MADE: (
        later("Well, fancy that!"), later("I must tell my sister."),
        later("That’s my excitement for the month."),
    ),
    Moment.WENT_SET: (
        later("And that is why I don’t bid."), later("Oh well. Nobody was hurt."),
        later("No use crying over spilt meld."),
    ),
    Moment.PARTNER_MADE: (later("Beautifully done, partner."), later("A corner piece for you, {name}.")),
    Moment.PARTNER_WENT_SET: (
        later("Never mind, dear. Have some cake."), later("I thought it was very brave, {name}."),
    ),
    Moment.THEY_MADE: (later("Oh, good for you!"), later("Aren’t you clever, {name}!")),
    Moment.THEY_WENT_SET: (later("Oh, what a shame. Truly."), later("It’ll all come out in the wash.")),
    Moment.BETTER_HAND: (later("And I was only chatting!"), later("The cards are being very polite.")),
    Moment.WORSE_HAND: (later("I was thinking about my pie."), later("It’s your turn for the luck, dear.")),
    Moment.WON: (
        later("Oh, is it over? And so nicely!"), later("That calls for a second slice."),
        later("Mother would be tickled."),
    ),
    Moment.LOST: (
        later("Lovely game. Who wants coffee?"), later("I had a wonderful time."),
        later("You must come again next week."),
    ),
}  # fmt: skip

# Lou is a showman, who sold cars and would rather be set than pass.
_LOU: _Lines = {
    Moment.HELLO: (
        later("Lou’s here. Now it’s a game!"), later("I feel lucky. I always feel lucky."),
        later("Hold on to your hats."), later("Who came to bid? I came to bid."),
    ),
    Moment.PASSED: (
        later("Pass. Ooh, that tasted funny."), later("Don’t tell anybody I passed."),
        later("Even Lou takes a day off."),
    ),
    Moment.OUTBID_THEM: (
        later("Going up!"), later("It’s only points, {name}."), later("I never met a bid I didn’t like."),
        later("Why stop now?"),
    ),
    Moment.STUCK: (later("Stuck? I call it chosen."), later("You saved it for me! How kind.")),
    Moment.NAMED_TRUMP: (later("Ladies and gentlemen: {suit}!"), later("Today’s special is {suit}.")),
    Moment.OWN_FINE_MELD: (later("Feast your eyes!"), later("One owner, low mileage.")),
    Moment.ANOTHERS_FINE_MELD: (
        later("Now that’s a showroom model."), later("What’ll you take for it, {name}?"),
    ),
    Moment.NO_MELD: (later("Meld is for the timid."), later("Who needs meld? I’ve got charm.")),
    Moment.PINOCHLE: (later("What a couple! I introduced them."), later("Pinochle! Ring the bell!")),
    Moment.DIX: (later("No sale is too small."), later("And I’ll throw in the floor mats.")),
    Moment.STOCK_GONE: (later("Sold out! Everything must go."), later("And now, the grand finale.")),
    Moment.WON_WITH_OWN_CARD: (later("Who’s that handsome devil?"),),
    Moment.TRUMPED_THEIR_ACE: (later("Surprise!"), later("I’ll take that as a trade-in, {name}.")),
    Moment.ACE_WAS_TRUMPED: (later("Hey, that was brand new!"), later("Highway robbery. I admire it.")),
    Moment.RICH_TRICK: (later("Jackpot!"), later("Fully loaded, that one.")),
    Moment.FED_BY_PARTNER: (later("Keep them coming, partner!"), later("Pleasure doing business, {name}.")),
    Moment.LAST_TRICK: (later("Always leave on a high note."), later("And that’s the show, folks.")),
    Moment.MADE: (
        later("Never in doubt!"), later("And they say I overbid."), later("I should have gone higher."),
    ),
    Moment.WENT_SET: (
        later("Worth it."), later("I’d bid it again."), later("Right bid, wrong cards."),
        later("But who named trump? I did."),
    ),
    Moment.PARTNER_MADE: (later("That’s my partner, folks!"), later("You could have bid more, {name}.")),
    Moment.PARTNER_WENT_SET: (
        later("Now you’re playing my way!"), later("I loved that bid, {name}. Loved it."),
    ),
    Moment.THEY_MADE: (later("I knew I should have bid again."), later("You got a bargain there, {name}.")),
    Moment.THEY_WENT_SET: (
        later("Welcome to my neighbourhood!"), later("You get used to it, {name}. Trust me."),
    ),
    Moment.BETTER_HAND: (later("And that’s without any bidding!"), later("Salesman of the month.")),
    Moment.WORSE_HAND: (later("This game needs an auction."), later("I’m saving up for a big finish.")),
    Moment.WON: (
        later("Fortune favours the loud!"), later("No autographs, please."), later("The root beer’s on me!"),
    ),
    Moment.LOST: (
        later("What a ride, though!"), later("Double or nothing?"),
        later("I had you right where you wanted me."),
    ),
}  # fmt: skip

# Walt farmed, wastes no words, and keeps his trump in the barn.
_WALT: _Lines = {
    Moment.HELLO: (
        later("Well. Here we are."), later("Looks like rain."), later("Chores are done. Let’s play."),
        later("Good to see you."),
    ),
    Moment.PASSED: (later("Nope."), later("I’ll let that field lie."), later("Not buying today.")),
    Moment.OUTBID_THEM: (
        later("I’ll go one more."), later("Bought a cow this way once."), later("Yep. I said it."),
    ),
    Moment.STUCK: (later("Somebody has to."), later("Figures.")),
    Moment.NAMED_TRUMP: (later("We’ll plant {suit}."), later("Good year for {suit}, I hear.")),
    Moment.OWN_FINE_MELD: (later("Fair crop."), later("Came up nice.")),
    Moment.ANOTHERS_FINE_MELD: (
        later("That’d take a ribbon at the fair."), later("Good ground you’ve got, {name}."),
    ),
    Moment.NO_MELD: (later("Dry year."), later("Nothing came up.")),
    Moment.PINOCHLE: (later("Pinochle. There it is."), later("Odd pair. They get along.")),
    Moment.DIX: (later("Chicken feed. Still feed."), later("Runt of the litter.")),
    Moment.STOCK_GONE: (later("Silo’s empty."), later("Now the work starts.")),
    Moment.OPENED_OFF_TRUMP: (
        later("Trump will keep."), later("You don’t eat your seed corn."), later("No hurry about trump."),
    ),
    Moment.WON_WITH_OWN_CARD: (later("Did that one myself."),),
    Moment.TRUMPED_THEIR_ACE: (later("That’s what I keep them for."), later("Rainy day came.")),
    Moment.ACE_WAS_TRUMPED: (later("Fox got it."), later("Hm. Hail.")),
    Moment.RICH_TRICK: (later("Full wagon."), later("That’ll see us through winter.")),
    Moment.FED_BY_PARTNER: (later("Obliged, partner."), later("Neighbourly of you, {name}.")),
    Moment.LAST_TRICK: (later("I’ll shut the gate."), later("Last bale in.")),
    Moment.MADE: (later("That’ll do."), later("Hay’s in."), later("Slow and steady.")),
    Moment.WENT_SET: (
        later("Had worse years."), later("Early frost."), later("Don’t tell me to lead trump."),
    ),
    Moment.PARTNER_MADE: (later("Good work, partner."), later("Straight furrow, {name}.")),
    Moment.PARTNER_WENT_SET: (later("Can’t help the weather."), later("We’ll plant again, {name}.")),
    Moment.THEY_MADE: (later("Earned it."), later("Tidy job, {name}.")),
    Moment.THEY_WENT_SET: (later("Hard ground, that."), later("Been there, {name}.")),
    Moment.BETTER_HAND: (later("Decent yield."), later("Can’t complain.")),
    Moment.WORSE_HAND: (later("Your side got the rain."), later("Thin pickings.")),
    Moment.WON: (later("Good day’s work."), later("Well. How about that."), later("Might smile later.")),
    Moment.LOST: (
        later("Fair and square."), later("There’s always next season."), later("Good game. I mean it."),
    ),
}  # fmt: skip

# Hazel kept the books for forty years, and takes no chances.
_HAZEL: _Lines = {
    Moment.HELLO: (
        later("I’ve brought a spare pencil."), later("I counted the pack. Twice."),
        later("Let’s all be sensible, shall we?"), later("I came early, to be safe."),
    ),
    Moment.PASSED: (
        later("Better safe."), later("Nobody was ever set by passing."), later("I’ll keep my purse shut."),
    ),
    Moment.OUTBID_THEM: (
        later("I don’t do this lightly."), later("Excuse me, {name}."), later("There. I’ve said it."),
    ),
    Moment.STUCK: (later("This was not in the budget."), later("Under protest, you understand.")),
    Moment.NAMED_TRUMP: (later("After due thought, {suit}."), later("Put me down for {suit}.")),
    Moment.OWN_FINE_MELD: (later("Do check my addition."), later("That’s a comfortable cushion.")),
    Moment.ANOTHERS_FINE_MELD: (
        later("A very healthy balance."), later("I make it the same, {name}. Lovely."),
    ),
    Moment.NO_MELD: (later("Nothing to declare."), later("Nought, and nought to carry.")),
    Moment.PINOCHLE: (later("One pinochle, duly entered."), later("A joint account.")),
    Moment.DIX: (later("Small sums add up."), later("That goes in petty cash.")),
    Moment.STOCK_GONE: (later("No more credit now."), later("Time to take inventory.")),
    Moment.WON_WITH_OWN_CARD: (later("I saw to that one personally."),),
    Moment.TRUMPED_THEIR_ACE: (
        later("A small deduction, I’m afraid."), later("I’ll write you a receipt, {name}."),
    ),
    Moment.ACE_WAS_TRUMPED: (
        later("And that was my safe investment."), later("I shall have to write that off."),
    ),
    Moment.RICH_TRICK: (later("Straight into savings."), later("What a nice deposit.")),
    Moment.FED_BY_PARTNER: (later("Received with thanks, partner."), later("It’s safe with me, {name}.")),
    Moment.LAST_TRICK: (later("And that closes the books."), later("I never leave change on the table.")),
    Moment.MADE: (later("Paid in full."), later("Just as I budgeted."), later("Now I can breathe.")),
    Moment.WENT_SET: (
        later("I shall be awake all night."), later("Red ink. I don’t even own any."),
        later("And I checked it twice."),
    ),
    Moment.PARTNER_MADE: (later("It all balances, partner."), later("I hardly worried at all, {name}.")),
    Moment.PARTNER_WENT_SET: (
        later("We’ll make it up, little by little."), later("A reasonable risk, {name}."),
    ),
    Moment.THEY_MADE: (later("All present and correct."), later("Soundly done, {name}.")),
    Moment.THEY_WENT_SET: (later("Oh, I do feel for you."), later("I’ll write it very small, {name}.")),
    Moment.BETTER_HAND: (later("A modest profit."), later("Thrift pays.")),
    Moment.WORSE_HAND: (later("A lean quarter."), later("I must economise.")),
    Moment.WON: (
        later("Care is never wasted."), later("I’ll just add it up once more."),
        later("In the black. How pleasant."),
    ),
    Moment.LOST: (
        later("The figures don’t lie. Well played."), later("Perhaps I might have risked more."),
        later("Audited and approved. Good game."),
    ),
}  # fmt: skip

# Eddie drives a cab, is always in a hurry, and leads trump.
_EDDIE: _Lines = {
    Moment.HELLO: (
        later("Let’s go, I’m double-parked."), later("Meter’s running!"), later("Where to, folks?"),
        later("Made every light on the way here."),
    ),
    Moment.PASSED: (later("Go ahead, I’ll catch the next one."), later("Off duty."), later("You drive.")),
    Moment.OUTBID_THEM: (
        later("Coming through!"), later("Passing on your left, {name}."), later("Beep beep."),
    ),
    Moment.STUCK: (later("Last cab on the stand, huh?"), later("I always get the airport run.")),
    Moment.NAMED_TRUMP: (later("Next stop, {suit}."), later("We’re taking {suit}. It’s quicker.")),
    Moment.OWN_FINE_MELD: (later("Green lights all the way!"), later("Now that’s a fare.")),
    Moment.ANOTHERS_FINE_MELD: (later("Whoa. Who ordered the limo?"), later("Riding in style, {name}!")),
    Moment.NO_MELD: (later("Driving around empty."), later("Not even a tip.")),
    Moment.PINOCHLE: (later("I had those two in my cab once."), later("Two passengers, one fare.")),
    Moment.DIX: (later("Found it under the seat."), later("Keep the change.")),
    Moment.STOCK_GONE: (later("One-way streets from here on."), later("End of the highway.")),
    Moment.LED_TRUMP: (
        later("Trump. What else?"), later("Get the kids off the street!"),
        later("When in doubt, trump. I’m never in doubt."), later("Clearing the road."),
    ),
    Moment.WON_WITH_OWN_CARD: (later("That’s me. Licence photo."),),
    Moment.TRUMPED_THEIR_ACE: (later("Shortcut!"), later("Sorry, {name}. My right of way.")),
    Moment.ACE_WAS_TRUMPED: (later("See? That’s why you pull trump."), later("Hey, I got cut off!")),
    Moment.RICH_TRICK: (later("Everybody in, there’s room!"), later("Big tippers, this crowd.")),
    Moment.FED_BY_PARTNER: (later("Thanks for the tip, partner!"), later("Hop in, {name}.")),
    Moment.LAST_TRICK: (later("End of the line!"), later("Last fare of the shift.")),
    Moment.MADE: (
        later("Door to door."), later("Told you I knew a shortcut."), later("And with time to spare."),
    ),
    Moment.WENT_SET: (
        later("Who put a detour there?"), later("Flat tyre."), later("Needed more trump. You always do."),
    ),
    Moment.PARTNER_MADE: (later("Nice driving, partner!"), later("Smooth ride, {name}.")),
    Moment.PARTNER_WENT_SET: (
        later("Traffic, partner. Just traffic."), later("I’d have gone the same way, {name}."),
    ),
    Moment.THEY_MADE: (later("You know your way around."), later("Beat me to the corner, {name}.")),
    Moment.THEY_WENT_SET: (later("Bridge was out, huh?"), later("Need a lift home, {name}?")),
    Moment.BETTER_HAND: (later("Making good time."), later("Fast lane!")),
    Moment.WORSE_HAND: (later("Hit every red light."), later("Took a wrong turn back there.")),
    Moment.WON: (
        later("You have arrived!"), later("Record time, too."), later("Trump, I’m telling you. Trump."),
    ),
    Moment.LOST: (
        later("Good game. Ride’s on me."), later("You got there first, fair enough."),
        later("Once more around the block?"),
    ),
}  # fmt: skip

# Gus is a baker and a worrier, who cashes his aces while they are fresh.
_GUS: _Lines = {
    Moment.HELLO: (
        later("Did I turn the ovens off?"), later("Up since four, but I’m ready."),
        later("Excuse the flour."), later("I have a funny feeling about today."),
    ),
    Moment.PASSED: (
        later("Pass. Oh, should I have?"), later("My stomach says pass."),
        later("One less thing to worry about."),
    ),
    Moment.OUTBID_THEM: (
        later("Oh, what have I done?"), later("No hard feelings, {name}?"), later("There goes my digestion."),
    ),
    Moment.STUCK: (later("I knew it. I dreamed this."), later("Why is it always the baker?")),
    Moment.NAMED_TRUMP: (later("Heaven help me, {suit}."), later("I said {suit}? Yes. Yes, {suit}.")),
    Moment.OWN_FINE_MELD: (later("Look how nicely it rose!"), later("So good it makes me nervous.")),
    Moment.ANOTHERS_FINE_MELD: (
        later("That’s a wedding cake, that is."), later("I want the recipe, {name}."),
    ),
    Moment.NO_MELD: (later("Not a crumb."), later("Flat as a cracker.")),
    Moment.PINOCHLE: (later("Like coffee and strudel."), later("A pinochle, still warm.")),
    Moment.DIX: (later("The baker’s dozen."), later("Just a sprinkle on top.")),
    Moment.STOCK_GONE: (later("The shelves are bare. Oh boy."), later("This is the part I worry about.")),
    Moment.LED_ACE: (
        later("Get them while they’re fresh!"), later("Aces go stale, you know."),
        later("Please, nobody trump it."), later("Ace now, worry later."),
    ),
    Moment.WON_WITH_OWN_CARD: (later("That’s me, before the doughnuts."),),
    Moment.TRUMPED_THEIR_ACE: (later("You see what happens to aces?"), later("Oh, I feel terrible, {name}.")),
    Moment.ACE_WAS_TRUMPED: (later("I knew it! I just knew it."), later("A day old, and look what happens.")),
    Moment.RICH_TRICK: (later("All butter, that one."), later("Extra filling!")),
    Moment.FED_BY_PARTNER: (later("Bless you, partner."), later("There’s a bun in it for you, {name}.")),
    Moment.LAST_TRICK: (later("The heel of the loaf. My favourite."), later("Is it over? Oh, good.")),
    Moment.MADE: (
        later("Done to a turn!"), later("All that worry for nothing."),
        later("I need to sit down. I am sitting down."),
    ),
    Moment.WENT_SET: (
        later("It fell in the middle."), later("Burnt. I could smell it coming."),
        later("I opened the oven too soon."),
    ),
    Moment.PARTNER_MADE: (later("Can I look now, partner?"), later("Golden brown, {name}!")),
    Moment.PARTNER_WENT_SET: (
        later("We all burn a batch, partner."), later("I worried enough for two, {name}."),
    ),
    Moment.THEY_MADE: (later("I was afraid of that."), later("Nicely baked, {name}.")),
    Moment.THEY_WENT_SET: (
        later("Oh, I know just how that feels."), later("Take home a rye, {name}. On me."),
    ),
    Moment.BETTER_HAND: (later("It can’t last, can it?"), later("A good batch, that.")),
    Moment.WORSE_HAND: (later("I said I had a feeling."), later("The dough never rose.")),
    Moment.WON: (
        later("Doughnuts all round!"), later("A win! Now, what’s the catch?"),
        later("I might even sleep tonight."),
    ),
    Moment.LOST: (
        later("Honestly, it’s a relief."), later("Good game. I must see to my dough."),
        later("You earned the big cruller."),
    ),
}  # fmt: skip

# Sal is a barber: smooth, sharp, and fond of pushing his luck.
_SAL: _Lines = {
    Moment.HELLO: (
        later("Who’s next? No waiting."), later("Looking sharp, my friend."), later("Sit back and relax."),
        later("The shop is closed. Sal is open."),
    ),
    Moment.PASSED: (
        later("After you. I insist."), later("I’ll sweep up later."), later("The chair is all yours."),
    ),
    Moment.OUTBID_THEM: (
        later("A little more on top."), later("Just a nudge, {name}."), later("Shall we keep going?"),
    ),
    Moment.STUCK: (later("A walk-in. I can fit it in."), later("For you? No appointment needed.")),
    Moment.NAMED_TRUMP: (later("They’re wearing {suit} this year."), later("Let’s try {suit}. Trust me.")),
    Moment.OWN_FINE_MELD: (later("Not a hair out of place."), later("Let me hold up the mirror.")),
    Moment.ANOTHERS_FINE_MELD: (later("Bellissimo!"), later("It suits you, {name}.")),
    Moment.NO_MELD: (later("Bald as an egg."), later("Clean-shaven this time.")),
    Moment.PINOCHLE: (
        later("Irene and I are just good friends."), later("The queen of spades and I go way back."),
    ),
    Moment.DIX: (later("Just a trim."), later("A dab of tonic.")),
    Moment.STOCK_GONE: (later("Now for the straight razor."), later("Hold still. This is the fine work.")),
    Moment.WON_WITH_OWN_CARD: (later("If you want it done right…"),),
    Moment.TRUMPED_THEIR_ACE: (later("Snip."), later("You hardly felt it, {name}.")),
    Moment.ACE_WAS_TRUMPED: (later("Ouch. A nick."), later("Steady hand you have there.")),
    Moment.RICH_TRICK: (later("The full treatment!"), later("Thick and glossy.")),
    Moment.FED_BY_PARTNER: (later("Grazie, partner."), later("You have style, {name}.")),
    Moment.LAST_TRICK: (later("And a hot towel to finish."), later("Two bits!")),
    Moment.MADE: (later("Smooth."), later("Next, please!"), later("Forty years, and never lost an ear.")),
    Moment.WENT_SET: (
        later("It’ll grow back."), later("I took a little too much off."),
        later("We’ll put a hat on that one."),
    ),
    Moment.PARTNER_MADE: (later("An artist, my partner!"), later("Razor sharp, {name}.")),
    Moment.PARTNER_WENT_SET: (
        later("From the front it looks fine."), later("In two weeks, {name}, who’ll know?"),
    ),
    Moment.THEY_MADE: (later("I should have pushed once more."), later("Very clean work, {name}.")),
    Moment.THEY_WENT_SET: (later("A bit short, that one."), later("It grows back, {name}. I promise.")),
    Moment.BETTER_HAND: (later("A cut above."), later("I haven’t lost my touch.")),
    Moment.WORSE_HAND: (later("You gave me a haircut!"), later("My scissors need sharpening.")),
    Moment.WON: (
        later("Come again in two weeks."), later("That one goes up in the shop."),
        later("A pleasure to serve you."),
    ),
    Moment.LOST: (
        later("I tip my comb to you."), later("They’ll hear about you at the shop."),
        later("Trimmed by an expert. Bravo."),
    ),
}  # fmt: skip

# Otto was a railway conductor, and does everything by the book.
_OTTO: _Lines = {
    Moment.HELLO: (
        later("We begin on time. Excellent."), later("All aboard, please."),
        later("I have the book, should we need it."), later("Good day. Shall we proceed?"),
    ),
    Moment.PASSED: (
        later("I pass. It is permitted."), later("This is not my train."),
        later("I shall wait on the platform."),
    ),
    Moment.OUTBID_THEM: (
        later("One stop further, please."), later("All in order, {name}."),
        later("I proceed to the next station."),
    ),
    Moment.STUCK: (later("The rule is the rule."), later("The dealer does his duty.")),
    Moment.NAMED_TRUMP: (later("This train is for {suit}."), later("Let the record show {suit}.")),
    Moment.OWN_FINE_MELD: (later("Exactly as in the illustration."), later("First class, I believe.")),
    Moment.ANOTHERS_FINE_MELD: (later("A textbook specimen."), later("Your papers are in order, {name}.")),
    Moment.NO_MELD: (later("I travel without luggage."), later("No meld. Kindly note it.")),
    Moment.PINOCHLE: (later("One pinochle, as per regulations."), later("Two tickets, one compartment.")),
    Moment.DIX: (later("The dix. From the French."), later("A child’s fare, but valid.")),
    Moment.STOCK_GONE: (later("From here, one must follow suit."), later("Strict rules now. At last.")),
    Moment.LED_TRUMP: (later("Chapter four: leading trump."), later("The express goes first.")),
    Moment.WON_WITH_OWN_CARD: (later("The conductor will take that."),),
    Moment.TRUMPED_THEIR_ACE: (later("That ticket has expired."), later("Regulations, {name}. I am sorry.")),
    Moment.ACE_WAS_TRUMPED: (later("That was not in the timetable."), later("The book does warn of this.")),
    Moment.RICH_TRICK: (later("Every seat taken."), later("A full carriage. Splendid.")),
    Moment.FED_BY_PARTNER: (later("Quite correct, partner."), later("Page twelve exactly, {name}.")),
    Moment.LAST_TRICK: (later("Last stop. All change."), later("And the caboose.")),
    Moment.MADE: (later("Arrived on schedule."), later("The book is seldom wrong."), later("As calculated.")),
    Moment.WENT_SET: (
        later("We apologise for the delay."), later("I shall write to the author."),
        later("Leaves on the line."),
    ),
    Moment.PARTNER_MADE: (later("Most punctual, partner."), later("I could not fault it, {name}.")),
    Moment.PARTNER_WENT_SET: (
        later("Even good trains run late."), later("There will be another along, {name}."),
    ),
    Moment.THEY_MADE: (later("Correctly done."), later("A model journey, {name}.")),
    Moment.THEY_WENT_SET: (later("A signal failure. It happens."), later("My sympathies, {name}.")),
    Moment.BETTER_HAND: (later("Running ahead of schedule."), later("Method tells.")),
    Moment.WORSE_HAND: (later("A slight delay, no more."), later("I must reread that chapter.")),
    Moment.WON: (
        later("Thank you for travelling with us."), later("Entirely satisfactory."),
        later("I permit myself a small hurrah."),
    ),
    Moment.LOST: (
        later("A proper result. My compliments."), later("You may have a better book."),
        later("I shall enter it in my log. Well played."),
    ),
}  # fmt: skip

# Vera gardens, speaks softly, and misses nothing.
_VERA: _Lines = {
    Moment.HELLO: (
        later("Don’t mind me."), later("I brought you some tomatoes."),
        later("What a peaceful way to spend an hour."), later("I’ll just sit here by the window."),
    ),
    Moment.PASSED: (
        later("I can wait."), later("Not in this bed, I think."), later("Let’s see what comes up."),
    ),
    Moment.OUTBID_THEM: (
        later("Perhaps just a little more."), later("If you don’t mind, {name}."),
        later("Ivy creeps, you know."),
    ),
    Moment.STUCK: (later("One grows where one is planted."), later("I’ll see what I can do with it.")),
    Moment.NAMED_TRUMP: (later("I thought {suit}, perhaps."), later("Some {suit} would be pretty here.")),
    Moment.OWN_FINE_MELD: (later("They came up all by themselves."), later("Just a few from the garden.")),
    Moment.ANOTHERS_FINE_MELD: (later("What a bouquet."), later("You have a green thumb, {name}.")),
    Moment.NO_MELD: (later("Nothing in bloom just now."), later("Some of us flower late.")),
    Moment.PINOCHLE: (later("They do well side by side."), later("Companion planting.")),
    Moment.DIX: (later("A little seedling."), later("Small, but hardy.")),
    Moment.STOCK_GONE: (later("Now we see what took root."), later("Harvest time.")),
    Moment.WON_WITH_OWN_CARD: (later("Oh, was that little me?"),),
    Moment.TRUMPED_THEIR_ACE: (later("Just a little pruning."), later("Roses have thorns, {name}.")),
    Moment.ACE_WAS_TRUMPED: (later("Ah. Rabbits."), later("Nipped in the bud. Well spotted.")),
    Moment.RICH_TRICK: (later("Ripe, every one."), later("I’ll need a bigger basket.")),
    Moment.FED_BY_PARTNER: (
        later("Thank you for watering, partner."), later("Just where I wanted it, {name}."),
    ),
    Moment.LAST_TRICK: (later("The last rose of summer."), later("I’ll take that, if nobody minds.")),
    Moment.MADE: (
        later("It only needed patience."), later("Oh, was that enough?"), later("That came along nicely."),
    ),
    Moment.WENT_SET: (
        later("It all goes on the compost."), later("I planted too early."),
        later("Not every seed comes up."),
    ),
    Moment.PARTNER_MADE: (later("Lovely work, partner."), later("That was well tended, {name}.")),
    Moment.PARTNER_WENT_SET: (
        later("Stony soil, partner. Not your doing."), later("Spring comes round, {name}."),
    ),
    Moment.THEY_MADE: (later("That was prettily played."), later("I enjoyed watching that, {name}.")),
    Moment.THEY_WENT_SET: (later("A touch of frost, I’m afraid."), later("It was a good try, {name}.")),
    Moment.BETTER_HAND: (later("Quietly does it."), later("Things are coming up nicely.")),
    Moment.WORSE_HAND: (later("Your side gets more sun."), later("I’m only dormant.")),
    Moment.WON: (
        later("Oh, is that game? How nice."), later("It’s always the quiet ones."),
        later("Do take some tomatoes anyway."),
    ),
    Moment.LOST: (
        later("You’ve come into full flower."), later("Best in show. Well done."),
        later("That was a pleasure to lose."),
    ),
}  # fmt: skip

# Stan poured steel. He is gruff, plays hard, and likes whoever fights back.
_STAN: _Lines = {
    Moment.HELLO: (
        later("Sleeves up. Let’s work."), later("I hope you came to play."),
        later("Whistle’s blown. We’re on."), later("No favours asked, none given."),
    ),
    Moment.PASSED: (
        later("All yours. Now make it."), later("Fine. You carry it."), later("I’ll see you in the play."),
    ),
    Moment.OUTBID_THEM: (
        later("Let’s turn up the heat."), later("How badly do you want it, {name}?"), later("Your move."),
    ),
    Moment.STUCK: (later("Give it here. I’ve lifted worse."), later("Overtime again.")),
    Moment.NAMED_TRUMP: (later("It’s {suit}. Hard hats on."), later("We’re pouring {suit}.")),
    Moment.OWN_FINE_MELD: (later("Solid steel."), later("You could build a bridge on that.")),
    Moment.ANOTHERS_FINE_MELD: (
        later("That’s a heavy load of meld."), later("Not bad, {name}. Not bad at all."),
    ),
    Moment.NO_MELD: (later("I’ll earn mine in tricks."), later("Nobody ever handed me anything.")),
    Moment.PINOCHLE: (later("Welded together, those two."), later("Pinochle. Write it down.")),
    Moment.DIX: (later("Scrap has its price."), later("One rivet.")),
    Moment.STOCK_GONE: (later("Gloves off."), later("Now we find out.")),
    Moment.LED_TRUMP: (later("Let’s see what you’re made of."), later("Into the furnace.")),
    Moment.WON_WITH_OWN_CARD: (later("The foreman handles that one."),),
    Moment.TRUMPED_THEIR_ACE: (later("Clang."), later("Watch your fingers, {name}.")),
    Moment.ACE_WAS_TRUMPED: (later("Good hit. I felt that."), later("Hah! You’ve got some nerve.")),
    Moment.RICH_TRICK: (later("Get the crane."), later("Payday.")),
    Moment.FED_BY_PARTNER: (later("That’s the way, partner."), later("Good shovelling, {name}.")),
    Moment.LAST_TRICK: (later("I stay to the end of the shift."), later("Last one out gets the lights.")),
    Moment.MADE: (later("Built to last."), later("That’s how it’s done."), later("Honest work.")),
    Moment.WENT_SET: (
        later("Caught in my own trap. Hah!"), later("My fault. Nobody else’s."),
        later("That one cracked. Pour another."),
    ),
    Moment.PARTNER_MADE: (later("I’d have you on my crew any day."), later("Good shift, {name}.")),
    Moment.PARTNER_WENT_SET: (later("Shake it off, partner."), later("You went down swinging, {name}.")),
    Moment.THEY_MADE: (later("Couldn’t dent it. Good job."), later("You’re tough, {name}. I like that.")),
    Moment.THEY_WENT_SET: (later("That’s my favourite part."), later("Good fight, {name}.")),
    Moment.BETTER_HAND: (later("Furnace is hot now."), later("Made my quota.")),
    Moment.WORSE_HAND: (later("You’re making me sweat."), later("All right. Now I’m awake.")),
    Moment.WON: (
        later("Quitting time. Good fight."), later("You made me work for it."),
        later("Sandwiches are on me."),
    ),
    Moment.LOST: (
        later("Put it there. You earned it."), later("I want a rematch, and soon."),
        later("Don’t tell them at the union hall."),
    ),
}  # fmt: skip

# Irene taught mathematics, and is the champion: dry, exact and generous.
_IRENE: _Lines = {
    Moment.HELLO: (
        later("Shall we begin, class?"), later("I’ve been looking forward to this."),
        later("Forgive me if I count under my breath."), later("Pencils down, cards up."),
    ),
    Moment.PASSED: (
        later("I pass. I shall be listening."), later("One learns so much by passing."), later("Do go on."),
    ),
    Moment.OUTBID_THEM: (
        later("Let us add a little to that."), later("A small correction, {name}."),
        later("And the next term in the series…"),
    ),
    Moment.STUCK: (later("A compulsory question, I see."), later("Very well. I like a problem.")),
    Moment.NAMED_TRUMP: (later("Let x be {suit}."), later("Today’s subject is {suit}.")),
    Moment.OWN_FINE_MELD: (later("Improbable, but there it is."), later("I take no credit for the deal.")),
    Moment.ANOTHERS_FINE_MELD: (later("Do you know the odds of that? I do."), later("Full marks, {name}.")),
    Moment.NO_MELD: (later("Zero is a perfectly good number."), later("The empty set.")),
    Moment.PINOCHLE: (
        later("Sal will tell you it means something."), later("That jack follows me everywhere."),
    ),
    Moment.DIX: (later("Never neglect the remainder."), later("A small but positive quantity.")),
    Moment.STOCK_GONE: (later("No more unknowns."), later("From here it is only arithmetic.")),
    Moment.WON_WITH_OWN_CARD: (later("I thought I should attend in person."),),
    Moment.TRUMPED_THEIR_ACE: (later("A simple subtraction."), later("The exception to the rule, {name}.")),
    Moment.ACE_WAS_TRUMPED: (later("There was always that chance."), later("Noted. I shan’t forget.")),
    Moment.RICH_TRICK: (later("A pleasing sum."), later("No need to round that up.")),
    Moment.FED_BY_PARTNER: (later("Just so, partner."), later("A gold star, {name}.")),
    Moment.LAST_TRICK: (later("And that accounts for every card."), later("Class dismissed.")),
    Moment.MADE: (
        later("Which was to be proved."), later("The answer checks."),
        later("It came out evenly. I do like that."),
    ),
    Moment.WENT_SET: (
        later("How interesting. I was wrong."), later("I shall see myself after class."),
        later("Likely is not the same as certain."),
    ),
    Moment.PARTNER_MADE: (later("An elegant solution, partner."), later("Top of the class, {name}.")),
    Moment.PARTNER_WENT_SET: (later("A hard problem, partner."), later("We learn most from those, {name}.")),
    Moment.THEY_MADE: (later("I looked for a flaw. Well done."), later("Neatly proved, {name}.")),
    Moment.THEY_WENT_SET: (later("That was a difficult paper."), later("Marks for courage, {name}.")),
    Moment.BETTER_HAND: (later("The sums are coming out."), later("Counting does help.")),
    Moment.WORSE_HAND: (
        later("You have been doing your homework."), later("I must revise my estimate of you."),
    ),
    Moment.WON: (
        later("Thank you. You made me think."), later("A most enjoyable problem."),
        later("I shall remember that game. All of it."),
    ),
    Moment.LOST: (
        later("Now that was well played."), later("A teacher lives for days like this."),
        later("I had better polish the cup for you."),
    ),
}  # fmt: skip

LINES = {
    Regular.BENNY: _BENNY,
    Regular.DOTTIE: _DOTTIE,
    Regular.LOU: _LOU,
    Regular.WALT: _WALT,
    Regular.HAZEL: _HAZEL,
    Regular.EDDIE: _EDDIE,
    Regular.GUS: _GUS,
    Regular.SAL: _SAL,
    Regular.OTTO: _OTTO,
    Regular.VERA: _VERA,
    Regular.STAN: _STAN,
    Regular.IRENE: _IRENE,
}
