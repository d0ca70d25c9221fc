"""A table follows an Angel Eye shoe, which plays baccarat itself and withholds each face until the round is dealt."""

from random import Random

import pytest

from _livebank.cards import STANDARD_DECK
from dealer_station._books.verify import verify
from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.twins import card_byte
from protocol import requests
from table_games import Dealt, Turned
from table_games._engine.felt import Felt
from tests.virtual import Table

PLAYER_WINS = "9s 8d Kh Qc"
BANKER_WINS = "2s 7c 9s 7h Qd"
POSITIONS = (0x81, 0x91, 0x82, 0x92, 0x83, 0x93)
PLAYER, BANKER = 0x90, 0xC0


class Shoe(Table):
    def __init__(self, **table):
        super().__init__("baccarat", reader={"protocol": "angel-eye"}, **table)
        self.twin = self.shoe.twin

    def draw(self, cards):
        for card in cards.split():
            self.shoe.draw(card)
        self.run()

    def report(self, kind, *payload):
        self.write(self.twin.frame(kind, *payload))
        self.run()

    def send_round(self, cards, result, positions=POSITIONS):
        """Whatever the rules make of it."""
        placed = list(zip(positions, cards.split(), strict=False))
        for position, _ in placed:
            self.report("D", position, 0x80)
        for position, card in placed:
            self.report("I", position, card_byte(card))
        if result:
            self.report("G", result)

    def remedy(self, action, card=""):
        self.command(requests.Remedy(self.look().fault.id, action, card), supervised=True)
        self.run()

    def void(self):
        self.command(requests.Void(self.look().status.round, "test"), supervised=True)
        self.run(1)

    @property
    def fault(self):
        fault = self.look().fault
        return fault and fault.kind

    @property
    def felt(self):
        places = self.session.seat.felt.places
        return places["player"], places["banker"]

    @property
    def scoreboard(self):
        return self.ask(1, requests.Join()).answer.scoreboard


@pytest.fixture
def table():
    """Seat 1 has 10.00 on Player. Whatever a test does must pass the audit."""
    table = Shoe()
    table.bet(player=10)
    yield table
    verify(table.archive, table.seal)


def test_a_withheld_card_lies_face_down_in_its_place_and_turns_when_its_face_comes(table):
    table.draw("9s 8d Kh")
    assert table.felt == ([None, None], [None])
    assert table.look().instruction.headline == "DRAW: Banker's second card"
    table.draw("Qc")
    assert table.look().instruction.headline == "FOLLOW the shoe"
    table.report("I", 0x81, card_byte("9s"))
    assert table.felt == (["9s", None], [None, None])


def test_nothing_is_paid_until_the_shoe_has_given_the_same_result(table):
    table.send_round(PLAYER_WINS, None)
    assert (table.look().status.phase, table.credit()) == ("dealing", 990_00)
    table.report("G", PLAYER)
    assert (table.credit(), table.session.last_round.confirmed) == (1010_00, {"player": 10_00})


def test_the_first_card_closes_the_betting(table):
    table.shoe.draw("9s")
    assert table.bet(2, player=10) == "Betting has closed"
    assert table.ask(1, requests.PlaceBets(1, {}, table.session.status.rules)).refusal.reason == "late"


def test_a_round_with_no_bet_is_followed_for_the_scoreboard():
    table = Shoe(risk={"mid_shoe_entry": False})
    table.send_round(PLAYER_WINS, PLAYER)
    assert (table.scoreboard, table.look().shoe_left, table.bet(player=10)) == (["P9n"], 412, None)


def test_a_round_that_begins_before_the_last_is_final_takes_no_bets():
    table = Shoe(timing={"result_seconds": 5})
    table.deal(PLAYER_WINS)
    table.draw("2s 7c")
    assert (table.look().status.phase, table.look().waiting_cards) == ("result", 2)
    table.run(6)
    assert (table.credit(), table.session.status.round, table.felt) == (1010_00, 2, ([None], [None]))
    assert table.ask(1, requests.PlaceBets(2, {"player": 5_00}, table.session.status.rules)).refusal


def test_a_burn_is_a_new_shoe_though_nobody_says_so(table):
    table.deal(PLAYER_WINS)
    table.bet(banker=10)
    table.shoe.load(burn=True)
    table.draw("2c Jd")
    assert (table.session.status.shown_card, table.look().instruction.headline) == ("2c", "BURN: 1 card")
    table.draw("2c")
    assert (table.look().shoe_left, table.scoreboard, table.session.bets) == (413, [], {"banker": 10_00})
    table.deal(BANKER_WINS)
    assert table.credit() == 1019_50


