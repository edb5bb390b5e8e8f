"""Builds positions for tests in a line."""

import random
from collections import Counter

from pinochle_engine.game import Deal, Game
from pinochle_engine.rules import VARIANTS, Bid, Phase, RulesError, make_rules, parse_action, parse_cards
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.options import MeldTable, Pick, Points

EXAMPLE = (
    "AS TS KS QS JS AH TH KH AD JD QC 9C",
    "AS 9S AH QH JH TD KD 9D AC TC JC 9C",
    "TS KS TH 9H 9H AD QD QD AC KC KC JC",
    "QS JS 9S KH QH JH TD KD JD 9D TC QC",
)


def dealt(game, *hands, stock="", widow="", widow_size=None, dealer=None, scores=None, **settings):
    """A game in which the last seat deals. Cards left unsaid are filled in from the pack."""
    rules = make_rules(game, settings if widow_size is None else settings | {"widow": widow_size})
    given = [list(parse_cards(text)) for text in (*hands, *[""] * (rules.seats - len(hands)), stock or widow)]
    rest = list(without(rules.pack, [card for pile in given for card in pile]))
    rest.sort(key=lambda card: card.code * 7 % 24)
    sizes = [rules.hand_size] * rules.seats + [rules.stock_size + rules.widow]
    while rest:
        for pile, size in zip(given, sizes, strict=True):
            if len(pile) < size:
                pile.append(rest.pop())
    dealer = rules.seats - 1 if dealer is None else dealer
    deal = Deal(dealer, given[:-1], **{"widow" if rules.widow else "stock": given[-1]})
    return Game.begin(rules, deal, scores)


def after(game, actions):
    for text in actions.split(","):
        game = game.apply(parse_action(text))
    return game


def legal(game):
    return {str(action) for action in game.legal}


def played_out(game):
    """Each seat plays its first legal card."""
    while game.to_act is not None:
        game = game.apply(game.legal[0])
    return game


def lively(game, rng):
    """A random action, with bids kept low and melds preferred, so that all of a hand is reached."""
    actions = game.legal
    if game.table.phase is Phase.BIDDING:
        return rng.choice(
            [*actions[:1] * 3, *actions[:3], *(a for a in actions[-1:] if not isinstance(a, Bid))]
        )
    if game.table.phase in (Phase.MELD, Phase.SURRENDER) and rng.random() < 0.8:
        return actions[0]
    return rng.choice(actions)


def house_rules(game, rng):
    """A random combination of the rules that this game allows."""
    while True:
        settings = {}
        for option in VARIANTS[game].options:
            if rng.random() < 0.6:
                continue
            if isinstance(option, Points):
                settings[option.key] = rng.choice(option.allowed)
            elif isinstance(option, Pick):
                settings[option.key] = rng.choice(option.choices)[0]
            elif isinstance(option, MeldTable):
                kind, row = rng.choice(list(VARIANTS[game].standard.meld_values.items()))
                settings[option.key] = {kind.value: sorted(rng.randrange(0, 400, 10) for _ in row)}
            else:
                settings[option.key] = not option.write(VARIANTS[game].standard)
        try:
            return make_rules(game, settings)
        except RulesError:
            continue


def random_states(rules, seed, hands=2):
    rng, game = random.Random(seed), Game.from_seed(rules, seed)
    while True:
        yield game
        if game.to_act is not None:
            game = game.apply(lively(game, rng))
        elif not game.over and len(game.hands) < hands:
            game = game.next_from_seed(seed)
        else:
            return


def all_cards(game):
    """Every card, wherever it is."""
    table, hand = game.table, game.hand
    played = [play.card for trick in table.tricks for play in trick.plays] + [
        play.card for play in table.trick
    ]
    laid = [laid.card for spread in table.spreads for laid in spread]
    stock = [table.turned, *hand.deal.stock[len(hand.deal.stock) + 1 - table.stock :]] if table.stock else []
    aside = hand.buried if table.widow else hand.deal.widow
    return Counter([*played, *laid, *stock, *aside, *(card for cards in hand.held for card in cards)])
