"""A second implementation of a blackjack round, for the engine to be compared with.

It imports nothing from the product and is built the other way round: each seat plays its whole hand against the
list of cards, one seat after another. Cards are strings such as "Ts", and money is cents.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

RANKS = "23456789TJQKA"
GAMEACE = {
    "decks": 8,
    "hole_card": True,
    "dealer_hits_soft_17": False,
    "blackjack_pays": "3:2",
    "double_on": "any",
    "double_for_less": False,
    "double_after_split": True,
    "split_aces": True,
    "split_others": True,
    "max_hands": 2,
    "play_split_aces": False,
    "surrender": "late",
    "charlie_cards": 7,
    "autoplay": "hit-low",
    "dealer_hand": "shared",
    "paytable": "MP00000100",
    "player_21_wins": False,
    "double_on_any_cards": False,
    "double_rescue": False,
}
TORTOISE_ROCK = GAMEACE | {
    "decks": 6,
    "dealer_hits_soft_17": True,
    "double_for_less": True,
    "surrender": "none",
    "charlie_cards": 0,
}
SPANISH = {"player_21_wins": True, "double_on_any_cards": True, "double_rescue": True}
RULES = {
    "gameace-blackjack": GAMEACE,
    "block-blackjack": GAMEACE | {"decks": 6, "hole_card": False, "surrender": "early", "charlie_cards": 0},
    "raise-the-roof-blackjack": TORTOISE_ROCK | {"max_hands": 4},
    "lucky-stiff-blackjack": TORTOISE_ROCK | {"decks": 2, "double_after_split": False},
    "spanish-21": TORTOISE_ROCK | {"max_hands": 4, "play_split_aces": True, "surrender": "late"} | SPANISH,
}
SIDE_WAGERS = {
    "gameace-blackjack": ["buster", "lucky_lucky", "straight_2_flush", "upcard_luck"],
    "block-blackjack": ["block"],
    "raise-the-roof-blackjack": ["roof"],
    "lucky-stiff-blackjack": ["lucky_stiff"],
    "spanish-21": ["match_up", "match_down"],
}

# Each paytable's pays are in the order of the GameAce sheet's rows.
PAYTABLES = ["MP00000098", "MP00000099", "MP00000100"]
UPCARD_LUCK = [(78, 7, 3, 3), (79, 6.5, 4, 3), (80, 8, 4, 3)]
STRAIGHT_2_FLUSH = [(10, 7, 9, 9), (9, 8, 9, 8), (10, 8, 10, 7)]
LUCKY_LUCKY = [(200, 100, 50, 30, 7, 3, 2, 1), (201, 100, 50, 31, 15, 3, 2, 1), (201, 100, 50, 30, 8, 3, 2, 2)]
BUSTER_STANDS = [(250, 50, 14, 3, 1.5, 2), (250, 50, 14, 3, 2, 2), (250, 50, 18, 4, 2, 2)]
BUSTER_HITS = [(250, 50, 14, 2, 1.5, 2), (250, 50, 15, 2, 2, 2), (250, 50, 19, 3, 2, 2)]
LOSES = -1


@dataclass
class Hand:
    cards: list
    stake: int
    double: int = 0
    net: int | None = None


@dataclass
class Seat:
    credit: int
    bets: dict
    script: object
    hands: list = field(default_factory=list)
    insurance: int = 0
    roof_raise: int = 0
    taken: int = 0
    super_sevens: bool = False
    refused: int = 0
    net: int = 0

    def ask(self, cost_of, autoplay):
        """The first entry of the script that is allowed and affordable, and what it cost."""
        for entry in self.script:
            if entry == "auto":
                break
            cost = cost_of(entry)
            if cost is not None and cost <= self.credit:
                self.credit -= cost
                return entry.partition(":")[0], cost
            self.refused += 1
        return autoplay, 0


def cents(text):
    return int(Fraction(text) * 100)


def win(stake, pays):
    return stake * Fraction(pays) // 1


def value(card):
    return 1 if card[0] == "A" else min(RANKS.index(card[0]) + 2, 10)


def soft(cards):
    return any(card[0] == "A" for card in cards) and sum(map(value, cards)) <= 11


def total(cards):
    return sum(map(value, cards)) + 10 * soft(cards)


def natural(cards):
    return len(cards) == 2 and total(cards) == 21


def ranks(cards):
    return "".join(sorted((card[0] for card in cards), key=RANKS.index))


def suited(cards):
    return len({card[1] for card in cards}) == 1


def best(pays, fits):
    return max((pay for pay, fit in zip(pays, fits, strict=True) if fit), default=LOSES)


def lucky_lucky(three, table):
    totals = {sum(way) for way in product(*((1, 11) if card[0] == "A" else (value(card),) for card in three))}
    sevens, run, flush = ranks(three) == "777", ranks(three) == "678", suited(three)
    fits = [sevens and flush, run and flush, sevens, run, 21 in totals and flush, 21 in totals, 20 in totals]
    return best(LUCKY_LUCKY[table], [*fits, 19 in totals])


def straight_2_flush(three, table):
    straight = ranks(three) in RANKS or ranks(three) == "23A"
    trips = len(set(ranks(three))) == 1
    return best(STRAIGHT_2_FLUSH[table], [straight and suited(three), suited(three), straight, trips])


def upcard_luck(two, up, table):
    if not 2 <= value(up) <= 7:
        return LOSES
    fits = [set(two) == {"As", "Js"}, natural(two), total(two) in (9, 10, 11), total(two) in (18, 19, 20)]
    return best(UPCARD_LUCK[table], fits)


def block(two, up):
    blocks = any(card[1] == up[1] and RANKS.index(card[0]) > RANKS.index(up[0]) for card in two)
    pair = two[0][0] == two[1][0]
    return best((2, 5, 10, 30), [True, suited(two), pair, pair and suited(two)]) if blocks else LOSES


def match(two, dealer_card):
    return sum(9 if card == dealer_card else 4 for card in two if card[0] == dealer_card[0]) or LOSES


def roof(dealer, raised):
    if total(dealer) <= 21:
        return LOSES
    if not raised:
        return 1
    if ranks(dealer) == "4567":
        return 200 if suited(dealer) else 50
    return {6: 10, 7: 5, 8: 2, 9: 1, 10: 1}[value(dealer[-1])]


def bonus_21(cards):
    if ranks(cards) in ("678", "777"):
        return 1.5 if not suited(cards) else 3 if cards[0][1] == "s" else 2
    return 3 if len(cards) >= 7 else {5: 1.5, 6: 2}.get(len(cards), 1)


def accepted(game, bets, credit, buster_pays):
    for wager, stake in bets.items():
        if wager != "main" and wager not in SIDE_WAGERS[game]:
            return False
        low, high = (500, 50000) if wager == "main" else (100, 10000)
        step = 500 if game == "lucky-stiff-blackjack" else 2 if wager == "buster" and 1.5 in buster_pays else 1
        if not low <= stake <= high or stake % step:
            return False
    return "main" in bets and bets.get("upcard_luck", 0) <= bets["main"] and sum(bets.values()) <= credit


def for_less(entry, word, full, step):
    if not entry.startswith(word + ":"):
        return None
    amount = cents(entry.partition(":")[2])
    return amount if step <= amount <= full and amount % step == 0 else None


def winning_net(game, hand):
    if game == "spanish-21" and total(hand.cards) == 21 and not hand.double:
        return win(hand.stake, bonus_21(hand.cards))
    return hand.stake + hand.double


def play_hands(game, rules, seat, up, community):
    step = 500 if game == "lucky-stiff-blackjack" else 1
    main = seat.bets["main"]

    def draw(hand):
        hand.cards.append(community[seat.taken])
        seat.taken += 1

    at = 0
    while at < len(seat.hands):
        hand = seat.hands[at]
        cards, was_split = hand.cards, len(seat.hands) > 1
        if len(cards) == 1:
            draw(hand)
        if game == "spanish-21" and ranks([*cards, up]) == "7777" and suited(cards):
            seat.super_sevens = not hand.double and not was_split
        if total(cards) > 21:
            hand.net = -main - hand.double
        elif (rules["player_21_wins"] and total(cards) == 21) or len(cards) == rules["charlie_cards"]:
            hand.net = winning_net(game, hand)
        elif hand.double:
            asked = rules["double_rescue"] and total(cards) < 21
            if asked and seat.ask({"stand": 0, "rescue": 0}.get, "stand")[0] == "rescue":
                hand.net = -main
        elif total(cards) < 21 and not (was_split and cards[0][0] == "A" and not rules["play_split_aces"]):
            costs = {"hit": 0, "stand": 0}
            doubles = {"any": range(21), "9-11": (9, 10, 11), "10-11": (10, 11)}[rules["double_on"]]
            if (rules["double_on_any_cards"] or len(cards) == 2) and total(cards) in doubles:
                costs["double"] = main if rules["double_after_split"] or not was_split else None
            if len(cards) == 2 and value(cards[0]) == value(cards[1]) and len(seat.hands) < rules["max_hands"]:
                costs["split"] = main if rules["split_aces" if cards[0][0] == "A" else "split_others"] else None
            if len(cards) == 2 and not was_split and rules["surrender"] != "none":
                costs["surrender"] = None if rules["surrender"] == "early" and up[0] == "A" else 0

            def cost_of(entry, costs=costs):
                if ":" in entry and costs.get("double") and rules["double_for_less"]:
                    return for_less(entry, "double", main, step)
                return costs.get(entry)

            hits = rules["autoplay"] == "hit-low" and total(cards) <= (16 if soft(cards) else 11)
            action, cost = seat.ask(cost_of, "hit" if hits else "stand")
            if action == "surrender":
                hand.net = main // 2 - main
            elif action == "split":
                seat.hands.insert(at + 1, Hand([cards.pop()], main))
                continue
            elif action != "stand":
                hand.double = cost
                draw(hand)
                continue
        at += 1


def play_round(game, overrides, cards, entries):
    """`entries` are (credit, bets, actions), one a seat. Returns the number of cards used, and the seats."""
    rules = RULES[game] | overrides
    table = PAYTABLES.index(rules["paytable"])
    buster_pays = (BUSTER_HITS if rules["dealer_hits_soft_17"] else BUSTER_STANDS)[table]

    everyone = [Seat(credit - sum(bets.values()), bets, iter(actions)) for credit, bets, actions in entries]
    seats = []
    for seat, (credit, bets, _) in zip(everyone, entries, strict=True):
        if accepted(game, bets, credit, buster_pays):
            seats.append(seat)
        elif bets:
            seat.refused += 1
    if not seats:
        return 0, everyone

    two, up = [cards[0], cards[2]], cards[1]
    dealt = 4 if rules["hole_card"] else 3
    opening, community = [up, *cards[3:dealt]], cards[dealt:]
    natural_pays = {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5)}[rules["blackjack_pays"]]

    for seat in seats:
        main = seat.bets["main"]
        hand = Hand(list(two), main)
        seat.hands = [hand]
        if up[0] == "A":
            costs = {"decline": 0, "insure": main // 2}
            if natural(two) and rules["blackjack_pays"] == "3:2" and not rules["player_21_wins"]:
                costs["even-money"] = 0
            action, seat.insurance = seat.ask(
                lambda entry, costs=costs: costs.get(entry, for_less(entry, "insure", costs["insure"], 1)), "decline"
            )
            if action == "even-money":
                hand.net = main
        if natural(two) and hand.net is None and (rules["player_21_wins"] or value(up) not in (1, 10)):
            hand.net = win(main, natural_pays)
        if natural(opening):
            continue
        if "roof" in seat.bets:
            costs = {"check": 0} | {f"raise:{n}": n * seat.bets["roof"] for n in range(1, 6)}
            seat.roof_raise = seat.ask(costs.get, "check")[1]
        if not natural(two):
            play_hands(game, rules, seat, up, community)

    last_taken = max(seat.taken for seat in seats)
    used = last_taken
    for seat in seats:
        # A shared dealer hand is the same cards for every seat, each of which looks only as far as it needs.
        at = last_taken if rules["dealer_hand"] == "shared" else seat.taken
        dealer = list(opening)
        bets, open_hands = seat.bets, [hand for hand in seat.hands if hand.net is None]
        plays_out = (open_hands and not natural(two)) or "buster" in bets or "roof" in bets
        if len(dealer) == 1 and (plays_out or open_hands or seat.insurance or "match_down" in bets):
            dealer.append(community[at])
            at += 1
        while plays_out and (
            total(dealer) < 17 or (total(dealer) == 17 and soft(dealer) and rules["dealer_hits_soft_17"])
        ):
            dealer.append(community[at])
            at += 1
        used = max(used, at)

        for hand in open_hands:
            stake = hand.stake + hand.double
            if natural(two):
                hand.net = 0 if natural(dealer) else win(stake, natural_pays)
            elif natural(dealer) or total(hand.cards) < total(dealer) <= 21:
                hand.net = -stake
            else:
                hand.net = 0 if total(hand.cards) == total(dealer) else winning_net(game, hand)
        main_net = sum(hand.net for hand in seat.hands)

        pays = {
            "lucky_lucky": lucky_lucky([*two, up], table),
            "straight_2_flush": straight_2_flush([*two, up], table),
            "upcard_luck": upcard_luck(two, up, table),
            "block": block(two, up),
            "match_up": match(two, up),
            "match_down": match(two, dealer[1]) if "match_down" in bets else LOSES,
            "roof": roof(dealer, seat.roof_raise),
            "buster": buster_pays[8 - min(len(dealer), 8)] if total(dealer) > 21 else LOSES,
            "lucky_stiff": 1 if natural(two) else 10 if ranks(two) in ("66", "77", "88") else LOSES,
        }
        if pays["lucky_stiff"] == LOSES and not soft(two) and 12 <= total(two) <= 16:
            pays["lucky_stiff"] = 5 if main_net > 0 else 0 if main_net == 0 else LOSES
        seat.net = main_net + sum(win(stake, pays[wager]) for wager, stake in bets.items() if wager != "main")
        seat.net += win(seat.roof_raise, pays["roof"]) + win(seat.insurance, 2 if natural(dealer) else LOSES)
        if seat.super_sevens:
            seat.net += 500000 if bets["main"] >= 2500 else 100000
        elif any(other.super_sevens for other in seats):
            seat.net += 5000
    return dealt + used, everyone