def test_a_table_that_is_opened_in_mid_shoe_needs_no_burn():
    table = Shoe(shoe={})
    table.deal(PLAYER_WINS)
    assert (table.look().status.phase, table.scoreboard) == ("betting", ["P9n"])


def test_an_overdrawn_card_holds_the_table_until_the_shoe_cancels_it(table):
    table.draw(f"{PLAYER_WINS} 5h")
    table.report("E", 0xC7)  # the real shoe has timed out while it waited
    assert table.fault == "overdrawn_card"
    table.shoe.finish()
    table.run()
    assert (table.fault, table.credit(), table.look().shoe_left) == (None, 1010_00, 411)


@pytest.mark.parametrize("said", ["before the bets", "with the next card"])
def test_an_unseen_overdrawn_card_begins_the_next_round_and_bets_are_still_taken(table, said):
    table.draw(f"{PLAYER_WINS} 2s")
    table.shoe.finish(keep_overdrawn=True)
    if said == "before the bets":
        table.write(table.twin.use_kept_card())
    table.run()
    assert not table.bet(banker=10)
    table.draw("7c 9s 7h Qd")
    table.shoe.finish()
    table.run()
    assert (table.credit(), table.scoreboard, table.look().shoe_left) == (1019_50, ["P9n", "B4b"], 407)


def test_no_bet_is_taken_while_an_overdrawn_card_whose_face_was_given_is_out(table):
    table.report("d", 0xA0, card_byte("9s"))
    assert table.fault == "seen_card"
    assert table.ask(2, requests.PlaceBets(1, {"player": 5_00}, table.session.status.rules)).refusal
    table.remedy("burn")
    assert not table.bet(2, player=10)


def test_a_cancelled_card_that_is_used_after_all_needs_a_supervisor(table):
    table.report("d", 0xA0, 0x80)
    table.report("i", 0x81, card_byte("9s"))
    table.report("R", 0x81, 0x80)
    assert table.fault == "late_bets"


def test_bets_that_may_have_come_after_the_first_card_are_not_paid_without_a_supervisor(table):
    table.shoe.restart()
    table.shoe.draw_unreported("9s")
    table.draw("8d Kh Qc")
    table.shoe.finish()
    table.remedy("confirm")  # the gap
    assert (table.fault, table.credit()) == ("late_bets", 990_00)
    assert "supervisor" in table.refusal(requests.Remedy(table.look().fault.id, "confirm"), supervised=False)
    table.remedy("confirm")
    assert table.credit() == 1010_00


def test_a_restart_between_rounds_changes_nothing(table):
    table.shoe.restart()
    table.deal(PLAYER_WINS)
    assert (table.fault, table.credit()) == (None, 1010_00)


def test_a_restart_in_mid_round_holds_it_and_the_next_round_waits_for_the_void(table):
    table.draw("2s 7c")
    table.shoe.restart()
    table.draw(PLAYER_WINS)
    table.shoe.finish()
    table.run()
    assert (table.fault, table.felt) == ("faces_missing", ([None], [None]))
    assert table.session.status.hold
    table.void()
    assert (table.fault, table.credit(), table.scoreboard) == (None, 1000_00, ["P9n"])


def test_faces_that_never_come_are_entered_by_a_supervisor(table):
    table.draw(PLAYER_WINS)
    table.run(29)
    assert table.fault is None
    table.run(2)
    assert "said nothing for 30 seconds" in table.look().instruction.detail
    assert "supervisor" in table.refusal(requests.Remedy(table.look().fault.id, "enter", "9s"), supervised=False)
    for card in PLAYER_WINS.split():
        table.remedy("enter", card)
    assert table.credit() == 1010_00
    table.shoe.finish()
    table.run()
    assert (table.look().status.phase, table.scoreboard) == ("betting", ["P9n"])


def test_a_slow_shoe_lifts_the_hold_by_itself(table):
    table.draw(PLAYER_WINS)
    table.run(31)
    table.shoe.finish()
    table.run()
    assert (table.fault, table.credit()) == (None, 1010_00)


def test_cards_that_are_drawn_to_finish_a_round_by_hand_begin_no_round_of_their_own(table):
    table.draw("9s 8d")
    table.shoe.restart()
    table.run()
    for card in ("9s", "8d"):
        table.remedy("enter", card)
    for card in ("Kh", "Qc"):
        table.draw(card)
        table.remedy("enter", card)
    assert (table.credit(), table.look().status.phase) == (1010_00, "betting")
    table.deal("")
    assert table.fault == "shoe_behind"
    table.shoe.restart()
    table.deal(BANKER_WINS)
    assert table.scoreboard == ["P9n", "B4b"]


