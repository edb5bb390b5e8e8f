"""The name of each idea and its page in the help, by the idea's id."""

from pinochle_engine.language import later

PAGES: dict[str, tuple[str, ...]] = {
    "bid_your_hand": (
        later("Bid what the hand is worth"),
        later(
            "Count a hand in your best suit: the meld that you hold, what your tricks should bring, and "
            "what you can fairly expect from a partner, the pass or the widow. While the bid is below that "
            "sum, stay in."
        ),
        later(
            "The bidder names trump and leads first. Pass a good hand, and somebody else names a suit in "
            "which your run is worth nothing."
        ),
    ),
    "know_your_limit": (
        later("Know when to stop"),
        later(
            "A bid that fails costs all of it, and your meld too. So count the hand before you speak, "
            "settle on a limit, and pass when the auction goes beyond it."
        ),
        later(
            "Do not count on one particular card turning up: it usually does not. A hand with aces but no "
            "long suit often scores more by defending."
        ),
    ),
    "bid_low": (
        later("Bid no more than you must"),
        later(
            "You score what you meld and take, whatever you bid. A higher bid earns nothing extra, and is "
            "harder to make."
        ),
        later("Jump only when the jump tells your partner something, or shuts the others out."),
    ),
    "leave_it_to_partner": (
        later("Leave the bid to your partner"),
        later(
            "Your meld and your aces count just the same when your partner names trump. Bidding against "
            "each other only raises what your side must make."
        ),
        later("Take the bid from your partner only with a clearly better suit of your own."),
    ),
    "push_them": (
        later("Do not sell it cheaply"),
        later(
            "An opponent who gets the bid at the minimum nearly always makes it. One more bid from you "
            "makes them pay more, and a higher contract is set more often."
        ),
        later("Push only as far as you could bear to be left with it."),
    ),
    "tell_partner": (
        later("Tell your partner"),
        later(
            "Your partner must bid without seeing your cards. A meld bid, a pass with help, or a bid that "
            "saves the dealer tells them what to count on."
        ),
        later("Such a call is worth making even when you do not want to name trump yourself."),
    ),
    "throw_it_in": (
        later("Throw in a hopeless hand"),
        later(
            "With five nines and no ace you may ask for a new deal. Such a hand takes few tricks, and a "
            "fresh one is likely to be better."
        ),
        later("Keep it only if it melds well, or your partner has shown strength."),
    ),
    "long_trump": (
        later("Name your long suit"),
        later(
            "Trumps take tricks by their number. With more of them than anybody else you can draw the "
            "others’, trump their aces, and still take the last trick."
        ),
        later("A marriage in a short suit is seldom worth the tricks that it costs."),
    ),
    "meld_trump": (
        later("Name the suit that melds"),
        later(
            "A run, a royal marriage and the dix count only in trump. Between suits of about the same "
            "length, name the one that melds more."
        ),
        later("A run is worth several tricks, so it can outweigh an extra card in another suit."),
    ),
    "pass_strength": (
        later("Pass trumps and aces to the bidder"),
        later(
            "The bidder needs trumps to fill a run and keep control, and aces to cash while on lead. They "
            "do more in that hand than in yours."
        ),
        later(
            "Send trumps first, then aces. With spades or diamonds as trump, the queen of spades or the "
            "jack of diamonds may complete a pinochle."
        ),
    ),
    "keep_strength": (
        later("Part with losers"),
        later(
            "When you pass back or bury, keep your trumps and aces, and get rid of the side cards that "
            "would lose tricks."
        ),
        later("The best hand to play has long trumps, aces, and one side suit or none to lose."),
    ),
    "mind_the_meld": (
        later("Mind the meld"),
        later(
            "Meld is counted after the cards are passed or buried. Before you part with a card, see whether"
            " a marriage, a pinochle or an around needs it."
        ),
        later("A card that you pass can also make meld in your partner’s hand."),
    ),
    "bury_counters": (
        later("Bury counters"),
        later(
            "Buried cards count for the bidder. A ten or a king that would fall to somebody’s ace is safe "
            "there."
        ),
        later(
            "Do not bury an ace or a trump that would take a trick anyway, or a card that your meld needs."
        ),
    ),
    "play_or_surrender": (
        later("Play on or surrender"),
        later(
            "Once the meld is down, take it from the bid: the rest must come from tricks. A surrender loses"
            " the bid for certain, but the defenders take no counters."
        ),
        later("Surrender when the bid is out of reach, or nearly. With a fair chance, play on."),
    ),
    "shoot_the_moon": (
        later("Shoot the moon only with every trick"),
        later(
            "Shooting the moon wins a game’s worth of points if your side takes every trick, and loses as "
            "much if it drops one."
        ),
        later(
            "It takes the top trumps, enough of them to draw the rest, and nothing but winners on the side."
        ),
    ),
    "cash_winners": (
        later("Cash your winners"),
        later(
            "Of two equal cards, the first one played wins. An ace that you lead takes the trick; an ace "
            "that you hold may fall under its twin, or be trumped once the suit runs short."
        ),
        later(
            "So lead your side aces early, and first of all one that stands alone. The same goes for a ten "
            "once the aces are gone."
        ),
    ),
    "draw_trump": (
        later("Draw their trumps"),
        later(
            "When you hold the long trumps, lead them. Everybody must follow, so the others run out first, "
            "and then they cannot trump your aces or your long suit."
        ),
        later("A low trump does it too: it drives out their high ones while you keep yours."),
    ),
    "trump_to_partner": (
        later("Lead trump to your partner"),
        later(
            "A partner who named trump has length and high cards in it. A trump lead is likely to put your "
            "partner in, and draws the opponents’ trumps on the way."
        ),
        later("Cash your own aces first: you may not get the lead again."),
    ),
    "lead_to_partner": (
        later("Put your partner in"),
        later(
            "With nothing of your own to cash, lead a suit that your partner can win: one in which they "
            "melded an ace, or one that they can trump."
        ),
        later("The meld tells you where the aces are, and the tricks tell you who has run out."),
    ),
    "force_trump": (
        later("Make them trump"),
        later(
            "A player who is out of the suit led must trump it. Lead that suit with a card that counts "
            "nothing, and a trump is spent on a poor trick."
        ),
        later("Do it often enough and the long trumps are gone, and your side takes the tricks at the end."),
    ),
    "avoid_the_trump": (
        later("Do not lead into a trump"),
        later(
            "An opponent who is out of a suit will trump it, and take every counter in the trick. Watch who"
            " fails to follow, and count how many of the suit are left."
        ),
        later(
            "Keep your good cards in that suit until the trumps are gone, or play them on your partner’s "
            "tricks."
        ),
    ),
    "save_trump": (
        later("Save your trumps"),
        later(
            "A trump that you keep can take one of their aces or tens later. Leading trump when you are "
            "short in it does the other side’s work."
        ),
        later(
            "In two-handed, trumps are worth most when the stock is gone: only then must a player follow "
            "suit."
        ),
    ),
    "long_suit": (
        later("Work on your long suit"),
        later(
            "Each round of your long side suit drives out a high card or a trump. Once those are gone, even"
            " its small cards take tricks."
        ),
        later("Begin early, while you still have trumps with which to get the lead back."),
    ),
    "let_them_lead": (
        later("Get off lead safely"),
        later(
            "A ten or a king without the ace does best when somebody else leads the suit, and you play "
            "after them. Lead from it yourself, and you strip it of the small cards that protect it."
        ),
        later("Get off lead in a suit where you have nothing to lose."),
    ),
    "shorten_a_suit": (
        later("Empty a short suit"),
        later(
            "Once you have no cards in a suit, you can trump it. That turns a small trump into a trick, "
            "often with their ace in it."
        ),
        later("So play, pass or bury the last cards of a short side suit, while you still have trumps."),
    ),
    "feed_partner": (
        later("Put counters on your partner’s trick"),
        later(
            "When your partner is taking the trick, add a counter that would not win a trick of its own. "
            "Players call it smearing."
        ),
        later(
            "Give a king or a ten, and keep an ace that can still win. Look first at who has yet to play. "
            "In three-handed, do the same for the other defender."
        ),
    ),
    "give_nothing": (
        later("Give them nothing"),
        later(
            "When a trick is likely to go to the other side, play a card that counts little or nothing. "
            "That holds for a lead too: a ten led while an ace is out is a gift."
        ),
        later("The counter that you keep may yet win a trick, or go on your partner’s."),
    ),
    "take_the_trick": (
        later("Take the trick"),
        later(
            "When a trick is worth having, play a card that is high enough to hold it. A card that only "
            "just beats the last one may be beaten in its turn."
        ),
        later("You get the counters in it, and the lead."),
    ),
    "drive_out": (
        later("Drive out their high card"),
        later(
            "A player who can beat the trick must do so. Play a card just high enough that only their ace "
            "or ten will beat it, and they have to spend it."
        ),
        later("Your own high card in that suit is then the best one left."),
    ),
    "keep_winners": (
        later("Keep your winners"),
        later(
            "Do not spend a high card where a lower one does the same job. Win as cheaply as you can, and "
            "when you cannot win, throw the card with the least future."
        ),
        later("The card that you keep takes another trick later."),
    ),
    "bring_it_home": (
        later("Bring a counter home"),
        later(
            "A ten or a king that is not the top of its suit is always in danger. When it can take a trick "
            "safely, use it, and keep the card that is in less danger."
        ),
        later("The same goes for trumping: use a counter that their higher trumps would otherwise catch."),
    ),
    "keep_meld_cards": (
        later("Keep cards that can meld"),
        later(
            "While the stock lasts, most tricks are worth less than a meld. Hold kings and queens that may "
            "marry, trumps for the run, and the halves of a pinochle."
        ),
        later(
            "Throw nines, spare jacks, and cards that have melded already. Give up on a meld once both "
            "copies of a card that it needs are gone."
        ),
    ),
    "win_to_meld": (
        later("Win a trick to meld"),
        later(
            "You may meld only after taking a trick, and only one meld each time. With meld in hand, a "
            "trick is worth an ace or a trump."
        ),
        later("It grows urgent as the stock runs down: what is not laid by the last draw is lost."),
    ),
    "stop_their_meld": (
        later("Keep them from melding"),
        later(
            "Your opponent can meld only after taking a trick. Near the end of the stock, win the tricks "
            "yourself, and any meld that they are holding is lost."
        ),
        later("High trumps are the surest leads for it."),
    ),
    "meld_in_order": (
        later("Meld, and in the right order"),
        later(
            "Lay a meld whenever you can, since you may not win another trick in time. Usually the biggest "
            "goes first."
        ),
        later(
            "But lay the royal marriage before the run, if there is time for both: the other way round, the"
            " marriage does not score. Declare the dix, and take the turned card for it."
        ),
    ),
    "last_trick": (
        later("Play for the last trick"),
        later("The last trick earns a bonus, and often holds the counters that everybody was saving."),
        later("Count the trumps, and keep back the card that will win at the end."),
    ),
    "play_to_the_score": (
        later("Play to the score"),
        later(
            "Near the end of a game, what counts is who gets there first. A choice that scores less on "
            "average is right if it wins the game more often."
        ),
        later(
            "Well ahead, take no risk that you need not. When the others are about to go out, take any risk"
            " that may stop them."
        ),
    ),
    "either_will_do": (
        later("Either will do"),
        later(
            "Many choices make no real difference: the cards are equals, or what one gains on some deals it"
            " loses on others."
        ),
        later("Save your thought for the choices that matter."),
    ),
    "no_choice": (
        later("No choice"),
        later(
            "Sometimes the rules allow only one thing. You must follow suit, trump if you cannot, and in "
            "most games beat the trick if you can."
        ),
        later("Such a play is never graded."),
    ),
}