def test_the_rest_of_a_voided_round_is_passed_over(table):
    table.draw("9s 8d")
    table.void()
    table.bet(banker=10)
    table.draw("Kh Qc")
    table.shoe.finish()
    table.deal(BANKER_WINS)
    assert (table.credit(), table.scoreboard, table.look().shoe_left) == (1009_50, ["B4b"], 407)


def test_a_lost_report_holds_the_table_and_shifts_no_card(table):
    table.draw("Ts 3d 2h 3c")
    table.shoe.draw_unreported("6c")
    table.draw("3h")
    assert table.fault == "check_felt"
    table.remedy("confirm")
    table.shoe.finish()
    table.run()
    places = table.session.last_round.seat.felt.places
    assert (places["player"], places["banker"]) == (["Ts", "2h", "6c"], ["3d", "3c", "3h"])


@pytest.mark.parametrize(
    ("cards", "result", "positions", "both"),
    [
        (PLAYER_WINS, BANKER, POSITIONS, "Shoe: Banker. Rules: Player."),
        (PLAYER_WINS, PLAYER | 1, POSITIONS, "Shoe: Player and Player Pair. Rules: Player."),
        (
            f"{PLAYER_WINS} 2c",
            BANKER,
            POSITIONS,
            "Shoe: Banker; 3 cards to Player, 2 cards to Banker. Rules: Player; 2 cards to Player, 2 cards to Banker.",
        ),
        ("2s 7c 9s 7h", BANKER | 2, POSITIONS, "Shoe: Banker and Banker Pair. Rules: Player's third card is due."),
        (
            BANKER_WINS,
            BANKER | 2,
            (*POSITIONS[:4], 0x93),
            "Shoe: Banker and Banker Pair; 2 cards to Player, 3 cards to Banker. "
            "Rules: Banker and Banker Pair; 3 cards to Player, 2 cards to Banker.",
        ),
    ],
    ids=["winner", "pair", "a card more", "a card fewer", "a card elsewhere"],
)
def test_a_shoe_that_differs_from_the_rules_holds_the_table_and_both_are_shown(table, cards, result, positions, both):
    table.send_round(cards, result, positions)
    table.run(60)
    assert (table.fault, table.look().instruction.detail, table.credit()) == ("shoe_differs", both, 990_00)


def test_a_supervisor_can_go_by_the_rules_and_a_card_too_many_is_burnt(table):
    table.send_round(f"{PLAYER_WINS} 2c", BANKER)
    table.remedy("confirm")
    assert (table.fault, table.felt) == ("surplus_card", (["9s", "Kh"], ["8d", "Qc"]))
    table.remedy("burn")
    assert (table.credit(), table.scoreboard) == (1010_00, ["P9n"])


def test_a_supervisor_can_correct_the_card_that_made_the_difference(table):
    table.send_round(PLAYER_WINS, BANKER)
    preview = table.command(requests.Correct(1, 0, "7s", preview=True), supervised=True).answer
    assert (preview.seats, table.fault) == ({1: (10_00, -10_00)}, "shoe_differs")
    table.command(requests.Correct(1, 0, "7s"), supervised=True)
    table.run()
    assert (table.credit(), table.session.last_round.wagers, table.scoreboard) == (990_00, {"player": -10_00}, ["B8n"])


def test_an_entered_card_that_the_shoe_then_reads_otherwise_holds_the_table(table):
    table.draw(PLAYER_WINS)
    table.run(31)
    table.remedy("enter", "9h")
    table.shoe.finish()
    assert "Player's first card is 9s. Rules: Player; it was entered as 9h" in table.look().instruction.detail


def test_a_round_whose_result_never_comes_needs_a_supervisor(table):
    table.send_round(PLAYER_WINS, None)
    table.report("D", 0x81, 0x80)
    assert table.fault == "result_missing"
    table.remedy("confirm")
    table.run(1)
    assert (table.credit(), table.felt) == (1010_00, ([None], []))


def enter_by_hand(table, cards):
    for card in cards.split():
        table.remedy("enter", card)


def test_faces_that_come_after_a_supervisor_has_entered_others_hold_the_result():
    table = Shoe(timing={"result_seconds": 5})
    table.bet(player=10)
    table.draw("8d 9s Kh Qc")
    table.run(31)
    enter_by_hand(table, PLAYER_WINS)
    table.shoe.finish()
    table.run(6)
    assert (table.fault, table.credit()) == ("shoe_differs", 990_00)


def test_a_result_that_comes_after_a_supervisor_has_gone_by_the_rules_is_still_compared():
    table = Shoe(timing={"result_seconds": 5})
    table.bet(player=10)
    table.send_round(PLAYER_WINS, None)
    table.run(31)
    table.remedy("confirm")
    table.report("G", BANKER)
    table.run(6)
    assert (table.fault, table.credit()) == ("shoe_differs", 990_00)


def test_a_later_rounds_faces_are_not_paid_on_a_dealers_word(table):
    table.draw(PLAYER_WINS)
    table.unplug()
    table.shoe.finish()
    table.twin.frame("P")
    table.draw("8d 9s Kh Qc")
    table.plug()
    table.shoe.finish()
    table.remedy("confirm")  # the gap
    assert (table.fault, table.credit()) == ("late_bets", 990_00)


def test_bets_that_were_taken_while_the_shoe_dealt_unheard_need_a_supervisor_though_betting_has_closed():
    table = Shoe(timing={"betting_seconds": 5})
    table.unplug()
    table.draw(PLAYER_WINS)
    assert not table.bet(player=100)
    table.run(7)
    table.plug()
    table.shoe.finish()
    while table.fault == "check_felt":
        table.remedy("confirm")
    assert (table.fault, table.credit()) == ("late_bets", 900_00)


def test_a_kept_card_whose_face_the_shoe_then_gives_closes_the_betting(table):
    table.report("d", 0xA0, 0x80)
    table.report("R", 0x81, card_byte("9s"))
    assert table.ask(2, requests.PlaceBets(1, {"player": 5_00}, table.session.status.rules)).refusal.reason == "late"


def test_a_whole_round_that_waits_is_still_followed_after_this_one_is_finished_by_hand(table):
    table.draw("9s 8d")
    table.shoe.restart()
    table.send_round(BANKER_WINS, BANKER | 2)
    enter_by_hand(table, PLAYER_WINS)
    table.run(1)
    assert (table.fault, table.credit(), table.scoreboard) == (None, 1010_00, ["P9n", "B4b"])


def test_the_cut_card_waits_its_turn_behind_the_reports_before_it():
    table = Shoe(timing={"result_seconds": 5})
    table.deal(PLAYER_WINS)
    table.send_round(BANKER_WINS, BANKER | 2)
    table.draw("9s")
    table.write(table.twin.cut_card())
    table.run()
    assert not table.station.state.tables["1"].carry.shoe.cut_card_out
    table.run(12)
    assert (table.scoreboard, table.station.state.tables["1"].carry.shoe.cut_card_out) == (["P9n", "B4b"], True)


def test_the_shoe_is_not_behind_once_a_supervisor_has_gone_by_the_rules(table):
    table.send_round(PLAYER_WINS, None)
    table.run(31)
    table.remedy("confirm")
    table.deal("")
    assert table.fault is None


def test_a_ninth_card_of_a_kind_is_not_turned(table):
    for _ in range(2):
        table.send_round("9s 9s 9s 9s", 0xA3)
    table.send_round(PLAYER_WINS, PLAYER)
    assert (table.fault, table.felt) == ("impossible_card", ([None, "Kh"], ["8d", "Qc"]))
    table.remedy("enter", "9h")
    assert table.scoreboard == ["T8npb", "T8npb", "P9n"]


def test_a_shoe_that_gives_each_face_at_once_is_followed_too(table):
    for position, card in zip(POSITIONS, PLAYER_WINS.split(), strict=False):
        table.report("D", position, card_byte(card))
    assert table.felt == (["9s", "Kh"], ["8d", "Qc"])
    table.report("I", 0x81, card_byte("9s"))
    table.report("G", PLAYER)
    assert table.credit() == 1010_00


def test_with_another_game_a_withheld_card_is_an_unread_one():
    table = Table("casino-war", reader={"protocol": "angel-eye"})
    table.deal("")
    table.write(BaccaratTwin().card("9s"))
    assert table.look().fault.kind == "unread_card"


def test_only_a_withheld_card_turns_without_its_commitment_and_only_once():
    for dealt in ([Dealt("player")], [Dealt("player", withheld=True), Turned("player", 0, "2c", b"")]):
        felt = Felt()
        for event in dealt:
            felt.show(event)
        with pytest.raises(RuntimeError, match="not the one"):
            felt.show(Turned("player", 0, "9s", b""))


def test_the_twin_draws_and_judges_as_the_rules_do():
    table, random = Shoe(shoe={"shuffle": "continuous"}), Random(1)
    for number in range(1, 301):
        while not table.shoe.round_is_dealt:
            table.shoe.draw(random.choice(STANDARD_DECK))
        table.shoe.finish()
        assert (table.look().fault, table.look().status.round) == (None, number + 1)
    assert len(table.scoreboard) == 300 % 104
